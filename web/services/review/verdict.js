// What the review and the drill both say of a marked move.

/** @import { MoveReason, ReviewedMove } from "../../api/malpan.js" */
import { t } from "./words.js";

/** @param {MoveReason | null} reason Its words then name the move that should have been played. */
export const givesAnswerAway = (reason) => reason?.kind.startsWith("missed") ?? false;

/** @param {ReviewedMove} reviewed To punish an error earns a word, but no "!". */
export const isGreat = ({ praise }) => praise !== null && praise.kind !== "punished-error";

/** @param {ReviewedMove} reviewed The better move, and what follows it. */
export const answerTo = ({ reason, bestLine }) =>
  reason?.line.length && givesAnswerAway(reason) ? reason.line : bestLine;

/**
 * The lines that can be played from the position before the move: the one that refutes it, if its
 * reason has one, and then the answer. `from` of their moves are on the board from the start.
 *
 * @param {ReviewedMove} reviewed
 */
export function linesOf(reviewed) {
  const { move, reason } = reviewed;
  const answer = { label: t("showBest"), moves: answerTo(reviewed), from: 0, isAnswer: true };
  if (!reason?.line.length || givesAnswerAway(reason)) return [answer];
  return [{ label: t("showWhy"), moves: [move, ...reason.line], from: 1, isAnswer: false }, answer];
}

/** @typedef {ReturnType<typeof linesOf>[number]} CoachLine */
