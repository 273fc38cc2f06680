/** @import { Coach } from "../../services/engine/coach.js" */
/** @import { Theme } from "../../services/puzzles/themes.js" */
/** @import { Attempt, Task } from "../exercise/task.js" */
import { language } from "../../services/i18n/catalogue.js";
import { t } from "../../services/puzzles/words.js";
import { textOf } from "../../services/review/plain-words.js";

/**
 * @param {Coach} coach
 * @param {object} puzzle
 * @param {string} puzzle.fen
 * @param {string[]} puzzle.solution
 * @param {Task["lastMove"]} puzzle.lastMove
 * @param {{ fen: string, moves: string[] }} [puzzle.line] From before the opponent's move.
 * @param {Theme[]} [puzzle.themes]
 * @returns {Task}
 */
export function puzzleTask(coach, { fen, solution, lastMove, line, themes = [] }) {
  const side = coach.createExercise({ fen, solution }).position().turn;
  /** @type {Record<string, ReturnType<Coach["explainSolution"]>>} By language. It can take 10 ms. */
  const ideas = {};
  const explain = () => {
    ideas[language()] ??= coach.explainSolution(
      line ? { ...line, skip: 1 } : { fen, moves: solution },
    );
    return ideas[language()];
  };
  /** @param {Attempt} attempt Another mate, or another win, has an idea of its own. */
  const endsAsWritten = ({ move }) => move.uci === solution.at(-1);

  return {
    exercise: { fen, solution },
    lastMove,
    hints: ["idea", "piece", "move"],
    words: {
      asking: (done) =>
        done > 0 ? { heading: t("keepGoing") } : { heading: t("findBest", { side }) },
      idea() {
        const names = themes.map((theme) => t(theme)).join(", ");
        if (names) return t("hintThemes", { themes: names });
        return t(explain().mate ? "hintMate" : "hintForcing");
      },
      wrong: ({ reason }) => ({ heading: t("notThat"), texts: reason ? [textOf(reason)] : [] }),
      solved: (attempt) => ({
        heading: t("solved"),
        texts: [endsAsWritten(attempt) ? textOf(explain()) : t("anotherWay")],
      }),
      shown: () => ({ heading: t("solutionShown"), texts: [textOf(explain())] }),
    },
    lines: () => [{ label: t("replay"), moves: solution }],
  };
}
