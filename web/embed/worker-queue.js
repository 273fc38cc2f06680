/** @import { Job, SearchWorker } from "../services/engine/search-worker.js" */

/**
 * @typedef {object} Lane One board's share of the worker.
 * @property {SearchWorker["want"]} want
 * @property {(isHuman: boolean) => void} prepare Fetches the opponent ahead of need.
 */

/** Has one worker do every board's job in turn. A board's new job replaces only its own. */
export class WorkerQueue {
  #worker;
  /** @type {Map<object, { job: Job, getReady: () => Promise<unknown> }>} By board, the oldest first. */
  #waiting = new Map();
  #isBusy = false;

  /** @param {Pick<SearchWorker, "want">} worker */
  constructor(worker) {
    this.#worker = worker;
  }

  /**
   * @param {object} board
   * @param {Job | null} job
   * @param {() => Promise<unknown>} getReady It is awaited just before the job. If it rejects, that fails.
   */
  want(board, job, getReady) {
    this.#waiting.delete(board);
    if (job) this.#waiting.set(board, { job, getReady });
    this.#runNext();
  }

  async #runNext() {
    const [first] = this.#waiting;
    if (this.#isBusy || !first) return;
    const [board, turn] = first;
    const { task, onResult, onFailure } = turn.job;
    this.#isBusy = true;
    const tell = await turn
      .getReady()
      .then(
        () =>
          new Promise((resolve, reject) =>
            this.#worker.want({ task, onResult: resolve, onFailure: reject }),
          ),
      )
      .then(
        (result) => () => onResult(result),
        () => onFailure,
      );
    this.#isBusy = false;
    const isWanted = this.#waiting.get(board) === turn;
    if (isWanted) this.#waiting.delete(board);
    this.#runNext();
    if (isWanted) tell();
  }
}
