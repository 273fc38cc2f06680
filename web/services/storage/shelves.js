// Keeps the shelves in step with the games.

/** @import { Transaction } from "./connection.js" */
/** @import { Entry } from "./record.js" */
/** @import { Values } from "./values.js" */
import { addToGroup } from "../base/lists.js";
import { entryOf, isDraft } from "./record.js";
import { idsOnShelf, isCurrentShelf, readShelf, writeShelf } from "./shelf.js";
import { batchesOf, changedIds, getEach } from "./values.js";

/**
 * The key of a value that stands among the shelves while they are in step with the games. It is
 * there to be deleted, since deleting is all that full storage allows. A number sorts first.
 */
const IN_STEP = 0;

/** @param {Transaction<"readwrite">} writing */
export const markShelvesStale = (writing) => writing.objectStore("shelves").delete(IN_STEP);

/**
 * @param {Transaction<"readonly">} reading
 * @param {boolean} counted
 * @returns {Promise<Entry[] | null>} Null if they must be rebuilt.
 */
export async function readShelves(reading, counted) {
  const [inStep, ...shelves] = await reading.objectStore("shelves").getAll();
  if (inStep === undefined && (await reading.objectStore("games").count()) === 0) return [];
  if (inStep !== true || !shelves.every(isCurrentShelf)) return null;
  const lists = shelves.map(readShelf);
  const entries = /** @type {Entry[]} */ ([]).concat(...lists);
  const count = counted ? await reading.objectStore("games").count() : entries.length;
  return count === entries.length && lists.every(({ length }) => length > 0) ? entries : null;
}

/**
 * @param {Transaction<"readwrite">} writing
 * @param {Values} before
 * @param {Values} after
 * @param {string[]} order When a shelf gains games, these stand on it in this order.
 * @returns {Promise<{ listed: boolean, onlyDrafts: boolean }>} As in a `Change`.
 */
export async function reshelve(writing, before, after, order) {
  const store = writing.objectStore("shelves");
  /** @type {Map<string, { was: number, entries: Map<string, Entry> }>} */
  const shelves = new Map();
  /** @param {string} name */
  const entriesOn = async (name) => {
    const known = shelves.get(name);
    if (known) return known.entries;
    const shelf = await store.get(name);
    const entries = new Map(readShelf(shelf).map((entry) => [entry.id, entry]));
    if (shelf && !(isCurrentShelf(shelf) && entries.size > 0)) await markShelvesStale(writing);
    shelves.set(name, { was: entries.size, entries });
    return entries;
  };

  let onlyDrafts = true;
  for (const id of changedIds(before, after)) {
    const [old, next] = [before, after].map((values) => values.get(id) && entryOf(values.get(id)));
    onlyDrafts &&= [old, next].every((entry) => !entry || isDraft(entry));
    if (JSON.stringify(old) === JSON.stringify(next)) continue;
    if (old && !(await entriesOn(old.shelf)).has(id)) await markShelvesStale(writing);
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
  return { listed: shelves.size > 0, onlyDrafts };
}

/**
 * The shelves as they should be. Games keep the order of the old ones, where those can be read.
 *
 * @param {Transaction<"readonly" | "readwrite">} transaction
 */
export async function shelve(transaction) {
  const old = (await transaction.objectStore("shelves").getAll()).flatMap(idsOnShelf);
  const keys = (await transaction.objectStore("games").getAllKeys()).map(String);
  const ids = [...new Set([...old.map(String), ...keys])];
  /** @type {Map<string, Entry[]>} */
  const shelves = new Map();
  for (const batch of batchesOf(ids)) {
    const values = await getEach(transaction, batch);
    for (const entry of values.filter(Boolean).map(entryOf))
      addToGroup(shelves, entry.shelf, entry);
  }
  return new Map([...shelves].sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** @param {Transaction<"readwrite">} writing */
export async function rebuildShelves(writing) {
  const shelves = await shelve(writing);
  const store = writing.objectStore("shelves");
  await store.clear();
  await store.put(true, IN_STEP);
  for (const [name, entries] of shelves) await store.put(writeShelf(name, entries), name);
  return shelves;
}
