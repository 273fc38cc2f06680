import { byId, element } from "./dom.js";

let justSpoke = false;

/**
 * Says something to screen readers. It is a new element each time, so a repeat is spoken again.
 * Things said in one breath, such as a reply and the premove that follows it, are all kept.
 *
 * @param {string} text
 */
export function announce(text) {
  const announcer = byId("announcer");
  if (!justSpoke) announcer.replaceChildren();
  announcer.append(element("p", {}, text.replaceAll("`", "")));
  justSpoke = true;
  queueMicrotask(() => {
    justSpoke = false;
  });
}
