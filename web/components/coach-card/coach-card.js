/** @import { LinePlayer } from "../../services/games/line-player.js" */
/** @import { Saying } from "../../services/review/saying.js" */
import { html, nothing } from "lit-html";
import { t } from "../../services/i18n/catalogue.js";
import "./style.css";

/** @param {LinePlayer} line */
export function playedLine(line) {
  const moves = line.names.map(
    (name, place) =>
      html`<button
        type="button"
        aria-current=${place + 1 === line.ply ? "step" : nothing}
        @click=${() => line.goTo(place + 1)}
      >${name}</button> `,
  );
  return html`<p class="played-line">${moves}</p>`;
}

/**
 * What the coach says.
 *
 * @param {Saying} saying
 * @param {unknown} [extra] A line that is being played, or a progress bar.
 */
export function coachCard({ heading, aside, judgement, texts = [], offers = [] }, extra) {
  const chips = offers.map(
    ({ label, act, main }) =>
      html`<button type="button" class="chip ${main ? "primary" : ""}" @click=${() => act()}>${label}</button>`,
  );
  return html`<section id="coach" class="coach-card" tabindex="0" aria-label=${t("coach")}>
    <h2 data-judgement=${judgement ?? nothing}>${heading} <small>${aside}</small></h2>
    ${texts.map((text) => html`<p>${text}</p>`)}${extra}
    ${chips.length > 0 ? html`<p class="chips">${chips}</p>` : nothing}
  </section>`;
}
