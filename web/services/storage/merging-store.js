/** @import { Unsaved } from "./value-journal.js" */
import { openChannel } from "./channel.js";
import { Connection } from "./connection.js";
import { orFailure } from "./failure.js";
import { retryLater } from "./retries.js";
import { ValueJournal } from "./value-journal.js";

/** A request for each of more would take longer than one for all. */
const MOST_READ_SINGLY = 1000;

/**
 * @template Value
 * @typedef {(changed: Value[] | null, ids: string[] | null) => void} Listener Of another tab's
 *   change it hears only the ids, and not even those if that tab runs an earlier release.
 */

/**
 * Values by their `id`, in a database of their own. What storage will not take is held until it will.
 *
 * @template {{ id: string, updated: number }} Value
 */
export class MergingStore {
  #format;
  #connection;
  #channel;
  #journal;
  /** @type {Map<string, Unsaved<Value>>} */
  #unsaved = new Map();
  /** @type {Map<string, unknown>} As last read or written. A change builds on these if storage cannot be read. */
  #lastSeen = new Map();
  /** @type {Map<string, number>} The times of those in the journal that this tab is still writing. */
  #noted = new Map();
  /** @type {Set<Listener<Value>>} */
  #listeners = new Set();
  /** @type {Promise<unknown> | null} */
  #recovery = null;

