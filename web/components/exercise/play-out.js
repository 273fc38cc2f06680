/** @import { Task } from "./task.js" */
import { t } from "../../services/endgames/words.js";
import { textOf } from "../../services/review/plain-words.js";

/**
 * A goal that is played out against the best defence.
 *
 * @param {"mate" | "win" | "draw"} goal
 * @param {string} side The solver's.
 * @param {() => string} whatNext Once it is lost.
 * @returns {Pick<Task, "words" | "waits">}
 */
export const playOutTask = (goal, side, whatNext) => ({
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
    lost: () => ({ heading: t(goal === "draw" ? "drawGone" : "winGone"), texts: [whatNext()] }),
  },
});
