/** @import { ReviewedMove } from "../../api/malpan.js" */
/** @import { Task } from "../../components/exercise/task.js" */
/** @import { Context } from "../../services/context.js" */
/** @import { Coach } from "../../services/engine/coach.js" */
/** @import { Exercise } from "../../services/storage/cards.js" */
import { moveOf } from "../../services/games/line.js";
import { textOf } from "../../services/review/plain-words.js";
import { answerTo, givesAnswerAway, linesOf } from "../../services/review/verdict.js";
import { t as verdictWords } from "../../services/review/words.js";
import { t } from "./words.js";

/** @param {ReviewedMove} mistake What is at stake, without the answer. */
function stakeOf({ reason }) {
  if (!givesAnswerAway(reason)) return reason ? textOf(reason) : t("lookForBetter");
  if (reason?.kind === "missed-draw") return t("lookForDraw");
  return t(reason?.kind === "missed-mate" ? "lookForMate" : "lookForGain");
}

/**
 * To do better than a mistake. Throws if the engine cannot read it.
 *
 * @param {Pick<Context, "malpan">} context
 * @param {Coach} coach
 * @param {Exercise} exercise
 * @returns {Task}
 */
export function mistakeTask({ malpan }, coach, exercise) {
  const { rules, fen, move, saved, lastMove, game } = exercise;
  // Read afresh each time, it is in the language of the moment.
  const mistake = () => coach.review({ rules, fen, moves: [move], saved: [saved] }).moves[0];

  const [played, best] = [move, mistake().best].map((each) => moveOf(malpan, exercise, each));

  const why = () => {
    const { reason } = mistake();
    if (!reason) return [];
    const text = textOf(reason);
    // Plain words name no move, so they would seem to be about the best one.
    return [text === reason.text ? text : t("aboutMistake", { why: text })];
  };

  return {
    exercise: {
      rules,
      fen,
      goal: "improve",
      solution: answerTo(mistake()),
      mistake: { move, saved },
    },
    lastMove,
    shapes: [{ from: played.from, to: played.to, colour: "red" }],
    hints: ["idea", "piece"],

    words: {
      asking: () => ({
        heading: t("findBetter", { side: played.side }),
        texts: [t("wasPlayed", { move: played.san, game })],
      }),
      idea: () => stakeOf(mistake()),
      wrong: (tried) => ({
        heading: t(tried.move.uci === move ? "sameAgain" : "notThat", { move: tried.move.san }),
        texts: [tried.reason ? textOf(tried.reason) : verdictWords("betterExists")],
      }),
      solved: ({ move: { uci, san } }) => ({
        heading: t(uci === best.uci ? "rightAndBest" : "rightToo", { move: san, best: best.san }),
        texts: why(),
      }),
      shown: () => ({ heading: verdictWords("bestWas", { best: best.san }), texts: why() }),
    },

    lines: () => linesOf(mistake()),
  };
}
