/**
 * Even where nothing scrolls, a quick drag counts as a fling, and the browser swallows the next tap
 * to stop it.
 *
 * @param {Element} [surface] None when `ref` lets go of it.
 */
export function preventFlings(surface) {
  surface?.addEventListener("touchmove", (event) => event.cancelable && event.preventDefault());
}
