/** @import { IDBPDatabase } from "idb" */
import { openDB } from "idb";

/** Some browsers neither open a database nor refuse to. In milliseconds. */
const PATIENCE = 8000;

/**
 * @param {string} name
 * @param {number} version
 * @param {() => void} onLost It has closed, or would not open, and must be asked for again.
 * @param {(database: IDBPDatabase) => void} upgrade
 */
export async function openDatabase(name, version, onLost, upgrade) {
  try {
    // Even a refusal must come after the caller has taken the promise.
    await null;
    /** @type {Promise<IDBPDatabase>} */
    const opening = openDB(name, version, {
      upgrade,
      // A later release, in another tab, is waiting to upgrade.
      blocking() {
        opening.then((database) => database.close());
        onLost();
      },
      terminated: onLost,
    });
    /** @type {Promise<never>} */
    const silence = new Promise((_, reject) => {
      setTimeout(() => reject(new Error("IndexedDB does not answer")), PATIENCE);
    });
    return await Promise.race([opening, silence]);
  } catch (error) {
    onLost();
    throw error;
  }
}
