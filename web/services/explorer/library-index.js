/** @import { Explorer } from "../../api/malpan.js" */
/** @import { Context } from "../context.js" */
/** @import { Entry, GameRecord } from "../storage/record.js" */

import { MalpanError } from "../../api/index.js";
import { addToGroup } from "../base/lists.js";
import { oncePerTab } from "../base/once.js";
import { letPageRun } from "../base/slices.js";
import { t } from "../i18n/catalogue.js";
import { describeTrouble, StorageError } from "../storage/failure.js";
import { isRecord } from "../storage/record.js";
import { batchesOf, RECORDS_AT_ONCE } from "../storage/values.js";
import { GameSet } from "./game-set.js";
import { SavedShelves } from "./saved-shelves.js";

/** In milliseconds. */
const SLICE = 12;

/**
 * Every position of every game in the library, and in the bin, that is not being played. It is
 * brought into step by the games' marks, so only those that are new or changed are replayed.
 */
export class LibraryIndex {
  /** @type {(context: Pick<Context, "library" | "coach">) => LibraryIndex} */
  static of = oncePerTab((context) => new LibraryIndex(context));

  /**
   * Null unless it is taking in enough games to be waited for.
   *
   * @type {{ done: number, total: number } | null}
   */
  progress = null;
  #context;
  #shelves = new SavedShelves();
  /** @type {Explorer | null} */
  #explorer = null;
  /** @type {Map<string, { mark: string, number: number }>} */
  #games = new Map();
  /**
   * How many games each stored shelf has, as far as this tab has seen.
   *
   * @type {Map<string, number>}
   */
  #storedSizes = new Map();
  /** @type {Entry[] | null} */
  #listed = null;
  /** @type {Promise<unknown>} */
  #work = Promise.resolve();
  /** @type {Set<() => void>} */
  #listeners = new Set();

  /** @param {Pick<Context, "library" | "coach">} context */
  constructor(context) {
    this.#context = context;
  }

  /** @param {() => void} listener It hears of `progress`. */
  listen(listener) {
    this.#listeners.add(listener);
  }

  /**
   * Takes in what has changed.
   *
   * @returns {Promise<string>} Why it could not, or "".
   */
  update() {
    const work = this.#work.then(() => this.#update()).finally(() => this.#report(null));
    this.#work = work.catch(() => {});
    return work.catch((error) => {
      if (error instanceof StorageError) return describeTrouble(error.trouble);
      if (error instanceof MalpanError) return error.message;
      throw error;
    });
  }

  /** @param {Entry[]} entries Only those count that an `update` has taken in. */
  pick(entries) {
    const numberOf = (/** @type {Entry} */ { id }) => this.#games.get(id)?.number;
    return this.#explorer && new GameSet(this.#explorer, entries, numberOf);
  }

  async #update() {
    const { library } = this.#context;
    const coach = await this.#context.coach.load().catch(() => null);
    if (!coach) return t("fileMissing");
    const [games, bin] = await Promise.all([library.list(), library.listBin()]);
    if (games === this.#listed) return "";

    /** @type {Map<string, Entry[]>} */
    const shelves = new Map();
    let total = 0;
    for (const entry of games.concat(bin)) {
      if (entry.playing || entry.damaged) continue;
      addToGroup(shelves, entry.shelf, entry);
      if (this.#lacks(entry)) total++;
    }
    // An explorer forgets no game. Once most of its games are stale, another is read from storage.
    const isStale = (this.#explorer?.size() ?? 0) > 2 * (games.length + bin.length) + 1000;
    if (!this.#explorer || isStale) {
      this.#explorer = coach.createExplorer({ plies: Infinity });
      this.#games.clear();
    }

    let done = 0;
    for (const [name, entries] of shelves) {
      const lacking = entries.filter((entry) => this.#lacks(entry)).length;
      if (lacking === 0 && this.#storedSizes.get(name) === entries.length) continue;
      if (total > RECORDS_AT_ONCE) this.#report({ done, total });
      await this.#updateShelf(this.#explorer, name, entries);
      done += lacking;
    }
    for (const name of await this.#shelves.names()) {
      if (shelves.has(String(name))) continue;
      this.#storedSizes.delete(String(name));
      await this.#shelves.delete(name);
    }
    this.#listed = games;
    return "";
  }

  /** @param {Entry} entry */
  #lacks({ id, mark }) {
    return this.#games.get(id)?.mark !== mark;
  }

  /**
   * @param {Explorer} explorer
   * @param {string} name
   * @param {Entry[]} entries
   */
  async #updateShelf(explorer, name, entries) {
    const stored = new Map((await this.#shelves.get(name)).map((game) => [game.id, game]));
    let isInStep = stored.size === entries.length;
    const unknown = [];
    for (const entry of entries) {
      const { id, mark } = entry;
      const game = stored.get(id);
      if (game?.mark !== mark) isInStep = false;
      if (!this.#lacks(entry)) continue;
      const number = explorer.size();
      if (game?.mark === mark && explorer.restore(game.saved))
        this.#games.set(id, { mark, number });
      else unknown.push(id);
    }
    for (const ids of batchesOf(unknown)) {
      await this.#replay(explorer, (await this.#context.library.getMany(ids)).filter(isRecord));
    }
    if (!isInStep || unknown.length > 0) {
      const games = entries.flatMap(({ id }) => {
        const game = this.#games.get(id);
        return game ? { id, mark: game.mark, saved: explorer.save(game.number) } : [];
      });
      await this.#shelves.put(name, games);
    }
    this.#storedSizes.set(name, entries.length);
  }

  /**
   * @param {Explorer} explorer
   * @param {GameRecord[]} records
   */
  async #replay(explorer, records) {
    let since = performance.now();
    for (const { id, mark, pgn } of records) {
      const number = explorer.size();
      this.#games.delete(id);
      if (readsAsGame(explorer, pgn)) this.#games.set(id, { mark, number });
      if (performance.now() - since < SLICE) continue;
      await letPageRun();
      since = performance.now();
    }
  }

  /** @param {LibraryIndex["progress"]} progress */
  #report(progress) {
    if (progress === this.progress) return;
    this.progress = progress;
    for (const listener of this.#listeners) listener();
  }
}

/**
 * One damaged record must not keep the others from being found.
 *
 * @param {Explorer} explorer
 * @param {string} pgn
 */
function readsAsGame(explorer, pgn) {
  try {
    return explorer.add(pgn).games > 0;
  } catch (error) {
    if (error instanceof MalpanError && error.code === "invalid-pgn") return false;
    throw error;
  }
}
