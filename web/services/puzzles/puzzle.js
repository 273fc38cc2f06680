/** @import { Coach } from "../engine/coach.js" */
/** @import { Progress } from "../progress/progress.js" */
/** @import { PackedPuzzle } from "./pack.js" */
import { MINUTE } from "../base/time.js";
import { Deck } from "../cards/deck.js";
import { orFailure } from "../storage/failure.js";
import { PUZZLE } from "../storage/progress.js";

/** @typedef {ReturnType<typeof openPuzzle>} OpenPuzzle */

/** As a card does after a wrong try. */
const RETURNS_AFTER = 10 * MINUTE;

/**
 * Its `line` begins with the opponent's move, and `fen` is the position after that.
 *
 * @param {Coach} coach
 * @param {PackedPuzzle} puzzle
 */
export function openPuzzle(coach, puzzle) {
  const line = coach.unpackPuzzle(puzzle.packed);
  const [first, ...solution] = line.moves;
  const before = coach.createExercise({ fen: line.fen, solution: line.moves });
  const { fen, turn, lastMove } = before.position(first);
  return { ...puzzle, line, fen, turn, lastMove, solution };
}

/**
 * @param {Progress} progress
 * @param {PackedPuzzle} puzzle
 * @param {0 | 0.5 | 1 | null} score Null if it is only not to come again.
 */
export function recordPuzzle(progress, { id, rating, themes }, score) {
  const { start, isProvisional } = progress.rating;
  return progress.record({
    id: PUZZLE + id,
    rating,
    themes,
    score,
    ...(start && isProvisional && { start }),
  });
}

/** @param {OpenPuzzle} puzzle */
export function keepAsCard({ id, fen, solution, lastMove }) {
  const card = {
    rules: /** @type {const} */ ("standard"),
    fen,
    move: solution[0],
    saved: "",
    kind: null,
    motif: null,
    lastMove: lastMove && { from: lastMove.from, to: lastMove.to },
    game: "",
    puzzle: { id, solution },
  };
  return orFailure(new Deck().add([card], RETURNS_AFTER));
}
