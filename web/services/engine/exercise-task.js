/** @import { Exercise, ExerciseOptions } from "../../api/malpan.js" */

/** @typedef {{ options: ExerciseOptions, move?: string }} ExerciseTask With no move, it asks for the answer. */

/**
 * What an exercise leaves to a worker, because it takes a search.
 *
 * @param {{ createExercise: (options: ExerciseOptions) => Exercise }} engine
 * @param {ExerciseTask} task
 * @param {() => void} [onProgress]
 */
export function runExerciseTask(engine, { options, move }, onProgress) {
  const exercise = engine.createExercise({ ...options, onProgress });
  return move ? { ...exercise.attempt(move), moves: exercise.moves() } : exercise.answer();
}
