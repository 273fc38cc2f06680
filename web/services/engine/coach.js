/** @import { EngineInParts } from "../../api/in-parts.js" */
/** @import { Language } from "../i18n/catalogue.js" */
/** @import { Downloads } from "./downloads.js" */
import { fetchMessages } from "./downloads.js";

/** @typedef {ReturnType<typeof import("./coach-calls.js").coachCalls>} Coach */

/** Adds the coach to the main thread's engine, when it is first needed. */
export class CoachLoader {
  #wasm;
  #downloads;
  /** @type {Promise<void> | null} */
  #adding = null;

  /**
   * @param {EngineInParts} wasm
   * @param {Downloads} downloads
   */
  constructor(wasm, downloads) {
    this.#wasm = wasm;
    this.#downloads = downloads;
  }

  /**
   * It rejects if the coach cannot be fetched, and tries again later.
   *
   * @param {Language} [tag] The language that `annotate` writes in, if not the page's. An import
   *   needs it to know a game that was exported in another.
   * @returns {Promise<Coach>}
   */
  async load(tag) {
    this.#adding ??= this.#add().catch((error) => {
      this.#adding = null;
      throw error;
    });
    await this.#adding;
    // Only now that the network works: a browser may never repeat an `import()` that has failed.
    const { coachCalls } = await import("./coach-calls.js");
    return coachCalls(this.#wasm, this.#downloads, tag && (await fetchMessages(tag, true)));
  }

  async #add() {
    await this.#downloads.fetch("coach");
    await Promise.all(Object.values(this.#downloads.parts).map(this.#wasm.add));
    this.#wasm.useMessages(this.#downloads.messages);
  }
}
