import { html, nothing } from "lit-html";
import { banners } from "../../ui/banners.js";
import { notice } from "../../ui/notice.js";
import "./style.css";

/**
 * The layout of a screen with a board: the panel is beside it on a wide window, and below it on a
 * tall one. Its style sheet says what a screen may set.
 *
 * @param {object} parts
 * @param {string} parts.name The screen's classes.
 * @param {string} [parts.title]
 * @param {unknown} parts.board
 * @param {unknown} [parts.far] The players.
 * @param {unknown} [parts.near]
 * @param {unknown} [parts.status] No notice covers it.
 * @param {unknown} parts.panel A column, which takes the room that is left.
 * @param {unknown} [parts.controls]
 * @param {unknown} [parts.foot]
 */
export function table({ name, title, board, far, near, status, panel, controls, foot }) {
  /** @type {(area: string, content: unknown) => unknown} */
  const part = (area, content) =>
    content ? html`<div class="table-${area}">${content}</div>` : nothing;
  return html`<div class="table ${name}">
    ${title && html`<h1 class="unseen">${title}</h1>`}
    ${part("far", far)}${part("board", board)}${part("near", near)}${part("status", status)}${banners()}
    <div class="table-panel">${panel}${notice()}</div>
    ${part("controls", controls)}${part("foot", foot)}
  </div>`;
}
