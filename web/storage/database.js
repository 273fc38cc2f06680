/** @import { IDBPDatabase, IDBPTransaction } from "idb" */
/** @import { Entry, GameRecord } from "./record.js" */
import { openDatabase } from "./connection.js";
import { entryOf } from "./record.js";
import { readShelf, writeShelf } from "./shelf.js";

const NAME = "malpan";
const LAYOUT_VERSION = 1;
const STORES = ["games", "shelves"];
const RECORDS_AT_ONCE = 500;

/** @typedef {IDBPTransaction<unknown, string[], "readwrite">} Change */

/**
 * IndexedDB. `games` is the truth. `shelves` repeats its list entries, some hundreds to a
 * value, because reading them one by one is too slow for a large library.
 */
export class Database {
  /** @type {Promise<IDBPDatabase> | null} */
  #connection = null;

  connect() {
    const forget = () => {
      this.#connection = null;
    };
    this.#connection ??= openDatabase(NAME, LAYOUT_VERSION, forget, (database) => {
      const games = database.createObjectStore("games", { keyPath: "id" });
      games.createIndex("unfinishedAt", "unfinishedAt");
      database.createObjectStore("shelves");
    });
    return this.#connection;
  }

  /**
   * @param {string[]} ids
   * @returns {Promise<unknown[]>} A value that the browser cannot read comes back as its id alone.
   */
  async get(ids) {
    const { store } = (await this.connect()).transaction("games");
    return Promise.all(ids.map((id) => store.get(id).catch(() => ({ id }))));
  }

  /** @returns {Promise<unknown>} */
  async latestUnfinished() {
    const { store } = (await this.connect()).transaction("games");
    return (await store.index("unfinishedAt").openCursor(null, "prev"))?.value;
  }

  /** Every stored value, some hundreds at a time. */
  async *everything() {
    const ids = /** @type {string[]} */ (await (await this.connect()).getAllKeys("games"));
    for (let at = 0; at < ids.length; at += RECORDS_AT_ONCE) {
      yield (await this.get(ids.slice(at, at + RECORDS_AT_ONCE))).filter(Boolean);
    }
  }

  async entries() {
    const shelves = await (await this.connect()).getAll("shelves");
    return /** @type {Entry[]} */ ([]).concat(...shelves.map(readShelf));
  }

  /**
   * Reads, decides and writes as one step, which no other tab can come between.
   *
   * @param {string} id
   * @param {(stored: any) => any} decide Returns the new value, null to delete, or `stored`.
   * @param {string} [shelf] Where it is listed, should the stored value no longer say.
   * @returns {Promise<boolean>} Whether the list has changed.
   */
  update(id, decide, shelf) {
    return this.#change(async (change) => {
      const games = change.objectStore("games");
      const stored = await games.get(id);
      const next = decide(stored);
      if (next === stored) return false;
      await (next ? games.put(next) : games.delete(id));

      const entry = next && entryOf(next);
      if (stored && JSON.stringify(entryOf(stored)) === JSON.stringify(entry)) return false;
      const name = shelf ?? entryOf(next ?? stored ?? {}).shelf;
      const shelves = change.objectStore("shelves");
      const listed = readShelf(await shelves.get(name));
      const place = listed.findIndex((each) => each.id === id);
      listed.splice(Math.max(place, 0), place < 0 ? 0 : 1, ...(entry ? [entry] : []));
      await (listed.length > 0
        ? shelves.put(writeShelf(name, listed), name)
        : shelves.delete(name));
      return true;
    });
  }

  /** @param {GameRecord[]} records New ones, which fill one new shelf. */
  addShelf(records) {
    return this.#change(async (change) => {
      const games = change.objectStore("games");
      const listed = writeShelf(records[0].shelf, records.map(entryOf));
      const shelved = change.objectStore("shelves").put(listed, records[0].shelf);
      await Promise.all([shelved, ...records.map((record) => games.put(record))]);
    });
  }

  /**
   * @param {number} listed How many games the shelves were found to have.
   * @returns {Promise<boolean>} Whether they were out of step, and have been rebuilt.
   */
  async mendShelves(listed) {
    const database = await this.connect();
    const count = await database.count("games");
    // A game may only have been saved meanwhile.
    if (count === listed || count === (await this.entries()).length) return false;

    await this.#change(async (change) => {
      /** @type {Map<string, Entry[]>} */
      const rebuilt = new Map();
      for await (const { value } of change.objectStore("games")) {
        const entry = entryOf(value);
        if (!rebuilt.has(entry.shelf)) rebuilt.set(entry.shelf, []);
        rebuilt.get(entry.shelf)?.push(entry);
      }
      const store = change.objectStore("shelves");
      await store.clear();
      for (const [name, entries] of rebuilt) await store.put(writeShelf(name, entries), name);
    });
    return true;
  }

  /**
   * @template Value
   * @param {(change: Change) => Promise<Value>} work All of it is stored, or none.
   */
  async #change(work) {
    const change = (await this.connect()).transaction(STORES, "readwrite");
    const attempt = work(change).catch((error) => {
      // A request that fails aborts by itself, but an error that is thrown does not.
      if (!change.error) change.abort();
      throw error;
    });
    const [worked, stored] = await Promise.allSettled([attempt, change.done]);
    if (worked.status === "rejected") throw change.error ?? worked.reason;
    if (stored.status === "rejected") throw change.error ?? stored.reason;
    return worked.value;
  }
}
