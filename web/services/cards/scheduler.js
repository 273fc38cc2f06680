/** @import { Schedule } from "../storage/cards.js" */
import { createEmptyCard, fsrs, Rating } from "ts-fsrs";

/** @typedef {keyof typeof RATINGS} Showing How an exercise went. */
const RATINGS = /** @type {const} */ ({
  solved: Rating.Good,
  helped: Rating.Hard,
  failed: Rating.Again,
});

// A position that was solved a minute ago teaches nothing, so only a failed one soon comes back.
// With a learning step, Hard would repeat that step for ever.
const withStep = fsrs({ learning_steps: ["10m"], relearning_steps: ["10m"] });
const withoutStep = fsrs({ learning_steps: [], relearning_steps: [] });

/**
 * @param {import("ts-fsrs").Card} card
 * @returns {Schedule}
 */
const asPlainData = (card) => ({
  ...card,
  due: card.due.getTime(),
  last_review: card.last_review?.getTime(),
});

/** @param {number} due */
export const newSchedule = (due) => asPlainData(createEmptyCard(due));

/**
 * @param {Schedule} schedule
 * @param {Showing} showing
 */
export function scheduleAfter(schedule, showing) {
  // The device's clock may have been put back.
  const time = Math.max(Date.now(), schedule.last_review ?? 0);
  const scheduler = showing === "helped" ? withoutStep : withStep;
  return {
    ...asPlainData(scheduler.next(schedule, time, RATINGS[showing]).card),
    last_review: time,
  };
}
