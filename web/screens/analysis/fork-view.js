/** @import { AnalysisController } from "./controller.js" */
import { html, nothing } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import { signsOf } from "../../services/games/glyphs.js";
import { numbered } from "../../services/games/line.js";
import { t } from "./words.js";

/** @param {Element} [button] */
const keepInView = (button) =>
  button && requestAnimationFrame(() => button.scrollIntoView({ block: "nearest" }));

/** @param {AnalysisController} screen The moves that follow, where there are several. */
export function forkView(screen) {
  const { choices, chosen } = screen.fork;
  if (choices.length === 0) return nothing;
  const buttons = choices.map(
    ({ id, move, nags }, place) =>
      html`<button
        type="button"
        class="chip"
        aria-current=${place === chosen || nothing}
        data-repeats
        ${place === chosen ? ref(keepInView) : nothing}
        @click=${() => screen.browse(id)}
      >${numbered(move) + signsOf(nags)}</button>`,
  );
  return html`<div id="fork" class="fork" role="group" aria-label=${t("fork")} title=${t("forkKeys")}>
    ${buttons}
  </div>`;
}
