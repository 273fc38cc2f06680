/** @import { Piece, PieceKind } from "../lib/malpan.js" */
import sprite from "cm-chessboard/assets/pieces/standard.svg";
import { element, picture, svgElement } from "../shell/dom.js";

/** @type {Record<PieceKind, string>} */
export const PIECE_LETTERS = {
  pawn: "p",
  knight: "n",
  bishop: "b",
  rook: "r",
  queen: "q",
  king: "k",
};

/** cm-chessboard would fetch its sprite, unless an element with this id is already there. */
export function installSprite() {
  const svg = new DOMParser().parseFromString(sprite, "image/svg+xml").documentElement;
  // Each piece has a transform of its own, so it gets a wrapper that the styles can turn.
  for (const piece of svg.querySelectorAll("g[id]")) {
    if (!/^[wb][pnbrqk]$/.test(piece.id)) continue;
    const wrapper = svgElement("g", { id: piece.id, class: "turnable" });
    piece.removeAttribute("id");
    piece.replaceWith(wrapper);
    wrapper.append(piece);
  }
  document.body.append(
    element("div", { id: "cm-chessboard-sprite", class: "sprite", "aria-hidden": "true" }, svg),
  );
}

/** @param {Piece} piece */
export function piecePicture({ side, kind }) {
  return picture(`${side[0]}${PIECE_LETTERS[kind]}`, "piece-picture", "0 0 40 40");
}
