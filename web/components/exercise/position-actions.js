/** @import { Context } from "../../services/context.js" */
/** @import { Changes } from "../actions/position-actions.js" */
/** @import { ExerciseController } from "./controller.js" */
import { addressOf } from "../../services/base/address.js";
import { lineActions } from "../actions/line-actions.js";

/**
 * @typedef {Partial<Parameters<typeof lineActions>[1]> & { changes?: Changes }} OwnPosition
 *   Where a screen differs from the rule.
 */

/**
 * They are of the exercise's first position, with the solution or the moves played after it. A game
 * goes on from the position on show, unless that ends it.
 *
 * @param {ExerciseController} exercise
 * @param {OwnPosition} [own]
 */
export function exerciseActions(exercise, { changes, ...own } = {}) {
  const context = /** @type {Context} */ (exercise.context);
  const { solution: line, solver } = exercise;
  const { rules, fen } = line;
  const shown = exercise.board();
  const from = shown.legalMoves?.length ? shown.fen : fen;
  const playOn = () => context.go(addressOf("play", { new: true, rules, fen: from, as: solver }));
  const position = { rules, fen, line, ply: 0, bottom: shown.bottom, canMove: true };
  return lineActions(
    context,
    { ...position, isLocked: !exercise.isOver, ...own },
    { flip: { act: () => exercise.flip() }, playFromHere: { act: playOn }, ...changes },
  );
}
