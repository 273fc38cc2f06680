/** @import { BoardView } from "../../services/games/position.js" */
/** @import { BoardEvents } from "./chessboard.js" */
import { html } from "lit-html";
import { announce } from "../../ui/announcer.js";
import "./chessboard.js";

/**
 * A screen's main board.
 *
 * @param {BoardView} view
 * @param {{ [Type in keyof BoardEvents]?: (detail: BoardEvents[Type]) => void }} [on]
 */
export function board(view, on = {}) {
  /** @type {(handler?: (detail: any) => void) => (event: CustomEvent) => void} */
  const passOn = (handler) => (event) => handler?.(event.detail);
  return html`<malpan-chessboard
    id="board"
    data-fen=${view.fen}
    .view=${view}
    @board-move=${passOn(on.move)}
    @board-remove=${passOn(on.remove)}
    @board-place=${passOn(on.place)}
    @board-draw=${passOn(on.draw)}
    @board-press=${passOn(on.press)}
    @board-cancel=${passOn(on.cancel)}
    @board-announce=${passOn(announce)}
  ></malpan-chessboard>`;
}
