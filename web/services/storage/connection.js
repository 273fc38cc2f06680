/** @import { IDBPDatabase, IDBPTransaction } from "idb" */
import { openDB } from "idb";
import { clearTrouble, isFull, noteFailure } from "./failure.js";

/** Some browsers neither open a database nor refuse to. In milliseconds. */
const PATIENCE = 8000;

/**
 * @template {IDBTransactionMode} Mode
 * @typedef {IDBPTransaction<unknown, string[], Mode>} Transaction
 */

/** The only way to IndexedDB. Work is done whole, or throws a `StorageError`. */
export class Connection {
  /** False until it has opened. In a browser that blocks storage it never does. */
  hasOpened = false;
  #name;
  #reading;
  #upgrade;
  /** @type {Promise<IDBPDatabase> | null} */
  #opening = null;

  /**
   * @param {string} name
   * @param {(database: IDBPDatabase) => void} upgrade Makes its stores.
   */
  constructor(name, upgrade) {
    this.#name = name;
    this.#reading = `reading ${name}`;
    this.#upgrade = upgrade;
  }

  /**
   * @template Value
   * @param {(transaction: Transaction<"readonly">) => Promise<Value>} work
   * @param {Value} unopened The answer while it has never opened, so that the page can run from
   *   memory. The failure is noted all the same.
   */
  async read(work, unopened) {
    try {
      const value = await this.#run("readonly", work);
      clearTrouble(this.#reading);
      return value;
    } catch (cause) {
      const error = noteFailure(this.#reading, cause, this.hasOpened ? "unreadable" : "blocked");
      if (this.hasOpened) throw error;
      return unopened;
    }
  }

  /**
   * @template Value
   * @param {(transaction: Transaction<"readwrite">) => Promise<Value>} work No other tab can come
   *   between its steps.
   */
  async write(work) {
    try {
      return await this.#run("readwrite", work);
    } catch (cause) {
      throw noteFailure(this.#name, cause);
    }
  }

  /** For its owner to say, once nothing is waiting to be written. */
  noteCaughtUp() {
    clearTrouble(this.#name);
  }

  /**
   * iOS ends a connection in the background and sends no event. So work that fails is done once
   * more on a new connection, and must not mind being run twice.
   *
   * @template {IDBTransactionMode} Mode
   * @template Value
   * @param {Mode} mode
   * @param {(transaction: Transaction<Mode>) => Promise<Value>} work
   */
  async #run(mode, work) {
    const opening = this.#open();
    const database = await opening;
    try {
      return await transact(database, mode, work);
    } catch (error) {
      if (isFull(error)) throw error;
      this.#close(opening);
      return transact(await this.#open(), mode, work);
    }
  }

  #open() {
    if (this.#opening) return this.#opening;
    const close = () => this.#close(opening);
    // `blocking` is a later release, in another tab, that is waiting to upgrade.
    const events = { upgrade: this.#upgrade, blocking: close, terminated: close };
    /** @type {Promise<IDBPDatabase>} */
    const opening = new Promise((resolve, reject) => {
      const opened = openDB(this.#name, 1, events);
      const timer = setTimeout(() => reject(new Error("IndexedDB does not answer")), PATIENCE);
      opened.then(resolve, reject).finally(() => clearTimeout(timer));
      // A tab that slept meanwhile runs out of patience with nothing wrong.
      opened.then(
        () => clearTrouble(this.#reading),
        () => {},
      );
    });
    opening.then(() => {
      this.hasOpened = true;
    }, close);
    this.#opening = opening;
    return opening;
  }

  /** @param {Promise<IDBPDatabase>} opening */
  #close(opening) {
    if (this.#opening === opening) this.#opening = null;
    opening.then((database) => database.close()).catch(() => {});
  }
}

/**
 * @template {IDBTransactionMode} Mode
 * @template Value
 * @param {IDBPDatabase} database
 * @param {Mode} mode
 * @param {(transaction: Transaction<Mode>) => Promise<Value>} work
 */
async function transact(database, mode, work) {
  const transaction = database.transaction([...database.objectStoreNames], mode);
  const attempt = work(transaction).catch((error) => {
    // A request that fails aborts by itself, but an error that is thrown does not.
    if (!transaction.error) transaction.abort();
    throw error;
  });
  const [worked, stored] = await Promise.allSettled([attempt, transaction.done]);
  if (worked.status === "rejected") throw transaction.error ?? worked.reason;
  if (stored.status === "rejected") throw transaction.error ?? stored.reason;
  return worked.value;
}
