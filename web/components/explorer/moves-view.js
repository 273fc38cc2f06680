// Each move with its share, its count and how its games ended.

/** @import { MoveStats } from "../../api/malpan.js" */
/** @import { Findings } from "./findings.js" */
import { html, nothing } from "lit-html";
import { t } from "../../services/explorer/words.js";

const OUTCOMES = /** @type {const} */ (["white", "draws", "black"]);
/** A narrower part of the bar has no room for its figure. */
const LEAST_LABELLED = 18;

/** @type {(part: number, whole: number) => number} */
const percentOf = (part, whole) => Math.round((100 * part) / whole);

/** @param {Omit<MoveStats, "move">} stats */
function resultsBar(stats) {
  const ended = stats.white + stats.draws + stats.black;
  if (ended === 0) return html`<span class="no-results">${t("noResults")}</span>`;
  const [white, draws, black] = OUTCOMES.map((outcome) => percentOf(stats[outcome], ended));
  const percents = { white, draws, black };
  const parts = OUTCOMES.map((outcome) => {
    const label = percents[outcome] >= LEAST_LABELLED ? `${percents[outcome]}%` : "";
    return html`<span data-outcome=${outcome} .style=${`flex-grow: ${stats[outcome]}`}>${label}</span>`;
  });
  const words = t("resultShares", percents);
  return html`<span class="results-bar" role="img" aria-label=${words} title=${words}>${parts}</span>`;
}

/**
 * @param {Omit<MoveStats, "move">} stats
 * @param {number} played
 */
function figures(stats, played) {
  const share = percentOf(stats.games, played);
  return html`<td class="share">${share === 0 ? "<1" : share}%</td>
    <td class="count">${t("count", { count: stats.games })}</td>
    <td>${resultsBar(stats)}</td>`;
}

/**
 * @param {Findings} findings
 * @param {(uci: string) => void} onPlay
 */
export function movesView({ moves, played }, onPlay) {
  /**
   * The whole row takes a press. The focus goes to the first, which will be the commonest reply.
   *
   * @param {Event & { currentTarget: Element }} event
   * @param {string} move
   */
  const play = ({ currentTarget }, move) => {
    currentTarget.parentElement?.querySelector("button")?.focus({ preventScroll: true });
    onPlay(move);
  };
  const rows = moves.map(
    (stats) =>
      html`<tr data-move=${stats.move} @click=${(/** @type {Event & { currentTarget: Element }} */ event) => play(event, stats.move)}>
        <th scope="row"><button type="button" data-repeats>${stats.san}</button></th>
        ${figures(stats, played)}
      </tr>`,
  );
  const sum = (/** @type {"games" | (typeof OUTCOMES)[number]} */ name) =>
    moves.reduce((total, stats) => total + stats[name], 0);
  const all = {
    games: sum("games"),
    white: sum("white"),
    draws: sum("draws"),
    black: sum("black"),
  };
  const total = html`<tfoot><tr><th scope="row">${t("total")}</th>${figures(all, played)}</tr></tfoot>`;
  return html`<table id="explorer-moves" aria-label=${t("movesPlayed")}>
    <thead>
      <tr>
        <th scope="col">${t("move")}</th>
        <th scope="col" class="share">${t("shareOfGames")}</th>
        <th scope="col" class="count">${t("games")}</th>
        <th scope="col">${t("results")}</th>
      </tr>
    </thead>
    <tbody>${rows}</tbody>
    ${moves.length > 1 ? total : nothing}
  </table>`;
}
