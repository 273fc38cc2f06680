// The one engine and the one worker that all the boards of a page share.

/** @import { EngineInParts, EngineMessages } from "../api/in-parts.js" */
/** @import { ExerciseOptions } from "../api/malpan.js" */
/** @import { Language } from "../services/i18n/catalogue.js" */
/** @import { Lane } from "./worker-queue.js" */
import { humanModelUrl, wasmFiles } from "#packed";
import { excerptUrls } from "#packed-board";
import { Exercise } from "../api/exercise.js";
import { startInParts } from "../api/in-parts.js";
import { MalpanError } from "../api/index.js";
import { Malpan } from "../api/instance.js";
import { read } from "../api/wasm.js";
import { Downloads, fetchMessages, isWhole } from "../services/engine/downloads.js";
import { NetworkDownload } from "../services/engine/network-download.js";
import { SearchWorker } from "../services/engine/search-worker.js";
import { Fault } from "./faults.js";
import { speaking } from "./speaking.js";
import { WorkerQueue } from "./worker-queue.js";
import { WorkerSource } from "./worker-source.js";

/** @type {Map<string, Promise<any>>} */
const loads = new Map();

/**
 * However many boards ask, it is loaded once. What has failed is tried again.
 *
 * @template Value
 * @param {string} name
 * @param {() => Promise<Value>} load
 * @returns {Promise<Value>}
 */
function once(name, load) {
  const loading =
    loads.get(name) ??
    load().catch((error) => {
      loads.delete(name);
      throw error instanceof Fault ? error : new Fault("filesMissing");
    });
  loads.set(name, loading);
  return loading;
}

async function startEngine() {
  const bytes = await read(new URL(wasmFiles.first.url));
  const wasm = await startInParts(bytes).catch((error) => {
    if (error instanceof MalpanError && error.code === "wasm-unsupported")
      throw new Fault("noWasm");
    throw isWhole(bytes, wasmFiles.first) ? new Fault("tooOld") : error;
  });
  return new SharedEngine(wasm, bytes);
}

/**
 * @param {Language} tag
 * @param {boolean} [judges] Whether it is to judge a puzzle's solution.
 * @throws {Fault}
 */
export async function loadEngine(tag, judges) {
  const starting = once("engine", startEngine);
  /** @param {string} url */
  const addExcerpt = (url) =>
    once(url, async () => {
      const [engine, bytes] = await Promise.all([starting, read(new URL(url))]);
      await engine.wasm.add(bytes);
    });
  const [engine, messages] = await Promise.all([
    starting,
    once(tag, () => fetchMessages(tag, false)),
    ...(judges ? excerptUrls.map(addExcerpt) : []),
  ]);
  engine.messages[tag] = messages;
  return engine;
}

export class SharedEngine {
  /** @type {Record<string, EngineMessages>} By language. */
  messages = {};
  #language = "";
  #calls;
  #downloads;
  #source = new WorkerSource();
  #worker;
  #queue;

  /**
   * @param {EngineInParts} wasm
   * @param {BufferSource} bytes
   */
  constructor(wasm, bytes) {
    const { engine } = wasm;
    this.wasm = wasm;
    this.#calls = Object.assign(new Malpan(engine, {}), {
      createExercise: (/** @type {ExerciseOptions} */ options) => new Exercise(engine, options),
    });
    const files = { ...wasmFiles, humanModel: { url: humanModelUrl } };
    this.#downloads = new Downloads(bytes, files, "en", {});
    this.#worker = new SearchWorker(this.#downloads, new NetworkDownload());
    this.#worker.spawn = () => this.#source.spawn();
    this.#queue = new WorkerQueue(this.#worker);
  }

  /** @param {{ language: Language }} board Its language must have been loaded. */
  callsFor(board) {
    return speaking(this.#calls, () => {
      if (this.#language !== board.language) this.wasm.useMessages(this.messages[board.language]);
      this.#language = board.language;
    });
  }

  /**
   * @param {{ language: Language }} board
   * @param {() => void} onFailure Hears of a job that has failed, as the job does.
   * @returns {Lane}
   */
  laneFor(board, onFailure) {
    const getReady = () =>
      Promise.all([this.#source.fetch(), this.#downloads.setLanguage(board.language)]);
    return {
      want: (job) => {
        const watched = job && {
          ...job,
          onFailure() {
            job.onFailure();
            onFailure();
          },
        };
        this.#queue.want(board, watched, getReady);
      },
      prepare: (isHuman) => {
        once("worker", async () => {
          await this.#source.fetch();
          this.#worker.start();
        }).catch(() => {});
        if (isHuman) this.#worker.fetchHumanModel();
      },
    };
  }
}
