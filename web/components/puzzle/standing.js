// What Train and Puzzles both show of the rating.

/** @import { PuzzleRating } from "../../services/puzzles/rating.js" */
/** @import { Theme } from "../../services/puzzles/themes.js" */
import { html, nothing } from "lit-html";
import { addressOf } from "../../services/base/address.js";
import { PLACEMENT } from "../../services/puzzles/rating.js";
import { t } from "../../services/puzzles/words.js";
import "./style.css";

/** @param {PuzzleRating} rating */
export const shortRating = (rating) => `${rating.of()}${rating.isProvisional ? "?" : ""}`;

/** @param {PuzzleRating} rating */
export function ratingLine(rating) {
  const { count } = rating.overall;
  const detail = rating.isProvisional
    ? t("findingLevel", { count: PLACEMENT - count })
    : t("ratedCount", { count, deviation: rating.deviation });
  const figure = count > 0 && html`<b>${t("yourRating", { rating: shortRating(rating) })}</b><br>`;
  return html`<p id="puzzle-rating">${figure || nothing}${detail}</p>`;
}

/**
 * Themes as links, with the rating in those that have been tried.
 *
 * @param {PuzzleRating} rating
 * @param {readonly Theme[]} themes
 */
export function themeList(rating, themes) {
  /** @param {Theme} theme */
  const item = (theme) =>
    html`<li><a href=${addressOf("puzzles", { theme })}
      >${t(theme)} <b>${rating.countOf(theme) > 0 ? rating.of(theme) : nothing}</b></a></li>`;
  return themes.length > 0 ? html`<ul class="theme-list">${themes.map(item)}</ul>` : nothing;
}
