/** @import { Chessboard } from "../components/board/chessboard.js" */
/** @import { BoardView } from "../services/games/position.js" */
/** @import { Board } from "./board.js" */
import { html, nothing } from "lit-html";
import "../components/board/chessboard.js";
import { browseByKey } from "../components/moves/browse-bar.js";
import { GameController } from "./game-controller.js";
import { gamePanel, playPanel, puzzlePanel } from "./panels-view.js";
import { PlayController } from "./play-controller.js";
import { PuzzleController } from "./puzzle-controller.js";
import { t } from "./words.js";

/** @param {Board} board */
function panelOf(board) {
  const { controller } = board;
  if (controller instanceof GameController) return gamePanel(board, controller);
  if (controller instanceof PuzzleController) return puzzlePanel(board, controller);
  return controller instanceof PlayController ? playPanel(board, controller) : null;
}

/**
 * A tap moves no focus by itself, since the board keeps it from becoming a click.
 *
 * @param {PointerEvent & { currentTarget: Chessboard }} event
 */
function focusAtTap({ pointerType, currentTarget }) {
  if (pointerType === "touch" && !currentTarget.matches(":focus-within")) currentTarget.focus();
}

/**
 * The same board in every mode, so that it keeps the focus when the host changes what it shows.
 *
 * @param {Board} board
 * @param {BoardView} position
 */
export function view(board, position) {
  const { controller, language } = board;
  const { mode, prompt } = board.settings;
  const panel = panelOf(board);
  /** @param {KeyboardEvent} event It comes only while the focus is inside. */
  const onKey = (event) => {
    if (controller.canBrowse) browseByKey(event, (step) => controller.browse?.(step));
    // Slides, for one, listen to the whole page and do not ask whether a key has been used.
    if (event.defaultPrevented) event.stopPropagation();
  };
  const help = position.isStill ? "" : t(mode === "game" ? "gameHelp" : "movingHelp");
  return html`<div
    class="frame"
    role="group"
    aria-label=${t("boardName", { mode })}
    aria-describedby=${mode === "game" ? "keys" : nothing}
    tabindex=${mode === "game" ? 0 : nothing}
    @keydown=${onKey}
  >
    <malpan-chessboard
      lang=${language}
      .view=${{ ...position, help }}
      @pointerup=${focusAtTap}
      @board-move=${(/** @type {CustomEvent} */ { detail }) => controller.move?.(detail.move)}
      @board-press=${() => controller.press?.()}
      @board-announce=${(/** @type {CustomEvent} */ { detail }) => board.announce(detail)}
    ></malpan-chessboard>
    ${panel ? html`<div class="panel" tabindex="-1">${panel}</div>` : nothing}
    ${!panel && prompt ? html`<p class="caption">${prompt}</p>` : nothing}
    ${mode === "game" ? html`<p id="keys" hidden>${t("gameKeys")}</p>` : nothing}
  </div>`;
}
