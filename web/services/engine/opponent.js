/** @import { SearchOptions, SearchResult, Snapshot } from "../../api/malpan.js" */
/** @import { Context } from "../context.js" */

/** An instant reply goes unseen. The search's own time counts towards the pause, in milliseconds. */
const PAUSE = { least: 450, most: 900 };
/** On a clock, the pause takes no more of the computer's time than this. */
const MOST_OF_TIME_LEFT = 1 / 60;

/**
 * @param {Snapshot | null} snapshot A hint is not the computer's own doing, so it has no pause.
 * @param {SearchResult} result
 */
function pauseFor(snapshot, { thinkingTime }) {
  if (!snapshot?.computer || !(snapshot.computerToMove || snapshot.drawOffered)) return 0;
  const timeLeft = snapshot.clock?.remaining[snapshot.computer.side] ?? Infinity;
  const natural = thinkingTime ?? PAUSE.least + Math.random() * (PAUSE.most - PAUSE.least);
  return Math.min(natural, timeLeft * MOST_OF_TIME_LEFT);
}

/** Keeps the worker on whatever search the game is waiting for, and on no other. */
export class Opponent {
  /** Whether its last search could not be made. */
  hasFailed = false;
  #context;
  #handlers;
  /** The search that is under way, as text to compare. */
  #pending = "";
  #pause = 0;

  /**
   * @param {{ worker: Pick<Context["worker"], "want">, tab: { isHidden: boolean } }} context
   * @param {{ onResult: (result: SearchResult) => void, onFailure: () => void }} handlers
   */
  constructor(context, handlers) {
    this.#context = context;
    this.#handlers = handlers;
  }

  /**
   * To be called after every change to the game.
   *
   * @param {SearchOptions | null} options
   * @param {Snapshot | null} snapshot
   */
  follow(options, snapshot) {
    const pending = options ? JSON.stringify(options) : "";
    if (pending === this.#pending) return;
    this.#pending = pending;
    this.hasFailed = false;
    clearTimeout(this.#pause);

    const asked = performance.now();
    /** @param {SearchResult} result */
    const onResult = (result) => {
      const play = () => {
        this.#pending = "";
        this.#handlers.onResult(result);
      };
      // A hidden tab's timers run late, at the cost of the computer's clock.
      if (this.#context.tab.isHidden) play();
      else this.#pause = setTimeout(play, asked + pauseFor(snapshot, result) - performance.now());
    };
    const onFailure = () => {
      this.#pending = "";
      this.hasFailed = true;
      this.#handlers.onFailure();
    };
    this.#context.worker.want(options && { task: { search: options }, onResult, onFailure });
  }
}
