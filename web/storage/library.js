/** @import { Save } from "./journal.js" */
/** @import { Entry, GameRecord } from "./record.js" */
import { Database } from "./database.js";
import { noteInJournal, strikeFromJournal, unsavedInJournal } from "./journal.js";
import { entryOf, isRecord } from "./record.js";

/**
 * @typedef {object} Change
 * @property {string | null} id The game that was written or deleted, if it was just one.
 * @property {boolean} listed Whether the list shows the difference.
 * @property {boolean} [deleted]
 *
 * @typedef {"full" | "blocked"} Trouble
 */

/**
 * Whether a save may replace what is stored. It is "stale" if it brings nothing new.
 *
 * @param {any} stored
 * @param {Save} save
 * @returns {"write" | "stale" | "conflict"}
 */
function judge(stored, { record, base, opened }) {
  if (isRecord(stored)) {
    if (stored.writer === record.writer)
      return stored.revision < record.revision ? "write" : "stale";
    if ([base, opened, record.mark].includes(stored.mark)) return "write";
  }
  if (record.mark === base) return "stale";
  return stored ? "conflict" : "write";
}

/** A browser that blocks storage may refuse this too. */
function openChannel() {
  try {
    return new BroadcastChannel("malpan.library");
  } catch {
    return null;
  }
}

/** Every saved game, shared with other tabs. What storage will not take is held in memory. */
export class Library {
  #database = new Database();
  #channel = openChannel();
  /** @type {Map<string, Save>} */
  #unsaved = new Map();
  /** @type {Set<Save>} */
  #failed = new Set();
  /** @type {Promise<Entry[]> | null} */
  #listed = null;
  /** @type {Set<(change: Change) => void>} */
  #listeners = new Set();
  /** @type {Trouble | null} */
  trouble = null;

