// What the coach says.

import { scoreOf } from "../../services/games/glyphs.js";
import { RESULT_SIGNS } from "../../services/games/result.js";
/** @import { Review } from "../../api/malpan.js" */
/** @import { ReviewedGame } from "../../services/review/reviewed-game.js" */
/** @import { Saying } from "../../services/review/saying.js" */
/** @import { CoachLine } from "../../services/review/verdict.js" */
/** @import { Cursor } from "./cursor.js" */
/** @import { Subject } from "./subject.js" */
import { textOf, wantsPlainWords } from "../../services/review/plain-words.js";
import { givesAnswerAway, isGreat, linesOf } from "../../services/review/verdict.js";
import { t as verdictWords } from "../../services/review/words.js";
import { t } from "./words.js";

/** @param {number | null} accuracy */
export const percentOf = (accuracy) =>
  accuracy === null ? "–" : t("percent", { figure: Math.round(accuracy) });

/** @param {Review} review */
export const newsOf = ({ accuracy }) =>
  t("reviewed", { white: percentOf(accuracy.white), black: percentOf(accuracy.black) });

/** @param {Subject} subject */
export function obstacleOf({ obstacle, refusal }) {
  if (!obstacle) return null;
  const keys = /** @type {const} */ ({
    unnamed: "chooseGame",
    gone: "gameGone",
    deleted: "gameDeleted",
    damaged: "gameUnreadable",
    refused: "cannotOpen",
    unreadable: "storageUnreadable",
    empty: "gameEmpty",
  });
  const isDamaged = obstacle === "damaged" || obstacle === "refused";
  return {
    heading: t(isDamaged ? "damagedGame" : "nothingToReview"),
    texts: [t(keys[obstacle], { reason: refusal })],
  };
}

/**
 * @param {Subject} subject A game that has no review on show.
 * @param {{ start: () => void, cancel: () => void }} actions
 * @returns {Saying}
 */
export function sayingBeforeReview(
  { game, isWaiting, isUnderReview, isUnread },
  { start, cancel },
) {
  if (isWaiting && game?.record.review) return { heading: t("opening") };
  if (isWaiting || isUnderReview) {
    const offers = [{ label: t("cancel"), act: cancel }];
    return { heading: t("reviewing"), texts: [t("goesOn")], offers };
  }
  return {
    heading: t(isUnread ? "unread" : "notReviewed"),
    texts: [t("summaryToCome")],
    offers: [{ label: t(isUnread ? "tryAgain" : "startReview"), act: start, main: true }],
  };
}

/**
 * @param {ReviewedGame} game
 * @returns {Saying}
 */
export function sayingOfGame(game) {
  const count = game.errors().length;
  const aside = RESULT_SIGNS[game.record.summary.result];
  const text = t(count === 0 ? "flawless" : "howToReview");
  const texts = [game.review?.deep ? `${t("isDeep")} ${text}` : text];
  return { heading: count === 0 ? t("nothingToLearn") : t("toLearn", { count }), aside, texts };
}

/**
 * @param {() => void} cancel
 * @returns {Saying}
 */
export const sayingWhileDeepening = (cancel) => ({
  heading: t("deepening"),
  texts: [t("deepeningDetail")],
  offers: [{ label: t("cancel"), act: cancel }],
});

/**
 * The better move is kept back until it is asked for, and a retry is offered first.
 *
 * @param {Cursor} cursor At a reviewed move.
 * @param {{ retry: () => void, showLine: (line: CoachLine) => void }} actions
 * @returns {Saying}
 */
export function sayingOfMove({ game, ply, answer }, { retry, showLine }) {
  const reviewed = /** @type {Review} */ (game.review).moves[ply - 1];
  const { move, best, judgement, reason, advice, praise, book, score } = reviewed;
  const unmarked = book
    ? "bookMove"
    : isGreat(reviewed)
      ? "greatMove"
      : move === best
        ? "bestMove"
        : "fairMove";
  const heading = t("judged", { move: game.nameAt(ply - 1), verdict: t(judgement ?? unmarked) });
  const aside = wantsPlainWords() || ("mate" in score && score.mate === 0) ? "" : scoreOf(score);
  if (!judgement) {
    const isRight = move === best && !book;
    return {
      heading,
      aside,
      judgement: isRight ? "right" : null,
      texts: praise ? [praise.text] : [],
    };
  }

  const missed = givesAnswerAway(reason);
  const texts = reason && (answer || !missed) ? [textOf(reason)] : [];
  if (answer && advice && !missed) texts.push(textOf(advice));
  if (texts.length === 0)
    texts.push(
      missed
        ? t("chanceMissed", { kind: reason?.kind.slice("missed-".length) ?? "" })
        : verdictWords("betterExists"),
    );
  const offers = [
    { label: t("retry"), act: retry, main: !answer },
    ...linesOf(reviewed).map((line) => ({ label: line.label, act: () => showLine(line) })),
  ];
  // One paragraph takes less of a phone's room than two.
  return { heading, aside, judgement, texts: [texts.join(" ")], offers };
}
