/** @import { Context } from "../../services/context.js" */
/** @import { Entry } from "../../services/storage/record.js" */
/** @import { Query } from "./query.js" */
import { catchEngineError, withoutBackticks } from "../../services/base/engine-error.js";
import { RULES } from "../../services/base/rules.js";
import { LibraryIndex } from "../../services/explorer/library-index.js";
import { gamesOfSource, readSource } from "../../services/explorer/sources.js";
import { readPositionQuery } from "./position-query.js";

/** The part of a search that the explorer's index answers. */
export class PositionSearch {
  /** What is wrong with the position that was typed, or why it cannot be looked for. */
  fault = "";
  /** Whether the games have yet to be indexed. */
  isWaiting = false;
  #context;
  #index;
  #onReady;
  /**
   * Where each game that is found first has the position.
   *
   * @type {Map<Entry, number> | null}
   */
  #plies = null;
  /** @type {{ entries: Entry[], fault: string } | null} */
  #indexed = null;
  /** @type {Entry[] | null} */
  #indexing = null;

  /**
   * @param {Context} context
   * @param {() => void} onReady It should then search again.
   */
  constructor(context, onReady) {
    this.#context = context;
    this.#onReady = onReady;
    this.#index = LibraryIndex.of(context);
    this.#index.listen(() => this.isWaiting && context.redraw());
  }

  get progress() {
    return this.isWaiting ? this.#index.progress : null;
  }

  /** @param {Entry} entry */
  plyOf(entry) {
    return this.#plies?.get(entry);
  }

  /**
   * @param {Entry[]} entries
   * @param {Query} query
   * @returns {{ text: string, fits: (entry: Entry) => boolean }} With the text that is left to search.
   */
  narrow(entries, query) {
    const position = readPositionQuery(this.#context.malpan, query.text);
    const source = readSource(query.source);
    const games = source ? gamesOfSource(entries, source) : entries;
    this.fault = position?.fault ?? "";
    this.isWaiting = false;
    if (!position) {
      [this.#plies, this.#indexed] = [null, null];
      const among = source && new Set(games);
      return { text: query.text, fits: (entry) => among?.has(entry) ?? true };
    }

    const isInStep = this.#indexed?.entries === entries;
    if (!isInStep) this.#update(entries);
    const plies = new Map();
    this.#plies = plies;
    // After a change to the list, what was indexed before serves meanwhile.
    this.isWaiting = this.#indexed === null;
    this.fault ||= this.#indexed?.fault ?? "";
    const refusal = catchEngineError(() => {
      const rules = RULES.find((each) => each === query.rules);
      const set = this.isWaiting ? null : this.#index.pick(games);
      for (const { entry, ply } of set?.gamesAt({ rules, fen: position.fen }) ?? []) {
        plies.set(entry, ply);
      }
    });
    if (refusal) this.fault = withoutBackticks(refusal.message);
    // What failed is tried again at the next search.
    if (this.#indexed?.fault) this.#indexed = null;
    return { text: position.words, fits: (entry) => plies.has(entry) };
  }

  /** @param {Entry[]} entries */
  async #update(entries) {
    if (entries === this.#indexing) return;
    this.#indexing = entries;
    const fault = await this.#index.update();
    if (entries !== this.#indexing) return;
    this.#indexing = null;
    this.#indexed = { entries, fault };
    this.#onReady();
  }
}
