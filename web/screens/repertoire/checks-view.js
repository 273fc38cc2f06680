/** @import { RepertoireController } from "./controller.js" */
import { html, nothing } from "lit-html";
import { textOf } from "../../services/review/plain-words.js";
import { t } from "./words.js";

/** @param {RepertoireController} screen */
export function checksView(screen) {
  const { conflicts, mistakes, progress, rows } = screen.checks;
  /** @param {(typeof rows.conflicts)[number]} row */
  const rowView = ({ moves, line, names, review }) =>
    html`<li>
      <button type="button" class="row" @click=${() => screen.goTo(moves, "moves")}>
        <span class="line">${line} <b data-judgement=${review?.judgement ?? nothing}>${names.join(" / ")}</b></span>
        ${review?.reason ? html`<span class="why">${textOf(review.reason)}</span>` : nothing}
      </button>
    </li>`;
  const isChecking = progress.done < progress.total;
  const meter = html`<p class="note">${t("checking", progress)}
    <progress aria-label=${t("checking", progress)} max=${progress.total} value=${progress.done}></progress>
  </p>`;
  return html`<h2>${t("conflicts", { count: conflicts.length })}</h2>
    <ul id="conflicts">${rows.conflicts.map(rowView)}</ul>
    <h2>${t(isChecking ? "mistakesSoFar" : "mistakes", { count: mistakes.length })}</h2>
    ${isChecking ? meter : nothing}
    <ul id="mistakes">${rows.mistakes.map(rowView)}</ul>`;
}
