/** @import { Endgame } from "../../api/malpan.js" */
/** @import { Task } from "../../components/exercise/task.js" */
import { playOutTask } from "../../components/exercise/play-out.js";
import { t } from "../../services/endgames/words.js";

/**
 * @param {Endgame & { moves: string[] }} exercise
 * @param {string} side The solver's.
 * @returns {Task}
 */
export const endgameTask = (exercise, side) => ({
  ...playOutTask(exercise.goal, side, () => t("tryAnother")),
  exercise,
  hints: ["piece", "move"],
});
