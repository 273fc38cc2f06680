/** @import { Board, BoardView } from "../board/board.js" */
/** @import { BoardState, Tree, TreePosition } from "../lib/malpan.js" */
import { BLANK_VIEW } from "../board/board.js";

/**
 * @param {TreePosition} position
 * @param {boolean} active
 * @returns {BoardView}
 */
export function viewOfPosition(position, active) {
  return { ...BLANK_VIEW, ...position, destinations: active ? position.destinations : {}, active };
}

/**
 * Asks what a pawn becomes, if it must be asked.
 *
 * @param {Board} board
 * @param {{ legalMoves: string[] }} position
 * @param {string} from
 * @param {string} to
 * @returns {Promise<string | null>} The move's text, or null if it is called off.
 */
export async function completeMove(board, { legalMoves }, from, to) {
  const piece = legalMoves.includes(`${from}${to}q`) ? await board.askPromotion(to) : "";
  return piece === null ? null : from + to + piece;
}

/** @param {BoardState} position What a screen reader is told on arriving there. */
export const describeArrival = ({ lastMove, description }) =>
  [lastMove?.description, description].filter(Boolean).join(" ");

/** @param {Tree} tree */
export const nodesOf = (tree) => new Map(tree.nodes().map((node) => [node.id, node]));
