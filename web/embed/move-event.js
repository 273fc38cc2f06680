/** @import { BoardState } from "../api/malpan.js" */
/** @import { BoardContext } from "./context.js" */
/** @import { MoveDetail } from "./public.js" */

/**
 * Tells the host page of the move that has led to a position, if one has.
 *
 * @param {BoardContext} context
 * @param {BoardState} position
 * @param {Pick<MoveDetail, "by" | "verdict">} more
 */
export function emitMove(context, { lastMove, fen }, more) {
  if (!lastMove) return;
  const { uci, san, side } = lastMove;
  context.emit("move", { move: uci, san, side, fen, ...more });
}
