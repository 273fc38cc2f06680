/** @import { Malpan, PlayedMove } from "../../api/malpan.js" */
/** @import { Attempt, Task } from "../../components/exercise/task.js" */
/** @import { Lesson } from "../../services/lessons/lessons.js" */
import { t } from "./words.js";

/**
 * @param {Malpan} malpan
 * @param {Lesson} lesson
 * @param {PlayedMove} played
 */
function meetsGoal(malpan, { rules = "standard", fen, move, goal }, played) {
  if (goal !== "win") return goal === "any" || move.startsWith(played.from + played.to);
  const game = malpan.createGame();
  game.start({ rules, fen });
  game.move(played.uci);
  const { outcome } = game.snapshot();
  game.dispose();
  return outcome?.winner === played.side;
}

/** @param {Attempt} attempt The result, if the move has ended the game. */
const endingOf = ({ after }) => (after.legalMoves.length === 0 ? [after.description] : []);

/**
 * @param {Malpan} malpan
 * @param {Lesson} lesson
 * @param {{ isLast: boolean }} place
 * @returns {Task}
 */
export function lessonTask(malpan, lesson, { isLast }) {
  const { name, rules = "standard", fen, move } = lesson;
  return {
    rules,
    fen,
    answer: [move],
    hints: ["move"],
    judge: (played) => ({
      verdict: meetsGoal(malpan, lesson, played) ? "solved" : "wrong",
      reason: null,
    }),
    words: {
      asking: () => ({ heading: t(`${name}Task`) }),
      wrong: (attempt) => ({
        heading: t("lessonMissed"),
        texts: [...endingOf(attempt), t(`${name}Task`)],
      }),
      solved: (attempt) => ({
        heading: t("lessonDone"),
        texts: [...endingOf(attempt), t(isLast ? "nowPlay" : "pressNext")],
      }),
      shown: () => ({ heading: t("lessonShown"), texts: [t("nowYou")] }),
    },
  };
}
