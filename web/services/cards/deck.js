/** @import { Exercise } from "../storage/cards.js" */
/** @import { Showing } from "./scheduler.js" */
import { CARD_VERSION, CardStore, cardIdOf } from "../storage/cards.js";
import { newSchedule, scheduleAfter } from "./scheduler.js";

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
      const schedule = newSchedule(updated + wait - exercises.length + place);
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
      const schedule = scheduleAfter(card.schedule, showing);
      const updated = schedule.last_review;
      const started = card.schedule.reps === 0 && { version: CARD_VERSION, started: updated };
      return { ...card, ...started, schedule, updated };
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
