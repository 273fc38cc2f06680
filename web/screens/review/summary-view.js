/** @import { Summary } from "./summary.js" */
import { html, nothing } from "lit-html";
import { JUDGEMENT_GLYPHS, JUDGEMENTS, signOf } from "../../services/games/glyphs.js";
import { isCompact } from "../../ui/media.js";
import { BEST_SIGN } from "./cursor.js";
import { t } from "./words.js";

/** @typedef {Summary["sides"][number]} Figures */
/** @typedef {(typeof KINDS)[number]} Kind */

const KINDS = /** @type {const} */ (["best", ...JUDGEMENTS]);

/** @param {Kind} kind */
const inkOf = (kind) => (kind === "best" ? "right" : kind);

/**
 * @param {Kind} kind
 * @param {"row" | "col"} scope
 */
function kindHeading(kind, scope) {
  const sign = kind === "best" ? BEST_SIGN : signOf(JUDGEMENT_GLYPHS[kind]);
  const label = t(`${kind}Count`);
  return html`<th scope=${scope} title=${scope === "col" ? label : nothing}
    ><span class="sign" data-judgement=${inkOf(kind)} data-sign=${sign} aria-hidden="true"></span
    ><span class=${scope === "col" ? "unseen" : nothing}>${label}</span></th>`;
}

/** @type {(figures: Figures, scope: "row" | "col") => unknown} */
const sideHeading = ({ side, name }, scope) =>
  html`<th scope=${scope} aria-label=${name === t(side) ? nothing : t("sideAndName", { side, name })}><span class="name">${name}</span></th>`;

/** @type {(figures: Figures, kind: Kind) => unknown} */
const countCell = ({ counts }, kind) =>
  html`<td data-judgement=${counts[kind] > 0 ? inkOf(kind) : nothing}>${counts[kind]}</td>`;

/** @param {Figures} figures */
const accuracyCell = ({ side, accuracy }) => html`<td><b data-side=${side}>${accuracy}</b></td>`;

/** @param {Figures[]} sides */
const columnEach = (sides) =>
  html`<tr><td></td>${sides.map((each) => sideHeading(each, "col"))}</tr>
    <tr><th scope="row">${t("accuracy")}</th>${sides.map(accuracyCell)}</tr>
    ${KINDS.map(
      (kind) =>
        html`<tr>${kindHeading(kind, "row")}${sides.map((each) => countCell(each, kind))}</tr>`,
    )}`;

/** @param {Figures[]} sides For a phone, which has room for three lines. */
const rowEach = (sides) =>
  html`<tr><td></td><th scope="col">${t("accuracy")}</th>${KINDS.map((kind) => kindHeading(kind, "col"))}</tr>
    ${sides.map(
      (each) =>
        html`<tr>${sideHeading(each, "row")}${accuracyCell(each)}${KINDS.map((kind) => countCell(each, kind))}</tr>`,
    )}`;

/**
 * @param {Summary} summary
 * @param {(ply: number) => void} goTo
 * @param {unknown} more
 */
export function summaryView({ players, sides, moments }, goTo, more) {
  const chips = moments.map(
    ({ ply, name, judgement }) =>
      html`<button type="button" class="chip" data-judgement=${judgement} @click=${() => goTo(ply)}>${name}</button>`,
  );
  return html`<section id="summary" class="summary" tabindex="0" aria-label=${t("summary")}>
    <table class=${isCompact() ? "by-rows" : "by-columns"} aria-label=${players}>
      <tbody>${isCompact() ? rowEach(sides) : columnEach(sides)}</tbody>
    </table>
    <p class="chips"><span>${t(chips.length > 0 ? "keyMoments" : "noKeyMoments")}</span>${chips}</p>
    ${more}
  </section>`;
}
