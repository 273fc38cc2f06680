// The index as it is stored: a value for each shelf of the library. It only repeats what the records
// say, so whatever cannot be read or written is made again.

import { Connection } from "../storage/connection.js";
import { orFailure, StorageError } from "../storage/failure.js";

/** @typedef {{ id: string, mark: string, saved: Uint8Array }} SavedGame `saved` is the engine's. */

const STORE = "shelves";

export class SavedShelves {
  #connection = new Connection("malpan.explorer", (database) => {
    database.createObjectStore(STORE);
  });

  /** @returns {Promise<IDBValidKey[]>} */
  async names() {
    return (await this.#read((store) => store.getAllKeys())) ?? [];
  }

  /**
   * @param {string} name
   * @returns {Promise<SavedGame[]>}
   */
  async get(name) {
    const { games, bytes } = (await this.#read((store) => store.get(name))) ?? {};
    try {
      let at = 0;
      return JSON.parse(games).map((/** @type {[string, string, number]} */ [id, mark, size]) => {
        at += size;
        return { id, mark, saved: new Uint8Array(bytes, at - size, size) };
      });
    } catch {
      return [];
    }
  }

  /**
   * @param {string} name
   * @param {SavedGame[]} games
   */
  put(name, games) {
    const bytes = new Uint8Array(games.reduce((sum, { saved }) => sum + saved.length, 0));
    let at = 0;
    for (const { saved } of games) {
      bytes.set(saved, at);
      at += saved.length;
    }
    const rows = games.map(({ id, mark, saved }) => [id, mark, saved.length]);
    const value = { games: JSON.stringify(rows), bytes: bytes.buffer };
    return this.#write((store) => store.put(value, name));
  }

  /** @param {IDBValidKey} name */
  delete(name) {
    return this.#write((store) => store.delete(name));
  }

  /**
   * @template Value
   * @param {(store: import("idb").IDBPObjectStore<unknown, string[], typeof STORE>) => Promise<Value>} step
   */
  async #read(step) {
    const value = await orFailure(
      this.#connection.read((reading) => step(reading.objectStore(STORE)), undefined),
    );
    return value instanceof StorageError ? undefined : value;
  }

  /** @param {(store: import("idb").IDBPObjectStore<unknown, string[], typeof STORE, "readwrite">) => Promise<unknown>} step */
  async #write(step) {
    await orFailure(this.#connection.write((writing) => step(writing.objectStore(STORE))));
    // Nothing is lost if it failed, so there is nothing to warn of.
    this.#connection.noteCaughtUp();
  }
}
