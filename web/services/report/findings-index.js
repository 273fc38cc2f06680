/** @import { Context } from "../context.js" */
/** @import { Coach } from "../engine/coach.js" */
/** @import { Library } from "../storage/library.js" */
/** @import { Entry, GameRecord } from "../storage/record.js" */

import { catchEngineError } from "../base/engine-error.js";
import { oncePerTab } from "../base/once.js";
import { letPageRun } from "../base/slices.js";
import { openChannel } from "../storage/channel.js";
import { Connection } from "../storage/connection.js";
import { orFailure } from "../storage/failure.js";
import { isRecord } from "../storage/record.js";

/** @typedef {{ id: string, mark: string, findings: string | null }} Row Null if the review does not fit. */

const DATABASE = "malpan.findings";
const STORE = "findings";
/** They take about as long as a frame. */
const GAMES_AT_ONCE = 8;

/**
 * The findings of reviewed games, so that a report reads none of their records. It only repeats what
 * those say, so whatever is missing or stale is made again.
 */
export class FindingsIndex {
  /** @type {(context: Pick<Context, "library">) => FindingsIndex} */
  static of = oncePerTab((context) => new FindingsIndex(context.library));

  #library;
  #connection = new Connection(DATABASE, (database) => {
    database.createObjectStore(STORE, { keyPath: "id" });
  });
  #channel = openChannel(DATABASE);
  /** @type {Map<string, Row>} */
  #rows = new Map();
  /** @type {Promise<unknown> | null} */
  #reading = null;
  /** @type {Promise<unknown>} */
  #work = Promise.resolve();
  /** @type {Set<() => void>} */
  #listeners = new Set();

  /** @param {Library} library */
  constructor(library) {
    this.#library = library;
    this.#channel?.addEventListener("message", ({ data }) => this.#drop(data));
    // Another tab may have put a review that fits in the place of one that did not.
    library.listen(({ ids }) => {
      for (const id of ids) if (this.#rows.get(id)?.findings === null) this.#rows.delete(id);
    });
  }

  /** @param {() => void} listener It hears when games have been added or dropped. */
  listen(listener) {
    this.#listeners.add(listener);
  }

  open() {
    this.#reading ??= orFailure(this.#read());
    return this.#reading;
  }

  /** @param {Entry} entry Null if it needs a review, and undefined if that is not yet known. */
  of({ id, mark, reviewed }) {
    const row = this.#rows.get(id);
    if (!reviewed) return null;
    return row?.mark === mark ? row.findings : undefined;
  }

  /**
   * @param {Entry[]} entries
   * @param {Coach} coach
   */
  complete(entries, coach) {
    const work = this.#work.then(async () => {
      await this.open();
      const ids = entries.filter((entry) => this.of(entry) === undefined).map(({ id }) => id);
      for (let at = 0; at < ids.length; at += GAMES_AT_ONCE) {
        const values = await this.#library.getMany(ids.slice(at, at + GAMES_AT_ONCE));
        await this.add(values.filter(isRecord), coach);
        await letPageRun();
      }
    });
    this.#work = work.catch(() => {});
    return work;
  }

  /**
   * @param {GameRecord[]} records
   * @param {Coach} coach
   */
  async add(records, coach) {
    const rows = records.map(({ id, mark, pgn, review: saved = [], summary: { opening } }) => {
      /** @type {Row} */
      const row = { id, mark, findings: null };
      catchEngineError(() => {
        row.findings = coach.findings({ pgn, saved, opening });
      });
      this.#rows.set(id, row);
      return row;
    });
    for (const listener of this.#listeners) listener();
    const sound = rows.filter(({ findings }) => findings !== null);
    await this.#write((store) => sound.map((row) => store.put(row)));
  }

  /**
   * For a game whose review is replaced. A row knows its game only by the moves and notes, which stay.
   *
   * @param {string} id
   * @param {() => Promise<void>} replace
   */
  async forgetAround(id, replace) {
    const forget = () => this.#write((store) => [store.delete(id)]);
    // Before, since the tab may close at any moment. After, since the row may have been made again.
    await forget();
    await replace();
    await forget();
    this.#channel?.postMessage(id);
    this.#drop(id);
  }

  /** For findings that the engine refuses, as another release's. */
  clear() {
    this.#rows.clear();
    return this.#write((store) => [store.clear()]);
  }

  /** @param {string} id */
  #drop(id) {
    this.#rows.delete(id);
    for (const listener of this.#listeners) listener();
  }

  async #read() {
    const [rows, games, bin] = await Promise.all([
      this.#connection.read((reading) => reading.objectStore(STORE).getAll(), []),
      this.#library.list(),
      this.#library.listBin(),
    ]);
    const kept = new Set([...games, ...bin].map(({ id }) => id));
    for (const row of rows) {
      if (typeof row.findings === "string" && !this.#rows.has(row.id)) this.#rows.set(row.id, row);
    }
    const gone = rows.filter(({ id }) => !kept.has(id));
    if (gone.length > 0) this.#write((store) => gone.map(({ id }) => store.delete(id)));
  }

  /** @param {(store: import("idb").IDBPObjectStore<unknown, string[], typeof STORE, "readwrite">) => Promise<unknown>[]} steps */
  async #write(steps) {
    await orFailure(
      this.#connection.write((writing) => Promise.all(steps(writing.objectStore(STORE)))),
    );
    // Nothing is lost if it failed, so there is nothing to warn of.
    this.#connection.noteCaughtUp();
  }
}
