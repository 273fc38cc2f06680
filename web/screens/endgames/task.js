/** @import { Endgame } from "../../api/malpan.js" */
/** @import { Task } from "../../components/exercise/task.js" */
import { t } from "../../services/endgames/words.js";
import { textOf } from "../../services/review/plain-words.js";

/**
 * @param {Endgame & { moves: string[] }} exercise
 * @param {string} side The solver's.
 * @returns {Task}
 */
export function endgameTask(exercise, side) {
  const { goal } = exercise;
  return {
    exercise,
    hints: ["piece", "move"],
    waits: true,
    words: {
      asking: (done) => ({
        heading: t(`${goal}Task`, { side }),
        aside: done > 0 ? t("movesMade", { count: done }) : undefined,
      }),
      wrong: ({ reason }) => ({
        heading: t(goal === "draw" ? "throwsDraw" : "throwsWin"),
        texts: reason ? [textOf(reason)] : [],
      }),
      solved: () => ({ heading: t(`${goal}Done`) }),
      lost: () => ({
        heading: t(goal === "draw" ? "drawGone" : "winGone"),
        texts: [t("tryAnother")],
      }),
    },
  };
}
