/** @import { Result } from "../storage/progress.js" */

import { dayOf } from "../base/days.js";
import { oncePer } from "../base/once.js";
import { PuzzleRating } from "../puzzles/rating.js";
import { orFailure, StorageError } from "../storage/failure.js";
import {
  DAY,
  isResult,
  PROGRESS_VERSION,
  ProgressStore,
  PUZZLE,
  resultToKeep,
} from "../storage/progress.js";

/** The player's results, in memory, so that the next exercise never waits for storage. */
export class Progress {
  /** @type {(redraw: () => void) => Progress} */
  static of = oncePer(
    () => ProgressStore.shared,
    (redraw) => new Progress(ProgressStore.shared, redraw),
  );

  /** It settles once what is stored has been read, or has failed to be. */
  ready;
  #store;
  #redraw;
  /** @type {Map<string, Result>} */
  #results = new Map();
  /** @type {PuzzleRating | null} */
  #rating = null;
  /** @type {number | undefined} */
  #start;

  /**
   * @param {ProgressStore} store
   * @param {() => void} redraw
   */
  constructor(store, redraw) {
    this.#store = store;
    this.#redraw = redraw;
    store.listen((changed, ids) => (changed ? this.#take(changed) : this.#read(ids)));
    this.ready = this.#read();
  }

  get rating() {
    this.#rating ??= new PuzzleRating([...this.#results.values()], this.#start);
    return this.#rating;
  }

  /** @param {number} rating Where the puzzle rating starts. The next result keeps it. */
  startFrom(rating) {
    [this.#start, this.#rating] = [rating, null];
    this.#redraw();
  }

  /** @param {string} id */
  has(id) {
    return this.#results.has(id);
  }

  /** @param {string} id Its stars or its count, or 0. */
  best(id) {
    return this.#results.get(id)?.score ?? 0;
  }

  /** @param {number} time The rated ones, in order. */
  puzzlesSince(time) {
    const isWanted = (/** @type {Result} */ { id, score, updated }) =>
      updated >= time && score !== null && id.startsWith(PUZZLE);
    return [...this.#results.values()].filter(isWanted).sort((a, b) => a.updated - b.updated);
  }

  /** The days with any training, as "2026-12-25". */
  get days() {
    const done = [...this.#results.values()].filter(({ score }) => score !== null);
    return new Set(
      done.map(({ id, updated }) => (id.startsWith(DAY) ? id.slice(DAY.length) : dayOf(updated))),
    );
  }

  /** @param {string} day For training that leaves no result of its own. */
  noteDay(day = dayOf(Date.now())) {
    if (!this.has(DAY + day)) this.record({ id: DAY + day, score: 1 });
  }

  /** @param {Omit<Result, "version" | "updated">} made */
  record(made) {
    // A clock that has been put back must not change the order of the rated results.
    const updated = Math.max(Date.now(), (this.#rating?.latest ?? 0) + 1);
    const result = { version: PROGRESS_VERSION, updated, ...made };
    this.#take([result]);
    return orFailure(this.#store.merge([result]));
  }

  /** @param {string[] | null} [ids] */
  async #read(ids) {
    const stored = await orFailure(this.#store.everything(ids));
    if (!(stored instanceof StorageError)) this.#take(stored.filter(isResult));
  }

  /** @param {Result[]} results */
  #take(results) {
    for (const result of results) {
      const ours = this.#results.get(result.id);
      if (resultToKeep(ours, result) === ours) continue;
      this.#results.set(result.id, result);
      if (!result.id.startsWith(PUZZLE)) continue;
      const movesStart = result.start && result.start !== this.#rating?.start;
      if (ours || movesStart || result.updated < (this.#rating?.latest ?? 0)) this.#rating = null;
      this.#rating?.add(result);
    }
    this.#redraw();
  }
}
