/** @import { Review } from "../../api/malpan.js" */
/** @import { Context } from "../context.js" */
/** @import { Coach } from "../engine/coach.js" */
/** @import { GameRecord } from "../storage/record.js" */
import { SIDES } from "../base/sides.js";
import { Deck } from "../cards/deck.js";
import { orFailure, StorageError } from "../storage/failure.js";
import { saveTabState, tabState } from "../storage/tab-state.js";
import { hasKeptMoves, ReviewedGame } from "./reviewed-game.js";
import { reviseCards } from "./revision.js";
import { storeReview } from "./store-review.js";

/**
 * @typedef {{ game: ReviewedGame, coach: Coach, deep: boolean }} Job
 *
 * @typedef {object} Listeners
 * @property {(game: ReviewedGame) => void} onDone The game is theirs only during the call.
 * @property {() => void} onFailure
 */

/** The games whose deep review this tab has begun and not ended. */
const deepReviews = () => [tabState().deepReviews ?? []].flat();

/**
 * Reviews games in a worker of its own, stores each review, and makes cards of the player's errors.
 * The game that was asked for last goes first, since that is the one being waited for.
 */
export class ReviewQueue {
  /** How much of the first game has been done. */
  fraction = 0;
  /** @type {Job[]} */
  #jobs = [];
  #context;
  #worker;
  #listeners;

  /**
   * @param {Pick<Context, "malpan" | "worker" | "library" | "redraw">} context
   * @param {Listeners} listeners
   */
  constructor(context, listeners) {
    this.#context = context;
    this.#worker = context.worker.another();
    this.#listeners = listeners;
    context.library.listen(({ ids }) => {
      for (const job of this.#jobs) if (ids.includes(job.game.record.id)) this.#check(job);
    });
  }

  get isEmpty() {
    return this.#jobs.length === 0;
  }

  /** @param {string} id */
  has(id) {
    return this.#jobs.some(({ game }) => game.record.id === id);
  }

  /** @param {string} id */
  hasDeep(id) {
    return this.#jobs.some(({ game, deep }) => deep && game.record.id === id);
  }

  /**
   * @param {GameRecord} record One that the engine can read.
   * @param {Coach} coach
   * @param {boolean} [deep] It then replaces the review that the game has.
   */
  add(record, coach, deep = false) {
    const game = new ReviewedGame(
      { malpan: this.#context.malpan, coach: deep ? coach : undefined },
      record,
    );
    const job = { game, coach, deep };
    const [first] = this.#jobs;
    if (first?.game.record.id === record.id && first.game.hasMovesOf(game) && first.deep === deep) {
      return job.game.dispose();
    }
    this.remove(record.id);
    this.#jobs.unshift(job);
    if (deep) saveTabState({ deepReviews: [...deepReviews(), record.id] });
    this.#runFirst();
  }

  /** @param {string} id */
  remove(id) {
    if (this.hasDeep(id)) this.#forgetDeep(id);
    const place = this.#jobs.findIndex(({ game }) => game.record.id === id);
    if (place < 0) return;
    this.#jobs.splice(place, 1)[0].game.dispose();
    if (place === 0) this.#runFirst();
  }

  /**
   * Whether a reload has cut off a deep review of this game. It says so once.
   *
   * @param {string} id
   */
  takeCutOff(id) {
    const isCutOff = !this.has(id) && deepReviews().includes(id);
    if (isCutOff) this.#forgetDeep(id);
    return isCutOff;
  }

  /** @param {string} id */
  #forgetDeep(id) {
    saveTabState({ deepReviews: deepReviews().filter((each) => each !== id) });
  }

  async #runFirst() {
    this.#worker.stop();
    this.fraction = 0;
    this.#context.redraw();
    const [job] = this.#jobs;
    if (!job) return;
    const review = job.game.reviewOptions(job.coach);
    if (review.ratings) await this.#worker.fetchHumanModel();
    if (job !== this.#jobs[0]) return;
    this.#worker.want({
      task: { review: { ...review, deep: job.deep } },
      onProgress: (fraction) => {
        this.fraction = fraction;
        this.#context.redraw();
      },
      onResult: (result) => this.#finish(job, result),
      onFailure: () => {
        this.#listeners.onFailure();
        this.remove(job.game.record.id);
      },
    });
  }

  /**
   * @param {Job} job
   * @param {Review} review
   */
  #finish({ game, coach, deep }, { moves }) {
    const saved = moves.map((move) => move.saved);
    const earlier = game.exercisesFor(SIDES);
    game.take(coach, saved);
    storeReview(this.#context, coach, game.record, { review: saved, deep });
    if (deep) orFailure(reviseCards(earlier, game.exercisesFor(SIDES)));
    orFailure(new Deck().add(game.exercisesFor(game.ownSides)));
    this.#listeners.onDone(game);
    this.remove(game.record.id);
  }

  /** @param {Job} job It is dropped if its game has gone, or has other moves now. */
  async #check(job) {
    const { malpan, library } = this.#context;
    const { record } = job.game;
    const now = await orFailure(library.get(record.id));
    if (now instanceof StorageError || (now && hasKeptMoves(malpan, now, record))) return;
    if (this.#jobs.includes(job)) this.remove(record.id);
  }
}
