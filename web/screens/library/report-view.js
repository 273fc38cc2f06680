/** @import { Importer } from "./importer.js" */
import { html, nothing } from "lit-html";
import { t } from "./words.js";

/** @param {string[]} lines */
const remarkList = (lines) =>
  lines.length > 0
    ? html`<ul id="import-remarks" tabindex="0" aria-label=${t("importRemarks")}>${lines.map((line) => html`<li>${line}</li>`)}</ul>`
    : nothing;

/** @param {Importer} importer */
export function importReport(importer) {
  if (!importer.run) return nothing;
  const { job, isRunning, fetch } = importer.run;
  const { remarks, unlisted, partial, added } = job;
  const lines = unlisted > 0 ? [...remarks, t("moreRemarks", { count: unlisted })] : remarks;
  /** @type {(isOffered: boolean, id: string, label: string, act: () => unknown) => unknown} */
  const offer = (isOffered, id, label, act) =>
    isOffered
      ? html`<button type="button" id=${id} class="chip" @click=${act}>${label}</button>`
      : nothing;
  const doing = job.isWaiting ? "waitingForTab" : fetch?.isWaiting ? "waitingForSite" : "importing";
  const details = isRunning
    ? html`<progress id="import-progress" aria-label=${t("importProgress")} value=${fetch ? nothing : job.fraction}></progress>`
    : remarkList(lines);
  return html`<div id="import-report" class="card">
    <p id="import-summary">${isRunning ? t(doing, { count: added }) : job.summary()}</p>
    ${details}
    <div class="chips">
      ${offer(!isRunning && !fetch && partial > 0, "import-partial", t("importPartial", { count: partial }), () => importer.takeUpToErrors())}
      ${offer(!isRunning && importer.mayBeMisread, "import-again", t("readAgain"), () => importer.askForEncoding())}
      ${offer(!isRunning && added > 0, "import-undo", t("undoImport"), () => importer.undo())}
      ${offer(true, "import-close", t(isRunning ? "cancel" : "close"), () => importer.close())}
    </div>
  </div>`;
}
