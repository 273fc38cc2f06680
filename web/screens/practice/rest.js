/** @import { Card } from "../../services/storage/cards.js" */
import { describeWait } from "../../services/cards/overview.js";
import { queueOf } from "../../services/cards/queue.js";
import { t as cardWords } from "../../services/cards/words.js";
import { t } from "./words.js";

/** @typedef {"loading" | "offline" | "unmarked" | "empty" | "skipped" | "done"} Rest Why no exercise is on show. */

/**
 * @param {Card[]} cards When none is waiting.
 * @returns {Rest}
 */
export function restOf(cards) {
  if (cards.length === 0) return "empty";
  return queueOf(cards).due.length > 0 ? "skipped" : "done";
}

/**
 * @param {Exclude<Rest, "loading">} rest
 * @param {Card[]} cards
 * @returns {[heading: string, text: string]}
 */
export function wordsOfRest(rest, cards) {
  if (rest === "offline") return [t("coachMissing"), t("cardsAreSafe")];
  if (rest === "unmarked") return [t("nothingToRetry"), t("nothingToRetryText")];
  if (rest === "empty") return [t("noCards"), t("howToGetCards")];
  if (rest === "skipped") {
    return [t("onlySkipped"), t("skippedCount", { count: queueOf(cards).due.length })];
  }
  return [cardWords("nothingDue"), describeWait(cards)];
}
