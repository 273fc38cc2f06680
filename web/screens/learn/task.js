/** @import { ExerciseOptions, Goal, Rules, Shape } from "../../api/malpan.js" */
/** @import { Attempt, Task } from "../../components/exercise/task.js" */
/** @import { LessonData, StageName } from "../../services/lessons/lessons.js" */
import { knowsSquares } from "../../services/lessons/lessons.js";
import { t } from "./words.js";

const listOf = (text = "") => text.split(" ").filter(Boolean);

/** @param {string} move "e2e4" */
const endsOf = (move) => ({ from: move.slice(0, 2), to: move.slice(2, 4) });

/** @type {(text: string | undefined, colour: Shape["colour"]) => Shape[]} */
const arrowsOf = (text, colour) => listOf(text).map((move) => ({ ...endsOf(move), colour }));

/**
 * @param {LessonData} lesson
 * @returns {ExerciseOptions}
 */
export const optionsOf = ({ fen, rules, goal, solution, alternatives, stars }) => ({
  fen,
  rules: /** @type {Rules | undefined} */ (rules),
  goal: /** @type {Goal} */ (goal ?? (stars ? "stars" : "exact")),
  solution: listOf(solution),
  alternatives: listOf(alternatives),
  stars: listOf(stars),
});

/** @param {Attempt} attempt The result, if the move has ended the game. */
const endingOf = ({ after }) =>
  after.legalMoves.length === 0 && after.description ? [after.description] : [];

/**
 * @param {StageName} stage
 * @param {LessonData} lesson
 * @returns {Task}
 */
export function lessonTask(stage, lesson) {
  const options = optionsOf(lesson);
  const sentence = () => t(/** @type {Parameters<typeof t>[0]} */ (lesson.say));
  /** @param {Attempt} attempt */
  function whyNot({ reason }) {
    if (reason) return reason.plainText;
    return options.goal === "stars" ? t("starOutOfReach") : t("notAskedFor");
  }
  return {
    exercise: { ...options, plain: !knowsSquares(stage), seed: Date.now() },
    lastMove: lesson.lastMove ? endsOf(lesson.lastMove) : null,
    shapes: [...arrowsOf(lesson.threats, "red"), ...arrowsOf(lesson.arrows, "green")],
    hints: options.goal === "stars" ? ["move"] : ["piece", "move"],
    words: {
      asking: (done) => ({
        heading: done > 0 && options.solution?.length ? t("nowTake") : sentence(),
      }),
      wrong: (attempt) => ({ heading: whyNot(attempt), texts: [sentence()] }),
      solved: (attempt) => ({
        heading: t(options.goal === "game" ? "gameWon" : "lessonDone"),
        texts: endingOf(attempt),
      }),
      lost: () => ({ heading: t("gameLost") }),
    },
  };
}
