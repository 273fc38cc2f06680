/** @import { Piece } from "../../api/malpan.js" */
/** @import { BoardView } from "./position.js" */
import { SIDES } from "../base/sides.js";
import { t } from "../i18n/catalogue.js";

export const PIECE_KINDS = /** @type {const} */ ([
  "king",
  "queen",
  "rook",
  "bishop",
  "knight",
  "pawn",
]);

/**
 * @param {BoardView["pieces"]} pieces
 * @param {Piece} piece
 */
export const squaresOf = (pieces, { side, kind }) =>
  Object.keys(pieces)
    .filter((square) => pieces[square]?.side === side && pieces[square].kind === kind)
    .sort();

/**
 * "White: king e1; rook a1, h1. Black: king e8."
 *
 * @param {BoardView["pieces"]} pieces
 */
export function describePieces(pieces, sides = SIDES) {
  const sentences = sides.map((side) => {
    const groups = PIECE_KINDS.flatMap((kind) => {
      const squares = squaresOf(pieces, { side, kind });
      return squares.length > 0
        ? t("piecesOfKind", { kind: t(kind), squares: squares.join(", ") })
        : [];
    });
    return t(groups.length > 0 ? "piecesOfSide" : "noPieces", { side, pieces: groups.join("; ") });
  });
  return sentences.join(" ");
}
