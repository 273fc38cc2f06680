/** @import { Piece, PieceKind } from "../lib/malpan.js" */
import sprite from "cm-chessboard/assets/pieces/standard.svg";
import { element, picture } from "../shell/dom.js";

/** @type {Record<PieceKind, string>} */
export const PIECE_LETTERS = {
  pawn: "p",
  knight: "n",
  bishop: "b",
  rook: "r",
  queen: "q",
  king: "k",
};

export function installSprite() {
  const svg = new DOMParser().parseFromString(sprite, "image/svg+xml").documentElement;
  document.body.append(element("div", { class: "sprite", "aria-hidden": "true" }, svg));
}

/** @param {Piece} piece */
export const spriteIdOf = ({ side, kind }) => side[0] + PIECE_LETTERS[kind];

/** @param {Piece} piece */
export const piecePicture = (piece) => picture(spriteIdOf(piece), "piece-picture", "0 0 40 40");
