/** @import { Context } from "../../services/context.js" */
/** @import { OpeningCard } from "../../services/repertoire/cards.js" */
/** @import { Card } from "../../services/storage/cards.js" */
import { watchCards } from "../../services/cards/due.js";
import { isDone, nextStage, PATH, stageBeforeTraining } from "../../services/lessons/lessons.js";
import { Progress } from "../../services/progress/progress.js";
import { cardsAmong } from "../../services/repertoire/cards.js";
import { noteDepartures } from "../../services/repertoire/departures.js";
import { supplyCards } from "../../services/report/new-cards.js";
import { orFailure, StorageError } from "../../services/storage/failure.js";
import { RepertoireStore } from "../../services/storage/repertoire.js";
import { Today } from "../../services/today/today.js";

const WAYS = /** @type {const} */ ([
  "today",
  "puzzles",
  "practice",
  "repertoire",
  "learn",
  "endgames",
  "sets",
]);

/** The ways to train, and where the player stands in each. */
export class TrainController {
  /**
   * Null until it has been read.
   *
   * @type {{ total: number, due: number, cards: Card[] } | null}
   */
  deck = null;
  /** @type {OpeningCard[] | null} The same. */
  openings = null;
  /** @type {(typeof WAYS)[number][]} What is advised comes first, after Today. */
  order = [];
  progress;
  today;
  #context;
  #redraw;
  #stopWatching = () => {};

  /** @param {Context} context */
  constructor(context) {
    const { redraw, tab } = context;
    this.#context = context;
    this.today = Today.of(context);
    this.#redraw = redraw;
    this.progress = Progress.of(redraw);
    // A stage may have been done in another tab.
    tab.on("focus", redraw);
  }

  get lessons() {
    return { done: PATH.filter(isDone).length, next: nextStage() };
  }

  /**
   * What to do first. Whoever has cards or a rating, and has finished no stage, knows the rules.
   *
   * @returns {(typeof WAYS)[number]}
   */
  get advice() {
    const { done, next } = this.lessons;
    if (stageBeforeTraining(this.progress)) return "learn";
    if (this.deck?.due) return "practice";
    const knowsRules = Boolean(this.deck?.total) || this.progress.rating.overall.count > 0;
    return next && (done > 0 || !knowsRules) ? "learn" : "puzzles";
  }

  enter() {
    this.today.read();
    orFailure(supplyCards(this.#context));
    this.#readOpenings();
    this.#stopWatching();
    this.#stopWatching = watchCards(async (deck) => {
      this.deck = deck;
      await this.progress.ready;
      // Once a visit, so that nothing moves under the player's hand.
      if (this.deck && this.order.length === 0) {
        const first = stageBeforeTraining(this.progress) ? "learn" : "today";
        this.order = [...new Set(/** @type {const} */ ([first, "today", this.advice, ...WAYS]))];
      }
      this.#redraw();
    });
  }

  leave() {
    this.#stopWatching();
    [this.deck, this.order] = [null, []];
  }

  async #readOpenings() {
    const read = async () => {
      const stored = await orFailure(RepertoireStore.shared.positions());
      if (!(stored instanceof StorageError)) this.openings = cardsAmong(stored);
      this.#redraw();
    };
    await read();
    if (!this.openings?.length) return;
    await orFailure(noteDepartures(this.#context));
    await read();
  }
}
