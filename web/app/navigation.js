import { byId } from "../shell/dom.js";

const links = () => [...byId("screens").querySelectorAll("button")];

/**
 * The list of screens, which folds into a menu where there is no room for it.
 *
 * @param {(screen: string) => void} go
 */
export function listenToNavigation(go) {
  const menu = byId("menu");
  /** @param {boolean} open */
  const unfold = (open) => menu.setAttribute("aria-expanded", String(open));
  document.addEventListener("click", ({ target }) => {
    unfold(menu.contains(/** @type {Node} */ (target)) && menu.ariaExpanded !== "true");
  });
  document.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape" || menu.ariaExpanded !== "true") return;
    unfold(false);
    menu.focus();
  });
  // The menu is about to fold, and would take the focus with it.
  const keepFocus = () => menu.ariaExpanded === "true" && menu.focus();
  byId("menu-items").addEventListener("click", keepFocus, { capture: true });
  for (const link of links()) link.addEventListener("click", () => go(link.value));
}

/** @param {string} screen */
export const nameOfScreen = (screen) => links().find(({ value }) => value === screen)?.textContent;

/** @param {string} screen */
export function showNavigation(screen) {
  for (const link of links()) {
    link.ariaCurrent = link.value === screen ? "page" : null;
  }
}
