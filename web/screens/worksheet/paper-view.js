// The sheets themselves: all that is printed.

/** @import { PieceArt } from "../../components/picture/piece-art.js" */
/** @import { Side } from "../../api/malpan.js" */
/** @import { Item, Qr, WorksheetController } from "./controller.js" */
import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { drawPosition, ON_PAPER } from "../../components/picture/picture.js";
import { ART_CREDIT } from "../../components/picture/piece-art.js";
import { qrCode } from "../../components/qr/qr.js";
import { SIDES } from "../../services/base/sides.js";
import { describePieces } from "../../services/games/piece-list.js";
import { promptOf } from "../../services/sets/words.js";
import { LAYOUTS } from "./pagination.js";
import { t } from "./words.js";
import "./paper.css";

/** @param {Side} side It is drawn, since backgrounds are not printed. */
const turnMark = (side) =>
  html`<svg class="turn-mark" viewBox="0 0 10 10" aria-hidden="true">
    <circle cx="5" cy="5" r="4.4" stroke="#000" fill=${side === "white" ? "#fff" : "#000"} />
  </svg>`;

/** @type {(item: Item, number: number, art: PieceArt, writingLines: number) => unknown} */
function problem({ exercise, position }, number, art, writingLines) {
  const { pieces, bottom: side } = position;
  return html`<li>
    <div class="problem">
      <b>${number}</b>${turnMark(side)}
      <div role="img" aria-label="${t("sideToMove", { side })}. ${describePieces(pieces)}">
        ${guard([position], () => drawPosition(position, art, ON_PAPER))}
      </div>
    </div>
    <p>${promptOf(exercise)}</p>
    ${Array.from({ length: writingLines }, () => html`<div class="writing-line"></div>`)}
  </li>`;
}

/** @type {(title: string, qr: Qr | null) => unknown} */
function header(title, qr) {
  const code =
    qr &&
    html`<div class="set-code" .style=${`--side: ${qr.side}mm`}>
      ${qrCode(qr.link, t("qrOfSet"), { isForPaper: true })}
    </div>`;
  return html`<div class="sheet-head">
    <div>
      <h2>${title}</h2>
      <p class="blanks"><span>${t("name")}</span><span>${t("date")}</span></p>
      ${qr ? html`<p class="scan">${t("scan")}</p>` : nothing}
    </div>
    ${code}
  </div>`;
}

/** @type {(page: number, pages: number) => unknown} */
function footer(page, pages) {
  const { authors, licence } = ART_CREDIT;
  return html`<div class="sheet-foot">
    <p>
      ${SIDES.map((side) => html`<span>${turnMark(side)}${t("sideToMove", { side })}</span>`)}
      <span>${t("pageOf", { page, pages })}</span>
    </p>
    <p>${t("piecesBy")} <cite lang="en">${authors}, CC BY-SA 3.0, ${licence}</cite></p>
  </div>`;
}

/** @type {(worksheet: WorksheetController, title: string, art: PieceArt) => unknown} */
export function problemSheets({ pages, items, qr, perPage }, title, art) {
  const { columns, writingLines } = LAYOUTS[perPage];
  return pages.map(
    ({ from, to, diagram }, index) =>
      html`<div class="sheet">
        ${header(title, index === 0 ? qr : null)}
        <ol class="problems" .style=${`--columns: ${columns}; --diagram: ${diagram}mm`}>
          ${items.slice(from, to).map((item, place) => problem(item, from + place + 1, art, writingLines))}
        </ol>
        ${footer(index + 1, pages.length)}
      </div>`,
  );
}

/** @param {string} moves A move stays on the line of its number. */
const unbroken = (moves) => moves.replaceAll(". ", ".\u00a0");

/** @type {(item: Item, index: number) => unknown} */
function answer({ exercise: { goal }, position, solution, alternatives }, index) {
  const others = t("alsoRight", { moves: alternatives.map(unbroken).join(", ") });
  return html`<li>
    <b>${index + 1}</b>
    <div>
      <p>${goal === "solution" ? unbroken(solution) : t("goal", { goal, side: position.bottom })}</p>
      ${alternatives.length > 0 ? html`<p>${others}</p>` : nothing}
    </div>
  </li>`;
}

/** @type {(worksheet: WorksheetController, title: string) => unknown} */
export const answerSheet = ({ items }, title) =>
  html`<div class="sheet">
    <h2>${t("answersTo", { title })}</h2>
    <ol class="solutions">${items.map(answer)}</ol>
  </div>`;
