/** @import { Entry } from "./record.js" */
/** @import { Values } from "./values.js" */

import { forgetBackupFile } from "./backup-file.js";
import { Connection } from "./connection.js";
import { isFull, orFailure, StorageError } from "./failure.js";
import { markShelvesStale, readShelves, rebuildShelves, reshelve, shelve } from "./shelves.js";
import { changedIds, getEach, valuesOf } from "./values.js";

/**
 * @typedef {object} Change
 * @property {string[]} ids The games that were written or deleted.
 * @property {boolean} listed Whether the list shows the difference.
 * @property {boolean} [onlyDrafts] Whether all are known to be drafts, both before and after.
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
    const shelved = await this.connection.read((reading) => readShelves(reading, counted), []);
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
      return { ids: changed, ...(await reshelve(writing, before, after, ids)) };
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
    if (!(erased instanceof StorageError)) return erased;
    if (!isFull(erased.cause)) throw erased;
    return this.connection.write(async (writing) => {
      const values = [...(await valuesOf(writing, ids)).values()];
      const unwanted = values.filter(isUnwanted).map(({ id }) => id);
      await markShelvesStale(writing);
      await Promise.all(unwanted.map(async (id) => writing.objectStore("games").delete(id)));
      return { ids: unwanted, listed: true };
    });
  }
}
