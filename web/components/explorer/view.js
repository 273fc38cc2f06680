/** @import { Source } from "../../services/explorer/sources.js" */
/** @import { ExplorerController } from "./controller.js" */
/** @import { Findings } from "./findings.js" */
import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { ref } from "lit-html/directives/ref.js";
import { t } from "../../services/explorer/words.js";
import { RESULT_SIGNS } from "../../services/games/result.js";
import { titleOf } from "../../services/storage/titles.js";
import { movesView } from "./moves-view.js";
import { sourceView, suggestionsView } from "./source-view.js";
import "./style.css";

/**
 * @param {ExplorerController} explorer
 * @param {Findings} findings
 */
function gamesView(explorer, { latest, reached }) {
  if (reached === 0) return nothing;
  const items = latest.map((game) => {
    const { result, date } = game.entry;
    return html`<li>
      <a href=${explorer.addressOfGame(game)}>
        <span class="game-players">${titleOf(game.entry)}</span>
        <b>${result === "*" ? "" : RESULT_SIGNS[result]}</b> <span class="game-date">${date}</span>
      </a>
    </li>`;
  });
  return html`<ul id="explorer-games" aria-label=${t("latestGames")}>${items}</ul>
    <a id="explorer-all" href=${explorer.gamesAddress}>${t("allInMyGames", { count: reached })}</a>`;
}

/**
 * @param {Source} source
 * @param {Findings} findings
 */
function whyNoMoves({ kind }, { reached }) {
  if (kind === "book") return t("outOfBook");
  if (reached > 0) return t("gamesEndHere");
  return t(kind === "mine" ? "notInMyGames" : "notInGames");
}

/**
 * @param {ExplorerController} explorer
 * @param {Source} source
 * @param {(uci: string) => void} onPlay
 */
function findingsView(explorer, source, onPlay) {
  const { findings, fault, progress } = explorer;
  if (fault) {
    return html`<p class="explorer-note" role="alert">${fault}</p>
      <button type="button" class="chip" @click=${() => explorer.read()}>${t("tryAgain")}</button>`;
  }
  if (progress) {
    return html`<p class="explorer-note">${t("indexing", progress)}</p>
      <progress aria-label=${t("indexProgress")} max=${progress.total} value=${progress.done}></progress>`;
  }
  const players = source.kind === "player" && explorer.choices.playersLike(source.name);
  if (players) return suggestionsView(explorer, players);
  if (!findings) return nothing;
  const note = html`<p class="explorer-note" role="status">${whyNoMoves(source, findings)}</p>`;
  return [
    findings.moves.length > 0 ? movesView(findings, onPlay) : note,
    gamesView(explorer, findings),
  ];
}

/**
 * It takes the room that is left in a column, and scrolls within it.
 *
 * @param {ExplorerController} explorer
 * @param {{ opening: string, onPlay: (uci: string) => void }} host
 */
export function explorerView(explorer, { opening, onPlay }) {
  const { source, findings, fault } = explorer;
  const toTop = guard([explorer.position?.fen], () => ref((panel) => panel?.scrollTo(0, 0)));
  return html`<div id="explorer" class="explorer" aria-busy=${!findings && !fault} ${toTop}>
    ${source ? sourceView(explorer, source) : nothing}
    ${opening ? html`<p id="explorer-opening">${opening}</p>` : nothing}
    ${source ? findingsView(explorer, source, onPlay) : nothing}
  </div>`;
}
