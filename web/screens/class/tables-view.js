/** @import { Column, Row } from "../../services/sets/class-table.js" */
/** @import { Mark } from "../../services/sets/marks.js" */
/** @import { ClassController } from "./controller.js" */
import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { diagram } from "../../components/diagram/diagram.js";
import { language } from "../../services/i18n/catalogue.js";
import { triesOf } from "../../services/sets/marks.js";
import { solverOf } from "../../services/sets/set.js";
import { promptOf } from "../../services/sets/words.js";
import { icon } from "../../ui/icons.js";
import { ROWS_AT_ONCE } from "./controller.js";
import { t } from "./words.js";

/** @type {(sign: string | number, words: string) => unknown} */
const signed = (sign, words) =>
  html`<span aria-hidden="true">${sign}</span><span class="unseen">${words}</span>`;

/** @type {(state: string, sign: string, words: string) => unknown} One element, since there are thousands. */
const cell = (state, sign, words) =>
  html`<td data-mark=${state}><span role="img" aria-label=${words}>${sign}</span></td>`;

/** @param {Mark | undefined} mark */
function markCell(mark) {
  const tries = triesOf(mark);
  if (!mark) return cell("untried", "–", t("notTried"));
  if (!mark.isSolved) return cell("failed", `✕${tries}`, t("notSolved", { tries }));
  return cell(tries === 1 ? "first" : "later", `✓${tries}`, t("solvedAt", { tries }));
}

/** @type {(controller: ClassController, row: Row) => unknown} */
function pupilRow(controller, { result, namesake, solved, marks }) {
  const suffix = namesake > 0 ? ` (${namesake})` : "";
  const label = t("deleteResult", { name: result.name + suffix });
  return html`<tr>
    <th scope="row"><bdi>${result.name}</bdi><small>${suffix}</small></th>
    <td class="total">${solved}</td>
    ${marks.map(markCell)}
    <td><button type="button" class="quiet" title=${label} aria-label=${label} @click=${() => controller.remove(result)}>${icon("remove")}</button></td>
  </tr>`;
}

/** @param {ClassController} controller */
function pager(controller) {
  const { from, table } = controller;
  const { length } = table.rows;
  if (length <= ROWS_AT_ONCE) return nothing;
  const to = Math.min(from + ROWS_AT_ONCE, length);
  /** @type {(name: "previous" | "forward", row: number) => unknown} */
  const button = (name, row) =>
    html`<button
      type="button"
      id="pupils-${name}"
      class="quiet"
      data-repeats
      aria-label=${t(`${name}Pupils`)}
      aria-disabled=${row < 0 || row >= length}
      @click=${() => controller.turnTo(row)}
    >${icon(name)}</button>`;
  return html`<div class="chips">
    ${button("previous", from - 1)}<span role="status">${t("rowsOf", { from: from + 1, to, total: length })}</span>${button("forward", to)}
  </div>`;
}

/** @param {ClassController} controller */
export function pupilTable(controller) {
  const { table, from } = controller;
  const { rows, columns } = table;
  const draw = () => html`<table id="class-table" class="class-grid" aria-labelledby="by-pupil">
    <thead><tr>
      <th scope="col">${t("pupil")}</th>
      <th scope="col">${t("solved")}</th>
      ${columns.map((_, place) => html`<th scope="col">${signed(place + 1, t("exercise", { number: place + 1 }))}</th>`)}
      <th scope="col"><span class="unseen">${t("delete")}</span></th>
    </tr></thead>
    <tbody>${rows.slice(from, from + ROWS_AT_ONCE).map((row) => pupilRow(controller, row))}</tbody>
    <tfoot><tr>
      <th scope="row">${t("solvedBy")}</th><td></td>${columns.map(({ solved }) => html`<td>${solved}</td>`)}<td></td>
    </tr></tfoot>
  </table>`;
  return html`<section class="card">
    <header><h2 id="by-pupil">${t("pupils", { count: rows.length })}</h2>${pager(controller)}</header>
    <div class="class-marks" role="group" tabindex="0" aria-labelledby="by-pupil">${guard([table, from, language()], draw)}</div>
    <p class="muted">${t("legend")}</p>
  </section>`;
}

/** @param {Column["commonest"]} commonest */
function wrongMove(commonest) {
  if (!commonest) return signed("–", t("noWrongMove"));
  const { move, after, pupils } = commonest;
  return html`<b>${move}</b> ${after ? html`<small>${t("after", { moves: after })}</small> ` : nothing}<small>${t("pupils", { count: pupils })}</small>`;
}

/** @param {ClassController} controller */
export function exerciseTable(controller) {
  const { table } = controller;
  /** @type {(column: Column, place: number) => unknown} */
  const row = ({ exercise, solved, commonest }, place) => html`<tr>
    <th scope="row"><div>
      ${diagram({ pieces: controller.piecesOf(exercise), bottom: solverOf(exercise) })}
      <span><b>${place + 1}.</b> ${promptOf(exercise)}</span>
    </div></th>
    <td>${t("outOf", { count: solved, total: table.rows.length })}</td>
    <td>${wrongMove(commonest)}</td>
  </tr>`;
  return html`<section class="card">
    <header><h2 id="by-exercise">${t("exercises")}</h2></header>
    <table id="class-exercises" class="class-grid" aria-labelledby="by-exercise">
      <thead><tr>
        <th scope="col">${t("prompt")}</th><th scope="col">${t("solvedBy")}</th><th scope="col">${t("commonest")}</th>
      </tr></thead>
      <tbody>${guard([table, language()], () => table.columns.map(row))}</tbody>
    </table>
  </section>`;
}
