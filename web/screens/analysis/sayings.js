// What the coach says on the analysis board.

/** @import { PlayedMove, ReviewedMove, TreePosition } from "../../api/malpan.js" */
/** @import { LikelyMove, Threat } from "../../services/engine/question-task.js" */
import { scoreOf } from "../../services/games/glyphs.js";
import { numbered } from "../../services/games/line.js";
import { textOf } from "../../services/review/plain-words.js";
import { givesAnswerAway, isGreat } from "../../services/review/verdict.js";
import { t } from "./words.js";

/** @param {ReviewedMove} reviewed */
function unmarkedAs(reviewed) {
  if (reviewed.book) return "bookMove";
  if (isGreat(reviewed)) return "greatMove";
  return reviewed.move === reviewed.best ? "bestMove" : "fairMove";
}

/**
 * @param {ReviewedMove} reviewed
 * @param {PlayedMove} move
 */
export function remarkOn(reviewed, move) {
  const { judgement, reason, advice, praise } = reviewed;
  // What was missed names the better move itself.
  const told = [reason, !givesAnswerAway(reason) && advice].flatMap((each) =>
    each ? textOf(each) : [],
  );
  return {
    judgement,
    heading: t("judged", { move: numbered(move), verdict: t(judgement ?? unmarkedAs(reviewed)) }),
    text: judgement ? told.join(" ") : (praise?.text ?? ""),
  };
}

/**
 * @param {TreePosition} position
 * @param {Threat | null | undefined} threat
 * @returns {string} "" while it is being looked for.
 */
export function describeThreat({ check, legalMoves }, threat) {
  if (legalMoves.length === 0) return t("noLines");
  if (check) return t("threatInCheck");
  if (!threat) return threat === null ? t("noThreat") : "";
  const { move, direct, text } = threat;
  const values = { side: move.side, move: move.san };
  if (!direct) return `${t("noThreat")} ${t("freeMove", values)}`;
  return text ? `${t("threatens", values)} ${text}` : t("threatensMove", values);
}

/** @param {LikelyMove} likely */
export function describeLikely({ move, probability, judgement, score }) {
  const parts = [t("playedBy", { move: move.san, share: percentOf(probability) }), scoreOf(score)];
  return [...parts, ...(judgement ? [t(judgement)] : [])].join(", ");
}

/** @param {number} probability */
export const percentOf = (probability) => Math.round(100 * probability);
