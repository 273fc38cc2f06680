import { byId } from "./dom.js";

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
  for (const link of byId("screens").querySelectorAll("button")) {
    link.addEventListener("click", () => {
      if (menu.ariaExpanded === "true") menu.focus();
      go(link.value);
    });
  }
}

/** @param {string} screen */
export function showNavigation(screen) {
  for (const link of byId("screens").querySelectorAll("button")) {
    link.ariaCurrent = link.value === screen ? "page" : null;
  }
}
