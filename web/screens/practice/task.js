/** @import { Review, ReviewedMove } from "../../api/malpan.js" */
/** @import { Task, Verdict } from "../../components/exercise/task.js" */
/** @import { Context } from "../../services/context.js" */
/** @import { Coach } from "../../services/engine/coach.js" */
/** @import { Exercise } from "../../services/storage/cards.js" */
import { moveOf } from "../../services/games/line.js";
import { textOf } from "../../services/review/plain-words.js";
import { answerTo, givesAnswerAway, linesOf } from "../../services/review/verdict.js";
import { t as verdictWords } from "../../services/review/words.js";
import { t } from "./words.js";

/**
 * @param {ReviewedMove} tried
 * @param {boolean} isRight
 * @returns {Verdict}
 */
const verdictOn = ({ reason }, isRight) => ({
  verdict: isRight ? "solved" : "wrong",
  reason: givesAnswerAway(reason) ? null : reason,
});

/**
 * @param {Context["worker"]} worker
 * @param {Pick<Exercise, "rules" | "fen" | "move">} tried
 * @param {AbortSignal} signal
 * @returns {Promise<Verdict | null>}
 */
const judgeBySearch = (worker, { rules, fen, move }, signal) =>
  new Promise((resolve) => {
    signal.addEventListener("abort", () => {
      worker.want(null);
      resolve(null);
    });
    worker.want({
      task: { review: { rules, fen, moves: [move] } },
      onResult: (/** @type {Review} */ { moves: [tried] }) =>
        resolve(verdictOn(tried, tried.goodEnough)),
      onFailure: () => resolve(null),
    });
  });

/** @param {ReviewedMove} mistake What is at stake, without the answer. */
function stakeOf({ reason }) {
  if (!givesAnswerAway(reason)) return reason ? textOf(reason) : t("lookForBetter");
  if (reason?.kind === "missed-draw") return t("lookForDraw");
  return t(reason?.kind === "missed-mate" ? "lookForMate" : "lookForGain");
}

/**
 * To do better than a mistake. Throws if the engine cannot read it.
 *
 * @param {Pick<Context, "malpan" | "worker">} context
 * @param {Coach} coach
 * @param {Exercise} exercise
 * @returns {Task}
 */
export function mistakeTask({ malpan, worker }, coach, exercise) {
  const { rules, fen, move, saved, lastMove, game } = exercise;
  // Read afresh each time, it is in the language of the moment.
  const mistake = () => coach.review({ rules, fen, moves: [move], saved: [saved] }).moves[0];

  const [played, best] = [move, mistake().best].map((each) => moveOf(malpan, exercise, each));

  const why = () => {
    const { reason } = mistake();
    return reason ? [textOf(reason)] : [];
  };

  return {
    rules,
    fen,
    lastMove,
    shapes: [{ from: played.from, to: played.to, colour: "red" }],
    answer: answerTo(mistake()),
    hints: ["idea", "piece"],

    judge({ uci }, signal) {
      if (uci === move) return verdictOn(mistake(), false);
      if (uci === best.uci) return { verdict: "solved", reason: null };
      return judgeBySearch(worker, { rules, fen, move: uci }, signal);
    },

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
