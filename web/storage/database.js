/** @import { Transaction } from "./connection.js" */
/** @import { Entry } from "./record.js" */
import { unwrap } from "idb";
import { Connection } from "./connection.js";
import { isFull, orFailure } from "./failure.js";
import { forgetBackupFile } from "./persistence.js";
import { entryOf } from "./record.js";
import { isCurrentShelf, readShelf, writeShelf } from "./shelf.js";

export const RECORDS_AT_ONCE = 250;
/**
 * The key of a value that stands among the shelves while they are in step with the games. It is
 * there to be deleted, since deleting is all that full storage allows. A number sorts first.
 */
const IN_STEP = 0;

/**
 * @typedef {Map<string, any>} Values What is stored, by id.
 * @typedef {{ ids: string[], listed: boolean }} Change The games that were written or deleted, and
 *   whether the list shows the difference.
 */

/**
 * `games` is the truth. `shelves` repeats its list entries, some hundreds to a value, because
 * reading them one by one is too slow for a large library.
 */
export class Database {
  connection = new Connection("malpan", (database) => {
    const games = database.createObjectStore("games", { keyPath: "id" });
    games.createIndex("unfinishedAt", "unfinishedAt");
    database.createObjectStore("shelves");
    forgetBackupFile();
  });

  /** @param {string[]} ids */
  get(ids) {
    return this.connection.read((reading) => getEach(reading, ids), []);
  }

  count() {
    return this.connection.read((reading) => reading.objectStore("games").count(), 0);
  }

  /** @returns {Promise<unknown>} */
  latestUnfinished() {
    return this.connection.read(async (reading) => {
      const index = reading.objectStore("games").index("unfinishedAt");
      const id = (await index.openKeyCursor(null, "prev"))?.primaryKey;
      return id && (await getEach(reading, [String(id)]))[0];
    }, undefined);
  }

  /**
   * @param {{ counted?: boolean }} [options] Whether to check them against the number of games,
   *   which is slow.
   * @returns {Promise<Entry[]>}
   */
  async entries({ counted = false } = {}) {
    const shelved = await this.connection.read(async (reading) => {
      const [inStep, ...shelves] = await reading.objectStore("shelves").getAll();
      if (inStep === undefined && (await reading.objectStore("games").count()) === 0) return [];
      if (inStep !== true || !shelves.every(isCurrentShelf)) return null;
      const lists = shelves.map(readShelf);
      const entries = /** @type {Entry[]} */ ([]).concat(...lists);
      const count = counted ? await reading.objectStore("games").count() : entries.length;
      return count === entries.length && lists.every(({ length }) => length > 0) ? entries : null;
    }, []);
    if (shelved) return shelved;
    const rebuilt = await orFailure(this.connection.write(rebuildShelves));
    const shelves =
      rebuilt instanceof Map ? rebuilt : await this.connection.read(shelve, new Map());
    return [...shelves.values()].flat();
  }

  /**
   * Reads, decides and writes as one step.
   *
   * @param {string[]} ids
   * @param {(values: Values) => void} decide Sets and deletes. A key that it adds must be new.
   * @returns {Promise<Change>}
   */
  change(ids, decide) {
    return this.connection.write(async (writing) => {
      const before = await valuesOf(writing, ids);
      const after = new Map(before);
      decide(after);
      const changed = changedIds(before, after);
      const games = writing.objectStore("games");
      await Promise.all(
        changed.map(async (id) => (after.has(id) ? games.put(after.get(id)) : games.delete(id))),
      );
      return { ids: changed, listed: await reshelve(writing, before, after, ids) };
    });
  }

  /**
   * Works on full storage too.
   *
   * @param {string[]} ids
   * @param {(stored: any) => boolean} isUnwanted
   * @returns {Promise<Change>}
   */
  async erase(ids, isUnwanted) {
    const erased = await orFailure(
      this.change(ids, (values) => {
        for (const [id, stored] of values) if (isUnwanted(stored)) values.delete(id);
      }),
    );
    if (!(erased instanceof Error)) return erased;
    if (!isFull(erased.cause)) throw erased;
    return this.connection.write(async (writing) => {
      const values = [...(await valuesOf(writing, ids)).values()];
      const unwanted = values.filter(isUnwanted).map(({ id }) => id);
      await writing.objectStore("shelves").delete(IN_STEP);
      await Promise.all(unwanted.map(async (id) => writing.objectStore("games").delete(id)));
      return { ids: unwanted, listed: true };
    });
  }
}

