/** @import { RatedGame } from "../../services/rating/rating.js" */
/** @import { PlayController } from "./controller.js" */
import { html, nothing, svg } from "lit-html";
import { characterName, wordFor } from "../../services/games/opponent.js";
import { language } from "../../services/i18n/catalogue.js";
import { openDialog } from "../../ui/dialog.js";
import { t } from "./opponents-words.js";
import { signed } from "./own-rating.js";

/** Above this deviation, lichess too calls a rating provisional. */
const PROVISIONAL = 110;
const MOST_ROWS = 100;

/** @param {RatedGame[]} history The rating after each game, in the band of its deviation. */
function graph(history) {
  const edge = (/** @type {number} */ side) =>
    history.map(({ rating, deviation }) => Math.max(rating + side * deviation, 0));
  const [high, low] = [edge(1), edge(-1)];
  const [top, bottom] = [Math.max(...high), Math.min(...low)];
  const points = (/** @type {number[]} */ values) => values.map((y, x) => `${x},${top - y}`);
  return html`<figure aria-hidden="true">
    <small>${top}</small>
    <svg viewBox="0 0 ${history.length - 1} ${top - bottom}" preserveAspectRatio="none">${svg`
      <polygon points=${[...points(high), ...points(low).reverse()].join(" ")} />
      <polyline points=${points(edge(0)).join(" ")} />
    `}</svg>
    <small>${bottom}</small>
  </figure>`;
}

/** @param {RatedGame} game */
function row({ time, opponent, score, rating, change }) {
  const fortune = score === 0.5 ? "drawn" : score ? "won" : "lost";
  return html`<tr>
    <td>${new Date(time).toLocaleDateString(language(), { dateStyle: "short" })}</td>
    <td>${opponent}</td>
    <td data-fortune=${fortune}>${t("fortune", { fortune })}</td>
    <td>${rating} <small>${change === null ? nothing : signed(change)}</small></td>
  </tr>`;
}

/** @param {PlayController} play */
export function showRating(play) {
  openDialog((close) => {
    const { current, suggested } = play.game.rating;
    if (!current || !suggested || !play.isChoosing) return null;
    const { rating, deviation, history } = current;
    const headings = /** @type {const} */ (["date", "opponent", "result", "rating"]);
    const choose = () => {
      const rules = play.newGame.hasLevels ? { rules: /** @type {const} */ ("standard") } : {};
      play.newGame.choose({ opponent: "computer", computer: wordFor(suggested), ...rules });
      close();
    };
    return {
      title: t("ratingTitle", { rating, deviation }),
      text: t(deviation > PROVISIONAL ? "provisional" : "settled", { games: history.length }),
      content: html`<div class="rating-history">
        ${history.length > 1 ? graph(history) : nothing}
        <div role="region" tabindex="0" aria-label=${t("latestGames")}>
          <table>
            <thead><tr>${headings.map((key) => html`<th scope="col">${t(key)}</th>`)}</tr></thead>
            <tbody>${history.slice(-MOST_ROWS).reverse().map(row)}</tbody>
          </table>
        </div>
      </div>`,
      buttons: html`<button type="button" class="primary" @click=${choose}>${t("choose", { name: characterName(`${suggested.character}`) })}</button>`,
    };
  });
}