  /**
   * @param {object} format
   * @param {string} format.database
   * @param {string} format.store
   * @param {(value: any) => value is Value} format.isValue Whether this release can read it.
   * @param {(ours: Value | undefined, theirs: Value) => Value} format.merge Which of two versions to keep.
   * @param {(ours: Value | undefined, theirs: Value) => Value | undefined} [format.join] For two that
   *   were made apart, if more than `merge` would keep can be kept.
   * @param {() => void} [format.onCreate]
   */
  constructor(format) {
    this.#format = { join: format.merge, ...format };
    this.#connection = new Connection(format.database, (database) => {
      database.createObjectStore(format.store, { keyPath: "id" });
      format.onCreate?.();
    });
    this.#journal = new ValueJournal(format.database, format.isValue);
    this.#channel = openChannel(format.database);
    this.#channel?.addEventListener("message", ({ data }) => this.#tell(null, data));
  }

  /** False if stored values may be out of reach. */
  get hasOpened() {
    return this.#connection.hasOpened;
  }

  get hasUnsaved() {
    return this.#unsaved.size > 0;
  }

  /**
   * @param {Listener<Value>} listener Hears of every change.
   * @returns {() => void} Stops it.
   */
  listen(listener) {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /**
   * @param {string[] | null} [ids] Only these, if they are given.
   * @param {string} [prefix] Or only those whose ids begin so.
   * @returns {Promise<unknown[]>} Damaged values too, so that a backup loses nothing.
   */
  async everything(ids, prefix = "") {
    const recovery = this.#recover();
    if (this.hasUnsaved) await recovery;
    const stored = await this.#connection.read((reading) => {
      const store = reading.objectStore(this.#format.store);
      if (prefix) return store.getAll(IDBKeyRange.bound(prefix, `${prefix}\uffff`));
      if (!ids || ids.length > MOST_READ_SINGLY) return store.getAll();
      return Promise.all(ids.map(async (id) => store.get(id)));
    }, []);
    const values = this.#see(stored);
    for (const id of ids ?? this.#unsaved.keys())
      if (id.startsWith(prefix)) this.#lay(values, this.#unsaved.get(id));
    return ids ? [...new Set(ids)].flatMap((id) => values.get(id) ?? []) : [...values.values()];
  }

  /**
   * @param {Value[]} values From a backup.
   * @returns {Promise<Value[]>} Those that were missing, or are kept in place of ours.
   */
  merge(values) {
    const ids = values.map(({ id }) => id);
    return this.update(ids, (ours, place) => this.#format.join(ours, values[place]));
  }

  /**
   * Reads, decides and writes as one step.
   *
   * @param {string[]} ids
   * @param {(value: Value | undefined, place: number) => Value | undefined} decide
   * @returns {Promise<Value[]>} Those that have changed.
   */
  async update(ids, decide) {
    if (this.#recovery) this.#takeUpJournal();
    else this.#recover();
    const { store: name, isValue } = this.#format;
    /**
     * @param {unknown[]} stored
     * @param {Unsaved<Value>[]} held
     */
    const decideAll = (stored, held) => {
      const values = new Map(stored.filter(isValue).map((value) => [value.id, value]));
      const seen = new Set(values.keys());
      for (const unsaved of held) this.#lay(values, unsaved);
      const before = new Map(values);
      for (const [place, id] of ids.entries()) {
        const value = decide(values.get(id), place);
        if (value) values.set(id, value);
      }
      const unchanged = new Set(stored);
      return {
        seen,
        changed: [...values.values()].filter((value) => value !== before.get(value.id)),
        written: [...values.values()].filter((value) => !unchanged.has(value)),
      };
    };
    const writing = this.#connection.write(async (transaction) => {
      const store = transaction.objectStore(name);
      const held = [...this.#unsaved.values()];
      const wanted = [...new Set([...ids, ...this.#unsaved.keys()])];
      const stored = await Promise.all(wanted.map(async (id) => store.get(id)));
      this.#see(stored);
      const outcome = { held, ...decideAll(stored, held) };
      await Promise.all(outcome.written.map(async (value) => store.put(value)));
      return outcome;
    });
    const { changed, written, held } = await writing.catch((error) => {
      const held = ids.flatMap((id) => this.#unsaved.get(id) ?? []);
      const lastSeen = ids.map((id) => this.#lastSeen.get(id));
      const { changed, seen } = decideAll(lastSeen, [...new Set(held)]);
      const isNew = (/** @type {string} */ id) =>
        !seen.has(id) && (this.#unsaved.get(id)?.isNew ?? true);
      this.#hold(changed.map((value) => ({ value, isNew: isNew(value.id) })));
      if (ids.length > 0) this.#tell(changed);
      throw error;
    });
    this.#see(written);
    this.#settle(held, written);
    if (written.length > 0) this.#channel?.postMessage(written.map(({ id }) => id));
    this.#tell(changed);
    return changed;
  }

  /** @param {Value[]} values Their write has begun, but the tab may close before it ends. */
  noteInJournal(values) {
    const isNew = (/** @type {string} */ id) => !this.#lastSeen.has(id);
    for (const { id, updated } of values) this.#noted.set(id, updated);
    this.#journal.note(values.map((value) => ({ value, isNew: isNew(value.id) })));
  }

  /** A later write may have taken them along. A needless try that failed would leave the banner up. */
  #storeUnsaved = async () => this.hasUnsaved && this.update([], () => undefined);

  /** Takes up what closed tabs left in the journal, once. */
  #recover() {
    if (!this.#recovery) {
      this.#takeUpJournal();
      this.#recovery = Promise.resolve().then(() => orFailure(this.#storeUnsaved()));
    }
    return this.#recovery;
  }

  /** A change that did not build on what another tab holds would later replace it. */
  #takeUpJournal() {
    for (const { value, isNew } of this.#journal.read()) {
      const held = this.#unsaved.get(value.id)?.value;
      const isLater = value.updated > (held?.updated ?? -Infinity);
      if (!isLater || value.updated === this.#noted.get(value.id)) continue;
      // The other tab may not have seen ours, if the journal had no room for it.
      this.#unsaved.set(value.id, { value: held ? this.#format.merge(value, held) : value, isNew });
    }
  }

  /** @param {any[]} stored */
  #see(stored) {
    const values = new Map(stored.filter(Boolean).map((value) => [value.id, value]));
    for (const [id, value] of values) this.#lastSeen.set(id, value);
    return values;
  }

  /**
   * Lays a value that is held over the stored one.
   *
   * @param {Map<string, any>} values
   * @param {Unsaved<Value>} [unsaved]
   */
  #lay(values, unsaved) {
    if (!unsaved) return;
    const { isValue, merge, join } = this.#format;
    const { value, isNew } = unsaved;
    const ours = values.get(value.id);
    values.set(value.id, isValue(ours) ? (isNew ? join : merge)(ours, value) : value);
  }

  /** @param {Unsaved<Value>[]} refused */
  #hold(refused) {
    for (const unsaved of refused) this.#unsaved.set(unsaved.value.id, unsaved);
    if (refused.length > 0) this.#journal.note(refused);
    if (this.hasUnsaved) retryLater(this.#storeUnsaved);
  }

  /**
   * @param {Unsaved<Value>[]} held Now stored.
   * @param {Value[]} written
   */
  #settle(held, written) {
    for (const unsaved of held) {
      if (this.#unsaved.get(unsaved.value.id) === unsaved) this.#unsaved.delete(unsaved.value.id);
    }
    const ended = written.filter(({ id, updated }) => updated >= (this.#noted.get(id) ?? Infinity));
    for (const { id } of ended) this.#noted.delete(id);
    const stored = [...held.map(({ value }) => value), ...ended];
    if (stored.length > 0) this.#journal.strike(stored);
    if (!this.hasUnsaved) this.#connection.noteCaughtUp();
  }

  /**
   * @param {Value[] | null} changed
   * @param {string[] | null} [ids]
   */
  #tell(changed, ids = changed?.map(({ id }) => id)) {
    for (const listener of this.#listeners) listener(changed, ids ?? null);
  }
}
