import { byId } from "./dom.js";

/**
 * Shows the parts of the page whose `data-views` name the view, and hides the others.
 *
 * @param {"choosing" | "ready" | "playing" | "over" | "analysis" | "editor" | "library"
 *   | "review" | "practice" | "learn"} view
 */
export function showView(view) {
  const table = byId("table");
  if (table.dataset.view === view) return;
  table.dataset.view = view;
  for (const part of table.querySelectorAll("[data-views]")) {
    part.toggleAttribute("hidden", !part.getAttribute("data-views")?.split(" ").includes(view));
  }
}

/**
 * Whether a control has gone, which would take the keyboard's place on the page with it.
 *
 * @param {Element | null} focused
 */
export function hasGone(focused) {
  // These are the usual cases, and asking whether something is visible forces a layout.
  if (focused === null || focused.matches("body, #board:not([hidden]) [data-square]")) return false;
  return !focused.checkVisibility() || focused.matches(":disabled");
}

/** @param {Element | null} focused The same, unless another control has taken its place. */
export const hasLostFocus = (focused) =>
  hasGone(focused) && [focused, document.body].includes(document.activeElement);

/**
 * On a small screen, a button that lets a text box take the panel's place.
 *
 * @param {string} id
 * @param {string} className What the table is given meanwhile.
 * @param {() => void} [onOpen]
 */
export function listenToToggle(id, className, onOpen) {
  byId(id).addEventListener("click", () => {
    const open = byId("table").classList.toggle(className);
    byId(id).ariaExpanded = String(open);
    if (open) onOpen?.();
  });
}
