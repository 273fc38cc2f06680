/** @import { Piece, Side } from "../../api/malpan.js" */
import { html } from "lit-html";
import { pieceCode } from "../board/piece-picture.js";
import "./style.css";

/**
 * A small picture of a position, which takes no input and says nothing.
 *
 * @param {object} position
 * @param {Partial<Record<string, Piece>>} position.pieces
 * @param {{ from: string, to: string } | null} [position.lastMove]
 * @param {Side} [position.bottom]
 */
export function diagram({ pieces, lastMove, bottom = "white" }) {
  /** @type {(square: string, className: string) => unknown} */
  const at = (square, className) => {
    const [file, rank] = ["abcdefgh".indexOf(square[0]) + 1, Number(square[1])];
    const [row, column] = bottom === "white" ? [9 - rank, file] : [rank, 9 - file];
    return html`<span class=${className} .style=${`grid-area: ${row} / ${column}`}></span>`;
  };
  // A null move has no squares.
  const moved = lastMove?.from ? [lastMove.from, lastMove.to] : [];
  return html`<span class="diagram" aria-hidden="true">${[
    ...moved.map((square) => at(square, "moved")),
    ...Object.entries(pieces).map(
      ([square, piece]) => piece && at(square, `piece-picture ${pieceCode(piece)}`),
    ),
  ]}</span>`;
}
