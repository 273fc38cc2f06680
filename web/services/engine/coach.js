/** @import { EngineInParts } from "../../api/in-parts.js" */
/** @import { Review, ReviewOptions, Tree } from "../../api/malpan.js" */
/** @import { Language } from "../i18n/catalogue.js" */
/** @import { Downloads } from "./downloads.js" */
import { review } from "../../api/review.js";
import { fetchMessages } from "./downloads.js";

/**
 * @typedef {object} Coach
 * @property {(options: ReviewOptions & { saved: string[] }) => Review} review Reads a stored review.
 * @property {(tree: Tree, saved: string[]) => void} annotate Writes one into its game.
 */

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
    const { engine, useMessages } = this.#wasm;
    const other = tag && (await fetchMessages(tag, true));
    return {
      review: (options) => review(engine, options),
      annotate: (tree, saved) => {
        if (other) useMessages(other);
        try {
          // biome-ignore lint/complexity/useLiteralKeys: it is kept from the rest of the page
          tree["addReview"](saved);
        } finally {
          if (other) useMessages(this.#downloads.messages);
        }
      },
    };
  }

  async #add() {
    await this.#downloads.fetch("coach");
    await Promise.all(Object.values(this.#downloads.parts).map(this.#wasm.add));
    this.#wasm.useMessages(this.#downloads.messages);
  }
}
