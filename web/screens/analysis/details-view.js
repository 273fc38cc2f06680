/** @import { AnalysisController } from "./controller.js" */
import { html } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { listDetails } from "./details.js";
import { t } from "./words.js";

/** @param {AnalysisController} screen */
export function detailsView({ study, facts, editor }) {
  const list = () => {
    const rows = listDetails(study.tree);
    if (rows.length === 0) return html`<p class="muted">${t("noDetails")}</p>`;
    return html`<dl>${rows.map(([label, value]) => html`<dt>${label}</dt><dd>${value}</dd>`)}</dl>`;
  };
  return html`<div class="details">
    ${guard([facts], list)}
    <button type="button" id="details" class="chip" @click=${() => editor.editDetails()}>
      ${t("editDetails")}
    </button>
  </div>`;
}
