/** @import { LikelyMove } from "../../services/engine/question-task.js" */
/** @import { AnalysisController } from "./controller.js" */
import { html, nothing } from "lit-html";
import { scoreOf } from "../../services/games/glyphs.js";
import { textOf } from "../../services/review/plain-words.js";
import { fieldValue } from "../../ui/dom.js";
import { RATINGS } from "./advisor.js";
import { describeLikely, describeThreat, percentOf } from "./sayings.js";
import { t } from "./words.js";

/** @param {AnalysisController} screen In the place of an answer that has not come. */
function waitingView({ advisor }) {
  if (!advisor.hasFailed) return html`<span class="muted">${t("thinking")}</span>`;
  return html`${t("coachFailed")}
    <button type="button" class="chip" @click=${() => advisor.retry()}>${t("tryAgain")}</button>`;
}

/** @param {AnalysisController} screen */
export function threatView(screen) {
  const { threat } = screen.advisor;
  return html`<p id="threat" class="remark" data-judgement=${threat?.direct ? "blunder" : nothing}>
    ${describeThreat(screen.position, threat) || waitingView(screen)}
  </p>`;
}

/**
 * @param {AnalysisController} screen
 * @param {LikelyMove} likely
 */
function likelyView({ editor }, likely) {
  const { move, probability, judgement, score, loss } = likely;
  const share = percentOf(probability);
  return html`<button
    type="button"
    class="likely"
    data-judgement=${judgement ?? nothing}
    title=${t("givesAway", { loss: Math.round(loss) })}
    aria-label=${describeLikely(likely)}
    .style=${`--share: ${share}%`}
    @click=${() => editor.play([move.uci])}
  ><b>${move.san}</b> <span class="share">${t("percent", { share })}</span>
    <span>${scoreOf(score)}</span> <span class="cost">${judgement && t(judgement)}</span></button>`;
}

/** @param {AnalysisController} screen */
export function peersView(screen) {
  const { advisor, position } = screen;
  const { rating, likelyMoves } = advisor;
  const options = RATINGS.map(
    (each) => html`<option value=${each} .selected=${each === rating}>${each}</option>`,
  );
  const choose = (/** @type {Event} */ event) => advisor.chooseRating(Number(fieldValue(event)));
  const instead = position.legalMoves.length === 0 ? t("noLines") : waitingView(screen);
  return html`<div id="peers" class="peers">
    <div>
      <h3>${t("peersQuestion", { rating: `${rating}` })}</h3>
      <select aria-label=${t("rating")} @change=${choose}>${options}</select>
    </div>
    ${likelyMoves?.map((each) => likelyView(screen, each)) ?? html`<p>${instead}</p>`}
  </div>`;
}

/** @param {AnalysisController} screen The coach on the move on show, and on a chance that the next one misses. */
export function remarkView(screen) {
  const { remark, chance, isJudging } = screen.coaching;
  if (!remark && !chance && !isJudging) return nothing;
  const words = remark && html`<b>${remark.heading}</b> ${remark.text}`;
  return html`<p id="reason" class="remark" tabindex="0" data-judgement=${remark?.judgement ?? nothing}>
    ${isJudging ? waitingView(screen) : words} ${chance && textOf(chance)}
  </p>`;
}
