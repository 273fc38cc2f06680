import { withoutBackticks } from "../services/base/engine-error.js";
import { element } from "./dom.js";

const announcer = element("div", { class: "unseen", "aria-live": "polite" });
document.body.append(announcer);

let justSpoke = false;

/**
 * Says something to screen readers. It is a new element each time, so a repeat is spoken again.
 * Things said in one breath, such as a reply and the premove that follows it, are all kept.
 *
 * @param {string} text
 * @param {{ after?: boolean }} [options] An aside follows what was said last, and does not cut it off.
 */
export function announce(text, { after = false } = {}) {
  if (!justSpoke && !after) announcer.replaceChildren();
  announcer.append(element("p", {}, withoutBackticks(text)));
  justSpoke = true;
  queueMicrotask(() => {
    justSpoke = false;
  });
}
