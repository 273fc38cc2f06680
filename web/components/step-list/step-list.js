import { html, nothing } from "lit-html";
import { t } from "../../services/lessons/words.js";
import { MOST_STARS } from "../../services/progress/stars.js";
import { icon } from "../../ui/icons.js";
import "./style.css";

/**
 * @typedef {object} Step A stage of the lessons, or an endgame.
 * @property {string} address
 * @property {string} title
 * @property {string} picture The code of the piece that stands for it.
 * @property {boolean} isDone
 * @property {number} stars
 * @property {boolean} [isCurrent]
 */

/** @param {number} count */
export const stars = (count) =>
  html`<span class="stars" role="img" aria-label=${t("stars", { count })}
    >${"★".repeat(count)}${"☆".repeat(MOST_STARS - count)}</span>`;

/**
 * @param {string} label
 * @param {Step[]} steps
 */
export function stepList(label, steps) {
  /** @param {Step} step */
  const item = ({ address, title, picture, isDone, stars: count, isCurrent }) =>
    html`<li><a
      href=${address}
      aria-label=${isDone ? t("doneLesson", { lesson: title, count }) : nothing}
      aria-current=${isCurrent ? "step" : nothing}
    ><span class="picture"><span class="piece-picture ${picture}"></span>${isDone ? icon("tick") : nothing}</span
    ><span>${title}${count > 0 ? stars(count) : nothing}</span></a></li>`;
  return html`<ol class="step-list" aria-label=${label}>${steps.map(item)}</ol>`;
}
