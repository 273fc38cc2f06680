import { openChannel } from "./channel.js";
import { Connection } from "./connection.js";

/**
 * Values by their `id`, in a database of their own. What storage will not take is held until it will.
 *
 * @template {{ id: string }} Value
 */
export class MergingStore {
  #format;
  #connection;
  #channel;
  /** @type {Map<string, Value>} */
  #unsaved = new Map();
  /** @type {Set<(changed: Value[] | null) => void>} */
  #listeners = new Set();

  /**
   * @param {object} format
   * @param {string} format.database
   * @param {string} format.store
   * @param {(value: any) => value is Value} format.isValue Whether this release can read it.
   * @param {(ours: Value | undefined, theirs: Value) => Value} format.merge Which of two to keep.
   * @param {() => void} [format.onCreate]
   */
  constructor(format) {
    this.#format = format;
    this.#connection = new Connection(format.database, (database) => {
      database.createObjectStore(format.store, { keyPath: "id" });
      format.onCreate?.();
    });
    this.#channel = openChannel(format.database);
    this.#channel?.addEventListener("message", () => this.#tell(null));
  }

  /** False if stored values may be out of reach. */
  get hasOpened() {
    return this.#connection.hasOpened;
  }

  /**
   * @param {(changed: Value[] | null) => void} listener Hears of every change. Another tab's is null.
   * @returns {() => void} Stops it.
   */
  listen(listener) {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** @returns {Promise<unknown[]>} Damaged values too, so that a backup loses nothing. */
  async everything() {
    const { store, isValue, merge } = this.#format;
    const stored = await this.#connection.read((each) => each.objectStore(store).getAll(), []);
    const values = new Map(stored.map((value) => [value.id, value]));
    for (const [id, held] of this.#unsaved) {
      values.set(id, isValue(values.get(id)) ? merge(values.get(id), held) : held);
    }
    return [...values.values()];
  }

  /**
   * @param {Value[]} values
   * @returns {Promise<Value[]>} Those that were missing, or are kept in place of ours.
   */
  merge(values) {
    const ids = values.map(({ id }) => id);
    return this.update(ids, (ours, place) => this.#format.merge(ours, values[place]));
  }

  /**
   * Reads, decides and writes as one step.
   *
   * @param {string[]} ids
   * @param {(value: Value | undefined, place: number) => Value | undefined} decide
   * @returns {Promise<Value[]>} Those that have changed.
   */
  async update(ids, decide) {
    const { store: name, isValue, merge } = this.#format;
    const earlier = new Map(this.#unsaved);
    /** @type {Value[] | null} */
    let changed = null;
    /** @param {unknown[]} stored */
    const decideAll = (stored) => {
      const values = new Map(stored.filter(isValue).map((value) => [value.id, value]));
      for (const [id, value] of earlier) values.set(id, merge(values.get(id), value));
      const before = new Map(values);
      for (const [place, id] of ids.entries()) {
        const value = decide(values.get(id), place);
        if (value) values.set(id, value);
      }
      changed = [...values.values()].filter((value) => value !== before.get(value.id));
      const unchanged = new Set(stored);
      return [...values.values()].filter((value) => !unchanged.has(value));
    };
    try {
      await this.#connection.write(async (writing) => {
        const store = writing.objectStore(name);
        const wanted = [...new Set([...ids, ...earlier.keys()])];
        const values = decideAll(await Promise.all(wanted.map(async (id) => store.get(id))));
        await Promise.all(values.map(async (value) => store.put(value)));
      });
    } catch (error) {
      if (!changed) decideAll([]);
      for (const value of /** @type {Value[]} */ (changed ?? []))
        this.#unsaved.set(value.id, value);
      this.#tell(changed ?? []);
      throw error;
    }
    for (const [id, value] of earlier)
      if (this.#unsaved.get(id) === value) this.#unsaved.delete(id);
    if (this.#unsaved.size === 0) this.#connection.noteCaughtUp();
    this.#channel?.postMessage(null);
    this.#tell(changed ?? []);
    return changed ?? [];
  }

  /** @param {Value[] | null} changed */
  #tell(changed) {
    for (const listener of this.#listeners) listener(changed);
  }
}
