import { html } from "lit-html";
import { table } from "../../components/table/table.js";
import { icon } from "../../ui/icons.js";
import { isCompact } from "../../ui/media.js";
import { t } from "./words.js";

/** An empty board, and the command box, which programs wait to see enabled. */
export function loading() {
  const box = html`<div class="console">
    <form>${icon("prompt")}<input id="command" aria-label=${t("command")} disabled></form>
  </div>`;
  return table({
    name: "play is-loading",
    far: html`<header class="invitation"></header>`,
    board: html`<div class="empty-board"></div>`,
    panel: null,
    foot: isCompact() ? null : box,
  });
}
