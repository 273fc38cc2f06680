// News of the whole page, such as failing storage. Each layout has a place for it that does not
// move the board.

import { html } from "lit-html";
import { redraw } from "./redraw.js";

/** @type {(() => unknown)[]} */
const views = [];

/** @param {() => unknown} view It is drawn on every screen, and is `nothing` most of the time. */
export function addBanner(view) {
  views.push(view);
  redraw();
}

export const banners = () => html`<div class="banners">${views.map((view) => view())}</div>`;
