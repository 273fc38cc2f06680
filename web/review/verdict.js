// What the review and the drill both say of a marked move.

/** @import { Malpan, MoveReason, ReviewedMove } from "../lib/malpan.js" */
/** @import { Exercise } from "../storage/cards.js" */
import { LinePlayer } from "../table/line-player.js";

/** @param {MoveReason | null} reason Its words then name the move that should have been played. */
export const givesAnswerAway = (reason) => reason?.kind.startsWith("missed") ?? false;

/** @param {MoveReason | null} reason Whether it has moves to show beside those of the answer. */
export const hasRefutation = (reason) => Boolean(reason?.line.length) && !givesAnswerAway(reason);

/**
 * Plays the better move and what follows it, or the line that proves the reason.
 *
 * @param {Malpan} malpan
 * @param {Pick<Exercise, "rules" | "fen">} before
 * @param {ReviewedMove} reviewed
 * @param {{ proof: boolean, onChange: () => void }} options
 */
export function playLine(malpan, { rules, fen }, { move, reason, bestLine }, { proof, onChange }) {
  const missed = givesAnswerAway(reason);
  if (reason && proof && !missed) {
    return new LinePlayer(malpan, { rules, fen, moves: [move, ...reason.line] }, onChange, 1);
  }
  return new LinePlayer(
    malpan,
    { rules, fen, moves: reason && missed ? reason.line : bestLine },
    onChange,
  );
}
