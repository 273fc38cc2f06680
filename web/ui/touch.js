/**
 * Even where nothing scrolls, a quick drag counts as a fling, and the browser swallows the next tap
 * to stop it.
 *
 * @param {Element} [surface] None when `ref` lets go of it.
 * @param {(touched: Element) => boolean} [isHeld] Whether a touch that began there is the surface's.
 */
export function preventFlings(surface, isHeld = () => true) {
  surface?.addEventListener("touchmove", (event) => {
    if (event.cancelable && isHeld(/** @type {Element} */ (event.target))) event.preventDefault();
  });
}
