// What the review and the drill both say of a marked move.

/** @import { MoveReason, ReviewedMove } from "../../api/malpan.js" */
/** @import { Context } from "../context.js" */
/** @import { Exercise } from "../storage/cards.js" */
import { LinePlayer } from "../games/line-player.js";

/** @param {MoveReason | null} reason Its words then name the move that should have been played. */
export const givesAnswerAway = (reason) => reason?.kind.startsWith("missed") ?? false;

/** @param {MoveReason | null} reason Whether it has moves to show beside those of the answer. */
export const hasRefutation = (reason) => Boolean(reason?.line.length) && !givesAnswerAway(reason);

/**
 * Plays the better move and what follows it, or the line that proves the reason.
 *
 * @param {Pick<Context, "malpan" | "ui" | "redraw">} context
 * @param {Pick<Exercise, "rules" | "fen">} before
 * @param {ReviewedMove} reviewed
 * @param {{ proof: boolean }} options
 */
export function playLine(context, { rules, fen }, { move, reason, bestLine }, { proof }) {
  const missed = givesAnswerAway(reason);
  if (reason && proof && !missed) {
    return new LinePlayer(context, { rules, fen, moves: [move, ...reason.line] }, 1);
  }
  return new LinePlayer(context, { rules, fen, moves: reason && missed ? reason.line : bestLine });
}
