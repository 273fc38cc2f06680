/** @import { EngineMessages, Part } from "../../api/in-parts.js" */
/** @import { Language } from "../i18n/catalogue.js" */
import { read } from "../../api/wasm.js";
import { digest } from "../base/digest.js";
import { fetchCatalogue } from "../i18n/catalogue.js";
import { PIECE_LETTERS } from "../i18n/piece-letters.js";

/** @typedef {Part | "humanModel"} Download */
/** @typedef {{ url: string, digest: string }} WasmFile The digest is of its bytes, joined by commas. */

/** After this many milliseconds a download has failed. */
const PATIENCE = 20_000;

/** @type {(bytes: BufferSource, file: WasmFile) => boolean} */
export const isWhole = (bytes, file) =>
  digest(new Uint8Array(/** @type {ArrayBuffer} */ (bytes)).join()) === file.digest;

/**
 * @param {Language} tag
 * @param {boolean} withCoach
 * @returns {Promise<EngineMessages>}
 */
export async function fetchMessages(tag, withCoach) {
  const names = withCoach ? ["engine", "engine-coach"] : ["engine"];
  return Object.assign({}, ...(await Promise.all(names.map((name) => fetchCatalogue(tag, name)))));
}

/** The engine's files, for the main thread and the workers alike. What fails is fetched again. */
export class Downloads {
  /** @type {Partial<Record<Part, BufferSource>>} */
  parts = {};
  /** @type {BufferSource | null} */
  humanModel = null;
  pieceLetters = PIECE_LETTERS.en;
  #files;
  #messages;
  #tag;
  /** @type {Partial<Record<Download, Promise<void>>>} */
  #fetching = {};
  /** @type {Set<Download>} */
  #failed = new Set();

  /**
   * @param {BufferSource} first
   * @param {Record<Part, WasmFile> & { humanModel: { url: string } }} files
   * @param {Language} tag
   * @param {EngineMessages} messages In that language.
   */
  constructor(first, files, tag, messages) {
    this.first = first;
    this.#files = files;
    this.#tag = tag;
    this.#messages = messages;
  }

  /** In the page's language. The coach's are among them once it is here. */
  get messages() {
    return { ...this.#messages, pieceLetters: this.pieceLetters };
  }

  /** @param {Language} tag Nothing changes if its messages cannot be fetched. */
  async setLanguage(tag) {
    const { coach } = this.parts;
    const messages = await fetchMessages(tag, Boolean(coach));
    if (coach === this.parts.coach) [this.#tag, this.#messages] = [tag, messages];
    else await this.setLanguage(tag);
  }

  /** @param {Download} part */
  has(part) {
    return Boolean(part === "humanModel" ? this.humanModel : this.parts[part]);
  }

  /** For bytes that a worker has found damaged. */
  dropHumanModel() {
    this.humanModel = null;
    delete this.#fetching.humanModel;
    this.#failed.add("humanModel");
  }

  /** @param {Download} part Each comes with the search, which it needs. The coach brings its messages. */
  fetch(part) {
    this.#fetching[part] ??= this.#download(part).catch((error) => {
      delete this.#fetching[part];
      this.#failed.add(part);
      throw error;
    });
    return this.#fetching[part];
  }

  /** @param {Download} part */
  async #download(part) {
    // The browser may have kept the wrong answer that failed.
    const cache = this.#failed.has(part) ? "reload" : "default";
    const [bytes] = await Promise.all([
      read(new URL(this.#files[part].url), { cache, signal: AbortSignal.timeout(PATIENCE) }),
      part !== "search" && this.fetch("search"),
    ]);
    if (part === "humanModel") {
      this.humanModel = bytes;
      return;
    }
    // A part of another build would run on this one's memory, and nothing would notice.
    if (!isWhole(bytes, this.#files[part]))
      throw new Error(`The ${part} is damaged or from another release.`);
    // Only now that the network works: a browser may never repeat an `import()` that has failed.
    for (let worded; part === "coach" && worded !== this.#tag; ) {
      worded = this.#tag;
      const messages = await fetchMessages(worded, true);
      if (worded === this.#tag) this.#messages = messages;
    }
    this.parts[part] = bytes;
  }
}
