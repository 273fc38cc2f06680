/** @import { ReportLine } from "./report.js" */
import { html, nothing } from "lit-html";
import { emptyState, page } from "../../components/page/page.js";
import { addressOf } from "../../services/base/address.js";
import { titleOf } from "../../services/sets/words.js";
import { fileInput } from "../../ui/file-input.js";
import { icon } from "../../ui/icons.js";
import { askForPaste, PASTE } from "../../ui/paste-dialog.js";
import { ClassController } from "./controller.js";
import { exerciseTable, pupilTable } from "./tables-view.js";
import { t } from "./words.js";
import "./style.css";

export const Controller = ClassController;

export const title = () => t("classResults");

/** @param {ReportLine} line */
const reportLine = ({ text, link, items }) =>
  html`<p>${text} ${link ? html`<a href=${link.address}>${link.label}</a>` : nothing}</p>
    ${items ? html`<ul>${items.map((item) => html`<li>${item}</li>`)}</ul>` : nothing}`;

/** @param {ClassController} controller */
function reportCard(controller) {
  const { report, isReading, set } = controller;
  if (isReading) return html`<p class="muted">${t("reading")}</p>`;
  if (!report) return nothing;
  const dismiss = html`<button type="button" class="quiet" aria-label=${t("dismiss")} @click=${() => controller.dismissReport()}>
    ${icon("close")}
  </button>`;
  return html`<div id="class-report" class="card"><div>${report.map(reportLine)}</div>${set ? dismiss : nothing}</div>`;
}

/** @param {ClassController} controller */
function toolbar(controller) {
  const paste = () =>
    askForPaste(
      () => ({ title: t("pasteResults"), label: t("pasteLabel"), action: t("addResults") }),
      (text) => controller.paste(text),
    );
  const choose = () => document.getElementById("class-files")?.click();
  const csv = html`<button type="button" id="export-csv" class="plain" @click=${() => controller.exportCsv()}>
    ${icon("export")}${t("exportCsv")}
  </button>`;
  return html`<div class="chips">
    <button type="button" id="paste-results" class="primary" @click=${paste}>${icon(PASTE)}${t("pasteResults")}</button>
    <button type="button" id="open-results" class="plain" @click=${choose}>${t("openFile")}</button>
    ${controller.table.rows.length > 0 ? csv : nothing}
    ${fileInput("class-files", (files) => controller.openFiles(files))}
  </div>`;
}

/** @param {ClassController} controller */
function withoutSet(controller) {
  const words = { heading: t("noSuchSet"), text: t("strayTeacher") };
  const hasNews = controller.report || controller.isReading;
  const content = hasNews ? reportCard(controller) : emptyState({ picture: "link", ...words });
  const tools = html`<a id="way-back" class="plain" href=${addressOf("sets")}>${t("allSets")}</a>`;
  return page({ name: "class", title: title(), tools, content });
}

/** @param {ClassController} controller */
export function view(controller) {
  const { set, table } = controller;
  if (!set) return withoutSet(controller);
  const caveat = html`<p id="class-caveat" class="muted">${t("notTamperProof")}</p>`;
  const results =
    table.rows.length > 0
      ? [pupilTable(controller), caveat, exerciseTable(controller)]
      : [
          emptyState({ picture: "link", heading: t("noResults"), text: t("noResultsText") }),
          caveat,
        ];
  return page({
    name: "class",
    title: title(),
    tools: html`<a id="way-back" class="plain" href=${addressOf("sets", { id: set.id })}>${t("backToSet")}</a>`,
    content: [html`<h2>${titleOf(set)}</h2>`, toolbar(controller), reportCard(controller), results],
  });
}
