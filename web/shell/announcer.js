import { byId, element } from "./dom.js";

/**
 * Says something to screen readers. It is a new element each time, so a repeat is spoken again.
 *
 * @param {string} text
 */
export function announce(text) {
  byId("announcer").replaceChildren(element("p", {}, text.replaceAll("`", "")));
}