/**
 * @param {Values} before
 * @param {Values} after
 */
export const changedIds = (before, after) =>
  [...new Set([...after.keys(), ...before.keys()])].filter(
    (id) => before.get(id) !== after.get(id),
  );

/**
 * Chromium keeps a large value in a file of its own. If that is lost, it comes back as its id alone.
 *
 * @param {Transaction<"readonly" | "readwrite">} transaction
 * @param {string[]} ids
 * @returns {Promise<any[]>}
 */
function getEach(transaction, ids) {
  const isLost = (/** @type {unknown} */ error) => Object(error).name === "NotReadableError";
  const get = async (/** @type {string} */ id) => {
    const reading = transaction.objectStore("games").get(id);
    const request = unwrap(reading);
    request.addEventListener("error", (event) => {
      if (!isLost(request.error)) return;
      event.preventDefault();
      event.stopPropagation();
    });
    return reading.catch((error) => (isLost(error) ? { id } : Promise.reject(error)));
  };
  return Promise.all(ids.map(get));
}

/**
 * @param {Transaction<"readwrite">} writing
 * @param {string[]} ids
 * @returns {Promise<Values>}
 */
async function valuesOf(writing, ids) {
  return new Map((await getEach(writing, ids)).filter(Boolean).map((value) => [value.id, value]));
}

/**
 * @param {Transaction<"readwrite">} writing
 * @param {Values} before
 * @param {Values} after
 * @param {string[]} order When a shelf gains games, these stand on it in this order.
 * @returns {Promise<boolean>} Whether any entry has changed.
 */
async function reshelve(writing, before, after, order) {
  const store = writing.objectStore("shelves");
  /** @type {Map<string, { was: number, entries: Map<string, Entry> }>} */
  const shelves = new Map();
  /** @param {string} name */
  const entriesOn = async (name) => {
    const known = shelves.get(name);
    if (known) return known.entries;
    const shelf = await store.get(name);
    const entries = new Map(readShelf(shelf).map((entry) => [entry.id, entry]));
    if (shelf && !(isCurrentShelf(shelf) && entries.size > 0)) await store.delete(IN_STEP);
    shelves.set(name, { was: entries.size, entries });
    return entries;
  };

  for (const id of changedIds(before, after)) {
    const [old, next] = [before, after].map((values) => values.get(id) && entryOf(values.get(id)));
    if (JSON.stringify(old) === JSON.stringify(next)) continue;
    if (old && !(await entriesOn(old.shelf)).has(id)) await store.delete(IN_STEP);
    if (old && old.shelf !== next?.shelf) (await entriesOn(old.shelf)).delete(id);
    if (next) (await entriesOn(next.shelf)).set(id, next);
  }
  for (const [name, { was, entries }] of shelves) {
    const sorted = entries.size > was ? new Set(order.filter((id) => entries.has(id))) : new Set();
    const next = sorted.values();
    const list = [...entries].map(([id, entry]) =>
      sorted.has(id) ? (entries.get(next.next().value) ?? entry) : entry,
    );
    await (list.length > 0 ? store.put(writeShelf(name, list), name) : store.delete(name));
  }
  return shelves.size > 0;
}

/**
 * The shelves as they should be. Games keep the order of the old ones, where those can be read.
 *
 * @param {Transaction<"readonly" | "readwrite">} transaction
 */
async function shelve(transaction) {
  const old = (await transaction.objectStore("shelves").getAll()).flatMap(readShelf);
  const keys = (await transaction.objectStore("games").getAllKeys()).map(String);
  const ids = [...new Set([...old.map(({ id }) => id), ...keys])];
  /** @type {Map<string, Entry[]>} */
  const shelves = new Map();
  for (let at = 0; at < ids.length; at += RECORDS_AT_ONCE) {
    const values = await getEach(transaction, ids.slice(at, at + RECORDS_AT_ONCE));
    for (const entry of values.filter(Boolean).map(entryOf)) {
      if (!shelves.has(entry.shelf)) shelves.set(entry.shelf, []);
      shelves.get(entry.shelf)?.push(entry);
    }
  }
  return new Map([...shelves].sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** @param {Transaction<"readwrite">} writing */
async function rebuildShelves(writing) {
  const shelves = await shelve(writing);
  const store = writing.objectStore("shelves");
  await store.clear();
  await store.put(true, IN_STEP);
  for (const [name, entries] of shelves) await store.put(writeShelf(name, entries), name);
  return shelves;
}
