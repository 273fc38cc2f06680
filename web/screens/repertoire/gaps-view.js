/** @import { RepertoireController } from "./controller.js" */
import { html, nothing } from "lit-html";
import { profile } from "../../services/storage/profile.js";
import { options } from "../../ui/choices.js";
import { fieldValue } from "../../ui/dom.js";
import { percentOf } from "./percent.js";
import { t } from "./words.js";

/** One in each band of the book. */
const RATINGS = [1100, 1300, 1500, 1700, 1900, 2100, 2300];
/** Less than this is not worth a sentence. */
const LEAST_UNKNOWN = 0.05;

/** @param {RepertoireController} screen */
function oppositionView(screen) {
  const { opposition } = profile();
  const ratings = [...new Set([...RATINGS, ...(opposition ? [opposition] : [])])];
  const choices = [
    ["", t("ownRating", { rating: `${screen.ownRating}` })],
    ...ratings.map((rating) => [`${rating}`, `${rating}`]),
  ];
  const choose = (/** @type {Event} */ event) =>
    screen.chooseOpposition(Number(fieldValue(event)) || null);
  return html`<label class="opposition">${t("opposition")}
    <select id="opposition" @change=${choose}>${options(choices, `${opposition ?? ""}`)}</select>
  </label>`;
}

/** @param {{ covered: number }[]} byMove */
function chartView(byMove) {
  const columns = byMove.map(({ covered }, place) => {
    const words = t("coveredAt", { move: place + 1, share: percentOf(covered) });
    return html`<li title=${words} .style=${`--share: ${covered}`}>
      <span class="unseen">${words}</span><span aria-hidden="true">${place + 1}</span>
    </li>`;
  });
  return html`<ol class="by-move" aria-label=${t("coverageByMove")}>${columns}</ol>`;
}

/** @param {RepertoireController} screen */
export function gapsView(screen) {
  const { gaps } = screen;
  if (!gaps) {
    return html`<p class="note">${t("needsBook")}</p>
      <p class="note"><button type="button" class="chip" @click=${() => screen.loadBook()}>${t("tryAgain")}</button></p>`;
  }
  const { move, covered, unknown } = gaps.headline;
  const rows = gaps.rows.map(({ moves, share, before, last = t("firstMove") }) => {
    const line = `${before} ${last}`.trim();
    return html`<li class="with-action">
      <button type="button" class="row" @click=${() => screen.goTo(moves, "moves")}>
        <span class="odds">${percentOf(share)}</span> <span class="line">${before} <b>${last}</b></span>
      </button>
      <button type="button" class="chip" aria-label="${t("answerGap")}: ${line}" @click=${() => screen.answer(moves)}>${t("answerGap")}</button>
    </li>`;
  });
  return html`<div class="coverage">
      <p id="coverage">
        <b>${t("covered", { move, share: percentOf(covered) })}</b>
        ${unknown >= LEAST_UNKNOWN ? t("unknown", { share: percentOf(unknown) }) : nothing}
      </p>
      ${chartView(gaps.byMove)}
    </div>
    <h2>${t(rows.length > 0 ? "likeliestGaps" : "noGaps")}</h2>
    <ul id="gaps">${rows}</ul>
    ${oppositionView(screen)}`;
}
