/** @import { Icon } from "../../ui/icons.js" */
import { html } from "lit-html";
import { banners } from "../../ui/banners.js";
import { icon } from "../../ui/icons.js";
import { notice } from "../../ui/notice.js";
import "./style.css";

/**
 * The layout of a screen without a board: a column that scrolls.
 *
 * @param {{ name: string, title: string, tools?: unknown, content: unknown }} parts `name` is the
 *   screen's class, and `tools` stand beside the title.
 */
export function page({ name, title, tools, content }) {
  return html`<div class="page ${name}">
    <header><h1>${title}</h1>${tools}</header>
    ${banners()}${content}${notice()}
  </div>`;
}

/**
 * What stands where there is nothing yet, and says how to fill it.
 *
 * @param {{ picture: Icon, heading: string, text: string, buttons?: unknown }} parts
 */
export function emptyState({ picture, heading, text, buttons }) {
  return html`<div class="empty-state">
    ${icon(picture)}
    <h2>${heading}</h2>
    <p class="muted">${text}</p>
    <div class="chips">${buttons}</div>
  </div>`;
}
