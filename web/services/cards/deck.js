/** @import { Exercise, Schedule } from "../storage/cards.js" */
import { createEmptyCard, fsrs, Rating } from "ts-fsrs";
import { CARD_VERSION, CardStore, cardIdOf } from "../storage/cards.js";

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

/** The player's mistakes as cards, on a spaced-repetition schedule. */
export class Deck {
  store = CardStore.shared;

  /** Those that have not been discarded, the soonest due first. */
  cards() {
    return this.store.cards();
  }

  /**
   * A card that is there already stays as it is, even a discarded one.
   *
   * @param {Exercise[]} exercises
   * @param {number} [wait] Until they are due, in milliseconds.
   * @returns {Promise<number>} How many are new.
   */
  async add(exercises, wait = 0) {
    const updated = Date.now();
    const ids = exercises.map(cardIdOf);
    const added = await this.store.update(ids, (stored, place) => {
      // A millisecond apart, they come up in the order of the game.
      const schedule = asPlainData(createEmptyCard(updated + wait - exercises.length + place));
      const filing = { version: CARD_VERSION, id: ids[place], discarded: false, updated };
      return stored ?? { ...filing, ...exercises[place], schedule };
    });
    return added.length;
  }

  /**
   * @param {Exercise} exercise
   * @param {Showing} showing
   */
  grade(exercise, showing) {
    return this.store.update([cardIdOf(exercise)], (card) => {
      if (!card || card.discarded) return undefined;
      // The device's clock may have been put back.
      const updated = Math.max(Date.now(), card.schedule.last_review ?? 0);
      const scheduler = showing === "helped" ? withoutStep : withStep;
      const next = scheduler.next(card.schedule, updated, RATINGS[showing]).card;
      const started = card.schedule.reps === 0 && { version: CARD_VERSION, started: updated };
      return { ...card, ...started, schedule: asPlainData(next), updated };
    });
  }

  /**
   * @param {Exercise} exercise
   * @param {boolean} discarded
   */
  setDiscarded(exercise, discarded) {
    const updated = Date.now();
    const ids = [cardIdOf(exercise)];
    return this.store.update(ids, (card) => card && { ...card, discarded, updated });
  }
}
