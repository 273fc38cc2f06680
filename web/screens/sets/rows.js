/** @import { Malpan, TreePosition } from "../../api/malpan.js" */
/** @import { SetExercise } from "../../services/sets/set.js" */
import { catchEngineError } from "../../services/base/engine-error.js";
import { moveOf, movesOf, numbered } from "../../services/games/line.js";
import { keyOf } from "../../services/sets/set.js";

/**
 * @typedef {object} Row An exercise as its set lists it.
 * @property {string} key
 * @property {SetExercise} exercise
 * @property {TreePosition["pieces"]} pieces
 * @property {string} solution
 * @property {string} alternatives
 * @property {string} [damage] Why the engine refuses it.
 */

/** @type {(malpan: Malpan, exercise: SetExercise, check: (exercise: SetExercise) => unknown) => Row} */
export function rowOf(malpan, exercise, check) {
  const { rules, fen, solution, alternatives } = exercise;
  /** @type {Row} */
  const row = { key: keyOf(exercise), exercise, pieces: {}, solution: "", alternatives: "" };
  row.damage = catchEngineError(() => {
    check(exercise);
    row.pieces = malpan.setUp({ rules, fen }).pieces;
    row.solution = movesOf(malpan, { rules, fen, moves: solution }).map(numbered).join(" ");
    row.alternatives = alternatives
      .map((move) => numbered(moveOf(malpan, exercise, move)))
      .join(", ");
  })?.message;
  return row;
}
