/** @import { Downloads } from "./downloads.js" */
/** @import { NetworkDownload } from "./network-download.js" */
/** @import { Order, Report, Task } from "./worker.js" */
import { workerUrl } from "#packed";

/**
 * @typedef {object} Job
 * @property {Task} task
 * @property {(result: any) => void} onResult Hears what the worker reports as `result`.
 * @property {(fraction: number) => void} [onProgress] Of a review.
 * @property {() => void} onFailure Its wasm could not be fetched, or no worker kept alive for it.
 */

/** A worker that is killed sends no event, so it is known by its silence, in milliseconds. */
const PATIENCE = { starting: 10_000, searching: 2500 };
const MOST_ATTEMPTS = 3;

/**
 * Searches and reviews off the main thread. A worker hears nothing while it searches, so a job that is no longer
 * wanted runs to its end and its result is dropped.
 */
export class SearchWorker {
  network;
  /** @type {() => Pick<Worker, "postMessage" | "onmessage" | "onerror" | "terminate">} An embedded board has its own way. */
  spawn = () => new Worker(workerUrl);
  #downloads;
  /** @type {{ network: BufferSource | false, hasCoach: boolean, hasModel?: boolean } | null} What the worker was sent. */
  #equipped = null;
  /** @type {ReturnType<SearchWorker["spawn"]> | null} */
  #worker = null;
  #started = false;
  /** @type {Job | null} */
  #wanted = null;
  /** @type {Job | null} */
  #running = null;
  #failures = 0;
  #watchdog = 0;

  /**
   * @param {Downloads} downloads The bytes that the page runs on, so that the two cannot differ.
   * @param {NetworkDownload} network
   */
  constructor(downloads, network) {
    this.#downloads = downloads;
    this.network = network;
  }

  /** For work that runs beside this one's. It starts with its first job. */
  another() {
    return new SearchWorker(this.#downloads, this.network);
  }

  /** Whether the model of human play has come. */
  fetchHumanModel() {
    return this.#downloads.fetch("humanModel").then(
      () => true,
      () => false,
    );
  }

  /** Ends the job at once, and frees the worker's memory. */
  stop() {
    this.#wanted = null;
    this.#replace();
  }

  /** Starts the worker ahead of need, so that the first reply does not wait for downloads. */
  start() {
    if (this.#worker) return;
    try {
      this.#worker = this.spawn();
    } catch {
      queueMicrotask(() => this.#replace());
      return;
    }
    this.#started = false;
    this.#worker.onmessage = ({ data }) => this.#hear(data);
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.#replace();
    };
    this.#equipped = null;
    // A job tries the download again, and hears if that fails.
    Promise.all([this.network.settled(), this.#downloads.fetch("search")]).then(
      () => this.#equip(false),
      () => {},
    );
  }

  /** @param {Job | null} job It replaces any other, which is then never answered. */
  want(job) {
    this.#wanted = job;
    this.#failures = 0;
    this.#runWanted();
  }

  #runWanted() {
    const job = this.#wanted;
    if (this.#running || !job) return;
    const { task } = job;
    const { search, review, question } = task;
    const needsCoach = !search;
    // A review can do without the model, so it takes it only if it is here.
    const isHuman = review?.ratings ?? (search ?? question)?.rating ?? search?.character;
    const part = needsCoach ? "coach" : isHuman ? "humanModel" : "search";
    if (!this.network.isSettled || !this.#downloads.has(part)) {
      Promise.all([this.network.settled(), this.#downloads.fetch(part)]).then(
        () => this.#runWanted(),
        () => job === this.#wanted && this.#giveUp(job),
      );
      return;
    }
    this.start();
    this.#equip(needsCoach);
    this.#running = job;
    const humanModel = isHuman && !this.#equipped?.hasModel ? this.#downloads.humanModel : null;
    if (humanModel && this.#equipped) this.#equipped.hasModel = true;
    this.#post({ ...task, messages: needsCoach ? this.#downloads.messages : null, humanModel });
    this.#watch();
  }

  /** @param {boolean} needsCoach */
  #equip(needsCoach) {
    const had = this.#equipped;
    const network = this.network.bytes;
    if (had?.network === network && (had.hasCoach || !needsCoach)) return;
    const { first, parts } = this.#downloads;
    this.#equipped = { network, hasCoach: Boolean(parts.coach) };
    this.#post({ first, parts: Object.values(parts), network });
  }

  /** @param {Job} job */
  #giveUp(job) {
    this.#wanted = null;
    job.onFailure();
  }

  /** @param {Order} order */
  #post(order) {
    this.#worker?.postMessage(order);
  }

  /** @param {Report} report */
  #hear(report) {
    if ("failure" in report) {
      if (report.code === "human-model-invalid") this.#downloads.dropHumanModel();
      this.#replace();
      return;
    }
    if ("networkRefused" in report) {
      if (this.#equipped) this.#equipped.network = false;
      this.network.drop();
    }
    this.#started = true;
    const job = this.#running;
    if ("alive" in report && report.fraction && job === this.#wanted)
      job?.onProgress?.(report.fraction);
    if ("result" in report) this.#running = null;
    this.#watch();
    if ("result" in report && job && job === this.#wanted) {
      this.#wanted = null;
      job.onResult(report.result);
    }
    this.#runWanted();
  }

  #watch() {
    clearTimeout(this.#watchdog);
    if (!this.#running) return;
    // The device may only be slow, so each attempt is given longer.
    const patience = PATIENCE[this.#started ? "searching" : "starting"] * 2 ** this.#failures;
    this.#watchdog = setTimeout(() => this.#replace(), patience);
  }

  #replace() {
    if (this.#worker) {
      this.#worker.onmessage = this.#worker.onerror = null;
      this.#worker.terminate();
    }
    this.#worker = this.#running = null;
    this.#watch();
    const job = this.#wanted;
    if (job && ++this.#failures >= MOST_ATTEMPTS) this.#giveUp(job);
    this.#runWanted();
  }
}