  /** Finishes the saves that a closed tab left undone. */
  async open() {
    if (this.#channel) this.#channel.onmessage = ({ data }) => this.#hear(data);
    try {
      await this.#database.connect();
    } catch (error) {
      this.#report(error);
    }
    await Promise.all(unsavedInJournal().map((save) => this.#write(save)));
    return this;
  }

  /**
   * @param {(change: Change) => void} listener Also hears when `trouble` changes.
   * @returns {() => void} What stops it.
   */
  listen(listener) {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Games in progress first, then the latest. */
  list() {
    this.#listed ??= this.#database
      .entries()
      .catch(() => [])
      .then((stored) =>
        [...this.unsaved().map(entryOf), ...stored.filter(({ id }) => !this.#unsaved.has(id))].sort(
          (a, b) => Number(b.playing) - Number(a.playing) || b.updated - a.updated,
        ),
      );
    return this.#listed;
  }

  /** Rebuilds the list if it has come apart from the games. */
  async mend() {
    const { length } = await this.list();
    if (await this.#database.mendShelves(length).catch(() => false))
      this.#tell({ id: null, listed: true });
  }

  unsaved() {
    return [...this.#unsaved.values()].map(({ record }) => record);
  }

  /** @param {GameRecord} record The mark that is stored under its id, as far as is known. */
  baseOf({ id, mark }) {
    return this.#unsaved.get(id)?.base ?? mark;
  }

  /** @param {string[]} ids */
  async getMany(ids) {
    const unsaved = ids.map((id) => this.#unsaved.get(id)?.record);
    const stored = await this.#database.get(ids).catch(() => []);
    return ids.map((_, index) => unsaved[index] ?? stored[index]);
  }

  /**
   * @param {string} id
   * @returns {Promise<GameRecord | null>} Null if it is missing or damaged.
   */
  async get(id) {
    const [stored] = await this.getMany([id]);
    return isRecord(stored) ? stored : null;
  }

  async latestUnfinished() {
    const stored = await this.#database.latestUnfinished().catch(() => null);
    const candidates = [...this.unsaved(), stored].filter(isRecord);
    const playing = candidates.filter(({ summary }) => summary.playing);
    return playing.sort((a, b) => b.updated - a.updated).at(0) ?? null;
  }

  /** Damaged values too, so that a backup loses nothing. */
  async *everything() {
    const unsaved = this.unsaved();
    yield unsaved;
    if (!(await this.#database.connect().catch(() => null))) return;
    const given = new Set(unsaved.map(({ id }) => id));
    for await (const values of this.#database.everything()) {
      yield values.filter((value) => !given.has(Object(value).id));
    }
  }

  /**
   * Never overwrites what another tab has saved since `base`: the record is then kept beside it.
   *
   * @param {Save} save
   * @returns {Promise<string | null>} The id that it is stored under, or null if it is not.
   */
  save(save) {
    noteInJournal(save);
    const earlier = this.#unsaved.get(save.record.id)?.record;
    if (earlier && earlier.mark === save.opened) strikeFromJournal(earlier);
    return this.#write(save);
  }

  /**
   * @param {GameRecord[]} records New ones, all of one new shelf.
   * @returns {Promise<boolean>} False if there is no room for them.
   */
  async add(records) {
    try {
      await this.#database.addShelf(records);
    } catch (error) {
      if (this.#report(error) === "full") return false;
      for (const record of records) this.#unsaved.set(record.id, { record, base: "" });
    }
    this.#tell({ id: null, listed: true });
    return true;
  }

  /**
   * @param {string} id
   * @param {string} title
   */
  rename(id, title) {
    return this.#attach(id, { title });
  }

  /**
   * @param {string} id
   * @param {string[]} review
   */
  keepReview(id, review) {
    return this.#attach(id, { review });
  }

  /**
   * @param {string} id
   * @param {Partial<GameRecord>} fields The library's own, which a save of the game leaves alone.
   */
  #attach(id, fields) {
    Object.assign(this.#unsaved.get(id)?.record ?? {}, fields);
    return this.#alter(id, (stored) => (isRecord(stored) ? { ...stored, ...fields } : stored));
  }

  /**
   * @param {Pick<Entry, "id" | "shelf">} entry
   * @param {string} [mark] If given, a game that has moved on from it stays.
   * @returns {Promise<() => Promise<unknown>>} What puts it back.
   */
  async remove({ id, shelf }, mark) {
    const unsaved = this.#unsaved.get(id);
    if (unsaved) this.#settle(unsaved);
    /** @type {unknown} */
    let removed;
    /** @param {any} stored */
    const decide = (stored) => {
      removed = stored;
      return mark === undefined || stored?.mark === mark ? null : stored;
    };
    await this.#alter(id, decide, shelf);
    this.#tell({ id, listed: false, deleted: true });
    return async () => {
      if (removed) await this.#alter(id, (stored) => stored ?? removed);
      if (unsaved) await this.save({ ...unsaved, base: removed ? unsaved.base : "" });
    };
  }

  /** @param {Parameters<Database["update"]>} update */
  async #alter(...update) {
    // Whoever asks for the list meanwhile must read it afresh, and so waits for this change.
    this.#listed = null;
    try {
      await this.#database.update(...update);
      this.#retry();
    } catch (error) {
      this.#report(error);
    }
    this.#tell({ id: update[0], listed: true });
  }

  /** @param {Save} save */
  async #write(save) {
    const earlier = this.#unsaved.get(save.record.id);
    if (earlier) this.#failed.delete(earlier);
    this.#unsaved.set(save.record.id, save);
    try {
      const id = await this.#store(save);
      this.#settle(save);
      this.#retry();
      return id;
    } catch (error) {
      if (this.#unsaved.get(save.record.id) === save) this.#failed.add(save);
      this.#report(error);
      return null;
    }
  }

  /**
   * @param {Save} save
   * @returns {Promise<string | null>}
   */
  async #store(save) {
    const { record } = save;
    let verdict = "";
    const listed = await this.#database.update(record.id, (stored) => {
      verdict = judge(stored, save);
      if (verdict !== "write") return stored;
      if (!stored) return record;
      const { shelf, title, review } = stored;
      return { ...record, shelf, title, ...(review && { review }) };
    });
    if (verdict === "conflict") {
      return this.#store({ record: { ...record, id: `${record.id}~${record.writer}` }, base: "" });
    }
    if (verdict === "stale") return null;
    this.#tell({ id: record.id, listed });
    return record.id;
  }

  /** @param {Save} save */
  #settle(save) {
    if (this.#unsaved.get(save.record.id) === save) this.#unsaved.delete(save.record.id);
    this.#failed.delete(save);
    strikeFromJournal(save.record);
  }

  /** Storage has just taken a write, so it may take those that it refused. */
  #retry() {
    const failed = [...this.#failed];
    this.#failed.clear();
    for (const save of failed) this.#write(save);
    if (!this.trouble || this.#unsaved.size > 0) return;
    this.trouble = null;
    this.#hear({ id: null, listed: true });
  }

  /** @param {unknown} error */
  #report(error) {
    this.trouble = Object(error).name === "QuotaExceededError" ? "full" : "blocked";
    this.#hear({ id: null, listed: true });
    return this.trouble;
  }

  /** @param {Change} change */
  #tell(change) {
    this.#channel?.postMessage(change);
    this.#hear(change);
  }

  /** @param {Change} change */
  #hear(change) {
    if (change.listed) this.#listed = null;
    for (const listener of [...this.#listeners]) listener(change);
  }
}

/** Browsers clear a site's storage when space is short, and Safari after a week, unless asked. */
export function askToPersist() {
  navigator.storage?.persist?.().catch(() => {});
}
