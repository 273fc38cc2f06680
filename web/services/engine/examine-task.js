/** @import { Rules } from "../../api/malpan.js" */
/** @import { setCalls, Unworded } from "../../api/set-exercises.js" */

/** @typedef {Unworded | { rules: Rules, fen: string }} ExamineTask An exercise, or a position alone. */

/**
 * What a teacher's screens leave to a worker: an exercise's flaws, or a position's solution.
 *
 * @param {ReturnType<typeof setCalls>} engine
 * @param {ExamineTask} task
 * @param {() => void} [onProgress]
 */
export const runExamineTask = (engine, task, onProgress) =>
  "goal" in task ? engine.flawsOf(task, onProgress) : engine.proposeSolution(task, onProgress);
