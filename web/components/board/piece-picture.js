/** @import { Piece, PieceKind } from "../../api/malpan.js" */
import { html } from "lit-html";

/** @type {Record<PieceKind, string>} */
export const FEN_LETTERS = {
  pawn: "p",
  knight: "n",
  bishop: "b",
  rook: "r",
  queen: "q",
  king: "k",
};

/** @param {Piece} piece "wk", which is also the class that draws it. */
export const pieceCode = ({ side, kind }) => side[0] + FEN_LETTERS[kind];

/** @param {Piece} piece */
export const piecePicture = (piece) =>
  html`<span class="piece-picture ${pieceCode(piece)}"></span>`;
