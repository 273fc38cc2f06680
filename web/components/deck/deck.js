// What Train and Practice both show of the cards.

/** @import { Card } from "../../services/storage/cards.js" */
import { html } from "lit-html";
import { kindsOf } from "../../services/cards/overview.js";
import { queueOf } from "../../services/cards/queue.js";
import { t } from "../../services/cards/words.js";
import "./style.css";

/** @param {Card[]} cards */
export function mistakeKinds(cards) {
  const kinds = kindsOf(cards);
  const rows = kinds.map(
    ([kind, count]) =>
      html`<li .style=${`--share: ${count / kinds[0][1]}`}><span>${kind}</span> <b>${count}</b></li>`,
  );
  const counts = t("cardCount", { total: cards.length, due: queueOf(cards).due.length });
  return html`<div id="summary" class="mistake-kinds">
    <h3>${t("commonMistakes")} <small>${counts}</small></h3>
    <ol>${rows}</ol>
  </div>`;
}

/** How to get cards. */
export function stepsToCards() {
  const steps = /** @type {const} */ (["stepPlay", "stepReview", "stepPractise"]).map(
    (step) => html`<li><b>${t(step)}</b> <span class="muted">${t(`${step}Text`)}</span></li>`,
  );
  return html`<ol class="steps-to-cards">${steps}</ol>`;
}
