import { withoutBackticks } from "../services/base/engine-error.js";
import { element } from "./dom.js";

/**
 * Adds a place from which screen readers speak.
 *
 * @param {ParentNode} parent
 */
export function liveRegion(parent) {
  const region = element("div", { class: "unseen", "aria-live": "polite" });
  parent.append(region);
  let justSpoke = false;

  /**
   * It is a new element each time, so a repeat is spoken again. Things said in one breath, such as
   * a reply and the premove that follows it, are all kept.
   *
   * @param {string} text
   * @param {{ after?: boolean }} [options] An aside follows what was said last, and does not cut it off.
   */
  return (text, { after = false } = {}) => {
    if (!justSpoke && !after) region.replaceChildren();
    region.append(element("p", {}, withoutBackticks(text)));
    justSpoke = true;
    queueMicrotask(() => {
      justSpoke = false;
    });
  };
}
