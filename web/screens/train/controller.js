/** @import { Context } from "../../services/context.js" */
/** @import { Card } from "../../services/storage/cards.js" */
import { watchCards } from "../../services/cards/due.js";
import { lessonProgress } from "../../services/lessons/progress.js";

/** The ways to train, and where the player stands in each. */
export class TrainController {
  /**
   * Null until it has been read.
   *
   * @type {{ total: number, due: number, cards: Card[] } | null}
   */
  deck = null;
  #redraw;
  #stopWatching = () => {};

  /** @param {Context} context */
  constructor({ redraw, tab }) {
    this.#redraw = redraw;
    // A lesson may have been done in another tab.
    tab.on("focus", redraw);
  }

  get lessons() {
    return lessonProgress();
  }

  /** What to do first. Whoever has cards and has begun no lesson knows the rules. */
  get advice() {
    const { done, next } = this.lessons;
    if (this.deck?.due) return "practice";
    return next && (done.length > 0 || !this.deck?.total) ? "learn" : "play";
  }

  enter() {
    this.#stopWatching();
    this.#stopWatching = watchCards((deck) => {
      this.deck = deck;
      this.#redraw();
    });
  }

  leave() {
    this.#stopWatching();
    this.deck = null;
  }
}
