/** @import { Context } from "../../services/context.js" */
/** @import { OpeningCard } from "../../services/repertoire/cards.js" */
/** @import { Card } from "../../services/storage/cards.js" */
/** @import { Homework } from "../../services/storage/homework.js" */
import { watchCards } from "../../services/cards/due.js";
import { latestImported } from "../../services/explorer/own-rating.js";
import { isDone, nextStage, PATH, stageBeforeTraining } from "../../services/lessons/lessons.js";
import { Progress } from "../../services/progress/progress.js";
import { startFromOwnGames } from "../../services/puzzles/start.js";
import { cardsAmong } from "../../services/repertoire/cards.js";
import { noteDepartures } from "../../services/repertoire/departures.js";
import { supplyCards } from "../../services/report/new-cards.js";
import { orFailure, StorageError } from "../../services/storage/failure.js";
import { HomeworkStore, progressOf } from "../../services/storage/homework.js";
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
  /** @type {Homework | undefined} The latest that is neither finished nor handed in. */
  homework;
  progress;
  today;
  #context;
  #hasOwnGames = false;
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
   * What to do first. Whoever has cards, a rating or imported games, and has finished no stage, knows the rules.
   *
   * @returns {(typeof WAYS)[number]}
   */
  get advice() {
    const { done, next } = this.lessons;
    if (stageBeforeTraining(this.progress)) return "learn";
    if (this.deck?.due) return "practice";
    const knowsRules =
      this.#hasOwnGames || Boolean(this.deck?.total) || this.progress.rating.overall.count > 0;
    return next && (done > 0 || !knowsRules) ? "learn" : "puzzles";
  }

  enter() {
    this.today.read();
    orFailure(supplyCards(this.#context));
    this.#readOpenings();
    startFromOwnGames(this.#context, this.progress);
    const known = Promise.all([this.progress.ready, this.#readHomework(), this.#readOwnGames()]);
    this.#stopWatching();
    this.#stopWatching = watchCards(async (deck) => {
      this.deck = deck;
      await known;
      // Once a visit, so that nothing moves under the player's hand.
      if (this.deck && this.order.length === 0) {
        const first = stageBeforeTraining(this.progress) ? "learn" : "today";
        const homework = this.homework ? /** @type {const} */ (["sets"]) : [];
        this.order = [
          ...new Set(/** @type {const} */ ([...homework, first, "today", this.advice, ...WAYS])),
        ];
      }
      this.#redraw();
    });
  }

  leave() {
    this.#stopWatching();
    [this.deck, this.order] = [null, []];
  }

  async #readHomework() {
    const stored = await orFailure(HomeworkStore.shared.values());
    const open = (stored instanceof StorageError ? [] : stored).filter((each) => {
      const { done, total } = progressOf(each);
      return done < total && !each.name;
    });
    this.homework = open.sort((a, b) => b.updated - a.updated)[0];
  }

  async #readOwnGames() {
    this.#hasOwnGames = (await latestImported(this.#context.library)).length > 0;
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
