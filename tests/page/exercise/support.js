import { PAUSE } from "../../../web/components/exercise/controller.js";
import { settle } from "../context.js";

/** With the worker doing its part. */
export async function tryMove({ worker }, exercise, move) {
  const trying = exercise.attempt(move);
  if (worker.job) worker.finish();
  await trying;
}

/** The move that the last hint shows. */
export async function hintedMove({ worker }, exercise) {
  while (exercise.hasHint) {
    const hinting = exercise.hint();
    if (worker.job) worker.finish();
    await hinting;
  }
  const { hint, legalMoves } = exercise.board();
  const move = hint.from + hint.to;
  return legalMoves.includes(move) ? move : `${move}q`;
}

/** Plays the solver's moves of a line. `t` has mock timers. */
export async function playSolution(t, context, exercise, solution) {
  for (const move of solution.filter((_, ply) => ply % 2 === 0)) {
    await tryMove(context, exercise, move);
    if (!exercise.isOver) t.mock.timers.tick(PAUSE);
  }
  await settle();
}
