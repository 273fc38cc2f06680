// The More menu, which the first move does not need.

/** @import { Actions } from "./actions.js" */
import { html } from "lit-html";
import { openModal } from "../../ui/dialog.js";
import { buttons } from "./actions.js";
import "./menu.css";

/** In pixels, between a menu and its button. */
const GAP = 4;

/** @param {HTMLButtonElement & { actions?: Actions[] }} opener Its lists: the screen's, and the position's. */
export function openMenu(opener) {
  /** @param {KeyboardEvent & { currentTarget: Element }} event */
  const step = ({ key, currentTarget, target }) => {
    const by = { ArrowDown: 1, ArrowUp: -1 }[key];
    const items = /** @type {HTMLElement[]} */ ([...currentTarget.querySelectorAll(":enabled")]);
    const here = items.indexOf(/** @type {HTMLElement} */ (target));
    if (by) items.at((here + by) % items.length)?.focus();
  };
  const { top, bottom, right } = opener.getBoundingClientRect();
  const opensUp = top > innerHeight / 2;
  const place = `--right: ${innerWidth - right}px; --away: ${GAP + (opensUp ? innerHeight - top : bottom)}px`;

  openModal(`menu card ${opensUp ? "up" : "down"}`, (close, dialog) => {
    if (!opener.isConnected) return null;
    dialog.style.cssText = place;
    dialog.ariaLabel = opener.title || opener.textContent;
    dialog.onclick = ({ target }) => target === dialog && close();
    const [own, ofPosition] = (opener.actions ?? []).map((list) => buttons(list, close));
    return html`<div @keydown=${step}><div>${own}</div><div class="of-position">${ofPosition}</div></div>`;
  });
}
