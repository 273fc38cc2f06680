/** @import { Card } from "../../services/storage/cards.js" */
import { whenOf } from "../../services/cards/overview.js";
import { t as cardWords } from "../../services/cards/words.js";
import { isDue } from "../../services/storage/cards.js";
import { t } from "./words.js";

/** @typedef {"loading" | "offline" | "unmarked" | "empty" | "skipped" | "done"} Rest Why no exercise is on show. */

/**
 * @param {Card[]} cards When none is waiting.
 * @returns {Rest}
 */
export function restOf([first]) {
  if (!first) return "empty";
  return isDue(first) ? "skipped" : "done";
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
    return [t("onlySkipped"), t("skippedCount", { count: cards.filter(isDue).length })];
  }
  return [cardWords("nothingDue"), cardWords("nextDue", { when: whenOf(cards[0].schedule.due) })];
}
