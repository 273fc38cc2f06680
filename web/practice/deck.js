/** @import { Card, Exercise, Schedule } from "../storage/cards.js" */
import { createEmptyCard, fsrs, Rating } from "ts-fsrs";
import { CARD_VERSION, CardStore, cardIdOf, isCard } from "../storage/cards.js";

/** @typedef {keyof typeof RATINGS} Showing How an exercise went. */
const RATINGS = /** @type {const} */ ({
  solved: Rating.Good,
  helped: Rating.Hard,
  failed: Rating.Again,
});

// A position that was solved a minute ago teaches nothing, so only a failed one soon comes back.
const scheduler = fsrs({ learning_steps: ["10m"], relearning_steps: ["10m"] });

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
  store = new CardStore();

  /** Those that have not been discarded, the soonest due first. */
  async cards() {
    const cards = (await this.store.everything()).filter(isCard).filter((card) => !card.discarded);
    return cards.sort((a, b) => a.schedule.due - b.schedule.due);
  }

  /**
   * A card that is there already stays as it is, even a discarded one.
   *
   * @param {Exercise[]} exercises
   * @returns {Promise<number>} How many are new.
   */
  async add(exercises) {
    const now = Date.now();
    const added = exercises.map((exercise, place) => {
      const id = cardIdOf(exercise);
      // A millisecond apart, they come up in the order of the game.
      const schedule = asPlainData(createEmptyCard(now - exercises.length + place));
      const card = {
        version: CARD_VERSION,
        id,
        ...exercise,
        schedule,
        discarded: false,
        updated: now,
      };
      return this.store.update(id, (stored) => (stored ? undefined : card));
    });
    return (await Promise.all(added)).filter(Boolean).length;
  }

  /**
   * @param {Exercise} exercise
   * @param {Showing} showing
   * @returns {Promise<Card | undefined>} Its card, if it has one.
   */
  grade(exercise, showing) {
    return this.store.update(cardIdOf(exercise), (card) => {
      if (!card || card.discarded) return undefined;
      // The device's clock may have been put back.
      const updated = Math.max(Date.now(), card.schedule.last_review ?? 0);
      const next = scheduler.next(card.schedule, updated, RATINGS[showing]).card;
      return { ...card, schedule: asPlainData(next), updated };
    });
  }

  /**
   * @param {Exercise} exercise
   * @param {boolean} discarded
   */
  setDiscarded(exercise, discarded) {
    const updated = Date.now();
    return this.store.update(cardIdOf(exercise), (card) => card && { ...card, discarded, updated });
  }

  /** @param {Card} card From a backup. Of two versions, the one that changed last is kept. */
  restore(card) {
    return this.store.update(card.id, (stored) =>
      stored && stored.updated >= card.updated ? undefined : card,
    );
  }
}
