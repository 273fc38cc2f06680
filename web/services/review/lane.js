/** @import { Review } from "../../api/malpan.js" */
/** @import { Context } from "../context.js" */
/** @import { Coach } from "../engine/coach.js" */
/** @import { Entry } from "../storage/record.js" */
import { catchEngineError } from "../base/engine-error.js";
import { Deck } from "../cards/deck.js";
import { orFailure, StorageError } from "../storage/failure.js";
import { ReviewedGame } from "./reviewed-game.js";
import { storeReview } from "./store-review.js";

/** @typedef {"reviewed" | "unreadable" | "stopped" | "offline" | "unstored"} Outcome */

/** One of the backlog's workers, which it keeps from game to game. */
export class Lane {
  /** @type {Entry | null} The game in hand. */
  entry = null;
  #context;
  /** @type {Context["worker"] | null} */
  #worker = null;
  #stop = () => {};

  /** @param {Context} context */
  constructor(context) {
    this.#context = context;
  }

  /** The game in hand is begun again later. */
  stop() {
    this.#worker?.stop();
    this.#worker = null;
    this.#stop();
  }

  /**
   * @param {Entry} entry
   * @param {Coach} coach
   * @returns {Promise<Outcome>}
   */
  async review(entry, coach) {
    const { library, malpan } = this.#context;
    const aborter = new AbortController();
    [this.entry, this.#stop] = [entry, () => aborter.abort()];
    /** @type {ReviewedGame[]} */
    const opened = [];
    try {
      const record = await orFailure(library.get(entry.id));
      if (record instanceof StorageError) return "unstored";
      catchEngineError(() => record && opened.push(new ReviewedGame({ malpan }, record)));
      const [game] = opened;
      if (!game) return "unreadable";
      const review = await this.#search(game, coach, aborter.signal);
      return typeof review === "string" ? review : await this.#store(game, coach, review);
    } finally {
      opened[0]?.dispose();
      this.entry = null;
    }
  }

  /**
   * @param {ReviewedGame} game
   * @param {Coach} coach
   * @param {AbortSignal} signal
   * @returns {Promise<Review | "stopped" | "offline">}
   */
  async #search(game, coach, signal) {
    const { worker } = this.#context;
    const review = game.reviewOptions(coach);
    const lacksModel = review.ratings && !(await worker.fetchHumanModel());
    if (signal.aborted) return "stopped";
    // A review is kept for good, and the peers' were made with both the model and the network.
    if (lacksModel || worker.network.isMissing) return "offline";
    return new Promise((resolve) => {
      signal.addEventListener("abort", () => resolve("stopped"));
      this.#worker ??= worker.another();
      this.#worker.want({
        task: { review },
        onResult: (result) => resolve(worker.network.isMissing ? "offline" : result),
        onFailure: () => resolve("offline"),
      });
    });
  }

  /**
   * @param {ReviewedGame} game
   * @param {Coach} coach
   * @param {Review} review
   * @returns {Promise<Outcome>}
   */
  async #store(game, coach, { moves }) {
    const saved = moves.map((move) => move.saved);
    const made = { review: saved, deep: false };
    const outcome = await storeReview(this.#context, coach, game.record, made);
    if (outcome === "changed") return "unreadable";
    // A review that was refused is stored later, so it needs its cards too.
    if (outcome !== "overtaken" && game.hasCardsOnReview) {
      game.take(coach, saved);
      orFailure(new Deck().add(game.exercisesFor(game.ownSides)));
    }
    return outcome === "refused" ? "unstored" : "reviewed";
  }
}
