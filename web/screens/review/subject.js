/** @import { Context } from "../../services/context.js" */
/** @import { Coach } from "../../services/engine/coach.js" */
import { catchEngineError } from "../../services/base/engine-error.js";
import { ReviewQueue } from "../../services/review/review-queue.js";
import { ReviewedGame } from "../../services/review/reviewed-game.js";
import { isDeeper } from "../../services/review/saved-review.js";
import { orFailure, StorageError } from "../../services/storage/failure.js";
import { isRecord } from "../../services/storage/record.js";
import { t } from "./words.js";

/**
 * @typedef {"unnamed" | "gone" | "deleted" | "damaged" | "refused" | "unreadable" | "empty"} Obstacle
 *
 * @typedef {object} Listeners
 * @property {(change: "moves" | "review" | "details") => void} onChange Of the game on show.
 * @property {(game: ReviewedGame) => void} onReviewed Of any game.
 */

/** The game that the address names, kept in step with the library, and the getting of its review. */
export class Subject {
  id = "";
  /** @type {ReviewedGame | null} */
  game = null;
  /**
   * Why there is nothing to review.
   *
   * @type {Obstacle | null}
   */
  obstacle = "unnamed";
  /** The engine's words, if it has refused the game. */
  refusal = "";
  /** Whether the coach is on its way. */
  isWaiting = false;
  queue;
  /** @type {Coach | undefined} */
  #coach;
  /**
   * The reviews made in this tab, by game, as storage may have refused them.
   *
   * @type {Map<string, string[]>}
   */
  #made = new Map();
  #reads = 0;
  /** @type {(() => void) | null} */
  #stopFollowing = null;
  #context;
  #listeners;

  /**
   * @param {Context} context
   * @param {Listeners} listeners
   */
  constructor(context, listeners) {
    this.#context = context;
    this.#listeners = listeners;
    this.queue = new ReviewQueue(context, {
      onDone: (game) => this.#receive(game),
      onFailure: () => context.ui.warn(t("coachFailed")),
    });
  }

  get isOpen() {
    return this.#stopFollowing !== null;
  }

  get isUnderReview() {
    return this.queue.has(this.id);
  }

  get isDeepening() {
    return this.queue.hasDeep(this.id);
  }

  /** Whether a review is stored that there is no coach to read. */
  get isUnread() {
    return !this.#coach && Boolean(this.game?.record.review);
  }

  /** @param {string} id */
  async open(id) {
    this.close();
    const stored = await this.#fetch(id);
    this.id = id;
    this.isWaiting = false;
    this.#read(stored);
    this.#stopFollowing = this.#context.library.listen(({ ids }) => {
      if (ids.includes(id)) this.refresh();
    });
  }

  /** A review under way goes on. */
  close() {
    this.#reads++;
    this.#stopFollowing?.();
    this.#stopFollowing = null;
  }

  /** Reads the stored review, or else has one made. */
  async review() {
    const { id, game } = this;
    if (!game || game.review || this.obstacle || this.isWaiting) return;
    this.isWaiting = true;
    this.#context.redraw();
    const coach = this.#coach ?? (await this.#context.coach.load().catch(() => undefined));
    this.#coach = coach;
    this.#context.redraw();
    if (id !== this.id || !this.isWaiting) return;
    this.isWaiting = false;
    if (!coach) this.#context.ui.warn(t("coachFailed"));
    else if (this.#takeReview()) this.#listeners.onChange("review");
    else if (this.game && !this.obstacle) this.queue.add(this.game.record, coach);
    if (coach && this.queue.takeCutOff(id) && !this.game?.review?.deep) this.deepen();
  }

  /** Has the review on show replaced by one with more search. */
  deepen() {
    const { game } = this;
    if (!game?.review || !this.#coach) return;
    this.queue.add({ ...game.record, review: game.saved }, this.#coach, true);
  }

  cancel() {
    this.isWaiting = false;
    this.queue.remove(this.id);
  }

  async refresh() {
    const turn = ++this.#reads;
    const stored = await this.#fetch(this.id);
    if (turn !== this.#reads || stored instanceof StorageError) return;
    const [before, wasInBin] = [this.game, this.obstacle === "deleted"];
    if (isRecord(stored) && before?.shows(stored)) before.record = stored;
    else this.#read(stored);
    const { game } = this;
    if ((before || wasInBin) && Object(stored).deleted) this.obstacle = "deleted";
    if (game?.review && (game.review.deep || !this.isDeepening)) this.cancel();
    if (!before || !game?.hasMovesOf(before)) this.#listeners.onChange("moves");
    else this.#listeners.onChange(game.review && !before.review ? "review" : "details");
  }

  /** @param {string} id */
  #fetch(id) {
    return orFailure(this.#context.library.getMany([id]).then(([stored]) => stored));
  }

  /** @param {unknown} stored */
  #read(stored) {
    this.game?.dispose();
    this.game = null;
    this.obstacle = this.#open(stored);
    this.#takeReview();
  }

  /**
   * @param {unknown} stored
   * @returns {Obstacle | null}
   */
  #open(stored) {
    if (!this.id) return "unnamed";
    if (stored instanceof StorageError) return "unreadable";
    if (!stored || Object(stored).deleted) return "gone";
    if (!isRecord(stored)) return "damaged";
    const refusal = catchEngineError(() => {
      this.game = new ReviewedGame({ malpan: this.#context.malpan }, stored);
    });
    this.refusal = refusal?.message ?? "";
    if (refusal) return "refused";
    return this.game?.moves.length ? null : "empty";
  }

  /** @param {ReviewedGame} done The queue's copy of any game, with its new review in words. */
  #receive(done) {
    const [game, coach] = [this.game, this.#coach];
    const { record, review, saved = [] } = done;
    this.#made.set(record.id, saved);
    const isWanted = record.id === this.id && (!game?.review || review?.deep);
    if (isWanted && coach && review && game?.hasMovesOf(done)) {
      game.take(coach, saved, review);
      this.#listeners.onChange("review");
    }
    this.#listeners.onReviewed(done);
  }

  /** @returns {boolean} Whether the game has just got its review. */
  #takeReview() {
    const [game, coach] = [this.game, this.#coach];
    if (!game || !coach || game.review || this.obstacle) return false;
    const [stored, made] = [game.record.review, this.#made.get(this.id)];
    // A review of other moves, from before an edit, is passed over.
    return (isDeeper(made, stored) ? [made, stored] : [stored, made]).some(
      (saved) => saved && !catchEngineError(() => game.take(coach, saved)),
    );
  }
}
