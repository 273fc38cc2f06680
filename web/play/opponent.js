/** @import { SearchOptions, SearchResult } from "../lib/malpan.js" */
/** @import { SearchWorker } from "../search/search-worker.js" */

/** An instant reply goes unseen. The search's own time counts towards the pause, in milliseconds. */
const PAUSE = { least: 450, most: 900 };

/** Keeps the worker on whatever search the game is waiting for, and on no other. */
export class Opponent {
  #worker;
  #handlers;
  /** The search that is under way, as text to compare. */
  #pending = "";
  #pause = 0;

  /**
   * @param {SearchWorker} worker
   * @param {{ onResult: (result: SearchResult) => void, onFailure: () => void }} handlers
   */
  constructor(worker, handlers) {
    this.#worker = worker;
    this.#handlers = handlers;
  }

  /**
   * To be called after every change to the game.
   *
   * @param {SearchOptions | null} options
   * @param {boolean} paced Whether the result is the computer's own doing, unlike a hint.
   */
  follow(options, paced) {
    const pending = options ? JSON.stringify(options) : "";
    if (pending === this.#pending) return;
    this.#pending = pending;
    clearTimeout(this.#pause);

    const pause = paced ? PAUSE.least + Math.random() * (PAUSE.most - PAUSE.least) : 0;
    const due = performance.now() + pause;
    /** @param {SearchResult} result */
    const onResult = (result) => {
      this.#pause = setTimeout(() => {
        this.#pending = "";
        this.#handlers.onResult(result);
      }, due - performance.now());
    };
    const onFailure = () => {
      this.#pending = "";
      this.#handlers.onFailure();
    };
    this.#worker.want(options && { options, onResult, onFailure });
  }
}
