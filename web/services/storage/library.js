/** @import { Change } from "./database.js" */
/** @import { Values } from "./values.js" */
/** @import { Save } from "./journal.js" */
/** @import { Entry, GameRecord } from "./record.js" */
import { openChannel } from "./channel.js";
import { Database } from "./database.js";
import { orFailure } from "./failure.js";
import { noteInJournal, strikeFromJournal, unsavedInJournal } from "./journal.js";
import { entryOf, isRecord } from "./record.js";
import { applySave } from "./saving.js";
import { changedIds } from "./values.js";

/**
 * Every saved game, shared with other tabs. What cannot be done throws a `StorageError`. A game
 * that storage will not take is also held in memory, until it will.
 */
export class Library {
  #database = new Database();
  #channel = openChannel("malpan.library");
  /** @type {Map<string, Save>} */
  #unsaved = new Map();
  /** @type {Set<Save>} */
  #failed = new Set();
  /** @type {Promise<{ games: Entry[], bin: Entry[] }> | null} */
  #listed = null;
  /** @type {Set<(change: Change) => void>} */
  #listeners = new Set();

  /** Finishes the saves that a closed tab left undone. */
  async open() {
    if (this.#channel) this.#channel.onmessage = ({ data }) => this.#hear(data);
    await orFailure(this.#database.get([]));
    await Promise.all(unsavedInJournal().map((save) => orFailure(this.#write(save))));
    return this;
  }

  /** False if the library is only what this tab holds in memory. */
  get hasOpened() {
    return this.#database.connection.hasOpened;
  }

  /**
   * @param {(change: Change) => void} listener
   * @returns {() => void} What stops it.
   */
  listen(listener) {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /**
   * Drafts are saved at every move, which is no reason to read a long list again.
   *
   * @param {() => void} listener It hears when the list changes in any game but a draft.
   */
  listenToFinished(listener) {
    return this.listen(({ listed, onlyDrafts }) => listed && !onlyDrafts && listener());
  }

  /** Games in progress first, then the latest. */
  async list() {
    return (await (this.#listed ?? this.#readList())).games;
  }

  /** How many games are stored, with those in the bin. It reads none of them. */
  count() {
    return this.#database.count();
  }

  /** The games in the bin, in the same order. */
  async listBin() {
    return (await (this.#listed ?? this.#readList())).bin;
  }

  /** Both lists, read afresh and rebuilt if they have come apart from the games. */
  async listEverything() {
    const { games, bin } = await this.#readList({ counted: true });
    return [...games, ...bin].sort(inListOrder);
  }

  /** The same check, at less cost while all is well. */
  async mend() {
    const listed = (await this.list()).length + (await this.listBin()).length;
    if ((await this.#database.count()) !== listed) await this.listEverything();
  }

  unsaved() {
    return [...this.#unsaved.values()].map(({ record }) => record);
  }

  /** @param {GameRecord} record The mark that is stored under its id, as far as is known. */
  baseOf({ id, mark }) {
    return this.#unsaved.get(id)?.base ?? mark;
  }

  /**
   * @param {string[]} ids
   * @returns {Promise<unknown[]>} Damaged values too, and those in the bin.
   */
  async getMany(ids) {
    const unsaved = ids.map((id) => this.#unsaved.get(id)?.record);
    const stored = unsaved.every(Boolean) ? [] : await this.#database.get(ids);
    return ids.map((_, index) => unsaved[index] ?? stored[index]);
  }

  /**
   * @param {string} id
   * @returns {Promise<GameRecord | null>} Null if it is missing, damaged or in the bin.
   */
  async get(id) {
    const [stored] = await this.getMany([id]);
    return isRecord(stored) && !stored.deleted ? stored : null;
  }

  async latestUnfinished() {
    const candidates = [...this.unsaved(), await this.#database.latestUnfinished()];
    const playing = candidates.filter(isRecord).filter((each) => each.unfinishedAt !== undefined);
    return playing.sort((a, b) => b.updated - a.updated).at(0) ?? null;
  }

  /**
   * Never overwrites what another tab has saved since `base`: the record is then kept beside it.
   *
   * @param {Save} save
   * @returns {Promise<string | null>} The id that it is stored under, or null if it is stale.
   */
  save(save) {
    noteInJournal(save);
    const earlier = this.#unsaved.get(save.record.id)?.record;
    if (earlier && earlier.mark === save.opened) strikeFromJournal(earlier);
    return this.#write(save);
  }

  /**
   * @param {string} id
   * @param {Pick<Partial<GameRecord>, "title" | "review">} fields A save leaves these alone.
   */
  attach(id, fields) {
    Object.assign(this.#unsaved.get(id)?.record ?? {}, fields);
    return this.change([id], (values) => {
      if (isRecord(values.get(id))) values.set(id, { ...values.get(id), ...fields });
    });
  }

  /**
   * Reads, decides and writes as one step. If storage has never opened, the step is taken in
   * memory, and still throws.
   *
   * @param {string[]} ids
   * @param {(values: Values) => void} decide Sets and deletes. It may be run more than once.
   */
  async change(ids, decide) {
    // Whoever asks for the list meanwhile must read it afresh, and so waits for this change.
    this.#listed = null;
    try {
      const waiting = [...this.#failed].filter(({ record }) => ids.includes(record.id));
      for (const save of waiting) await this.#write(save);
      this.#tell(await this.#database.change(ids, decide));
    } catch (error) {
      if (!this.hasOpened) this.#changeUnsaved(ids, decide);
      throw error;
    }
    this.#retry();
  }

  /**
   * Deletes for good, even if storage is full.
   *
   * @param {string[]} ids
   * @param {(stored: any) => boolean} [isUnwanted] For games that another tab may have changed.
   */
  async erase(ids, isUnwanted = () => true) {
    const unsaved = ids.flatMap((id) => this.#unsaved.get(id) ?? []);
    const dropped = unsaved.filter(({ record }) => isUnwanted(record));
    for (const save of dropped) this.#settle(save);
    if (dropped.length > 0)
      this.#hear({ ids: dropped.map(({ record }) => record.id), listed: true });
    this.#listed = null;
    this.#tell(await this.#database.erase(ids, isUnwanted));
    this.#retry();
  }

  /**
   * Takes back a game that is not worth keeping, unless it has moved on from `mark`.
   *
   * @param {{ id: string }} record
   * @param {string} mark
   */
  remove({ id }, mark) {
    return orFailure(this.erase([id], (stored) => stored.mark === mark));
  }

  /** @param {{ counted?: boolean }} [options] */
  #readList(options) {
    const listed = this.#database.entries(options).then((stored) => {
      const saved = stored.filter(({ id }) => !this.#unsaved.has(id));
      const all = [...this.unsaved().map(entryOf), ...saved].sort(inListOrder);
      return {
        games: all.filter((each) => !each.deleted),
        bin: all.filter((each) => each.deleted),
      };
    });
    this.#listed = listed;
    const forget = () => {
      if (this.#listed === listed) this.#listed = null;
    };
    listed.then(() => this.hasOpened || forget(), forget);
    return listed;
  }

  /**
   * @param {string[]} ids
   * @param {(values: Values) => void} decide
   */
  #changeUnsaved(ids, decide) {
    const saves = ids.flatMap((id) => this.#unsaved.get(id) ?? []);
    const before = new Map(saves.map(({ record }) => [record.id, record]));
    const after = new Map(before);
    decide(after);
    const changed = changedIds(before, after);
    for (const id of changed) {
      const [earlier, record] = [this.#unsaved.get(id), after.get(id)];
      if (earlier) this.#failed.delete(earlier);
      if (record) this.#failed.add(this.#hold({ base: "", ...earlier, record }));
      else this.#unsaved.delete(id);
    }
    this.#hear({ ids: changed, listed: true });
  }

  /** @param {Save} save */
  #hold(save) {
    const earlier = this.#unsaved.get(save.record.id);
    if (earlier) this.#failed.delete(earlier);
    this.#unsaved.set(save.record.id, save);
    return save;
  }

  /** @param {Save} save */
  async #write(save) {
    try {
      const id = await this.#store(this.#hold(save));
      this.#settle(save);
      this.#retry();
      return id;
    } catch (error) {
      if (this.#unsaved.get(save.record.id) === save) this.#failed.add(save);
      this.#hear({ ids: [], listed: true });
      throw error;
    }
  }

  /**
   * @param {Save} save
   * @returns {Promise<string | null>}
   */
  async #store(save) {
    const { record } = save;
    let verdict = "";
    const change = await this.#database.change([record.id], (values) => {
      verdict = applySave(values, save);
    });
    if (verdict === "conflict") {
      return this.#store({ record: { ...record, id: `${record.id}~${record.writer}` }, base: "" });
    }
    if (verdict === "stale") return null;
    this.#tell(change);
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
    for (const save of [...this.#failed]) orFailure(this.#write(save));
    if (this.#unsaved.size === 0) this.#database.connection.noteCaughtUp();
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

/**
 * The games of one import share a time, and stay in the order of their shelves.
 *
 * @param {Entry} a
 * @param {Entry} b
 */
const inListOrder = (a, b) => Number(b.playing) - Number(a.playing) || b.updated - a.updated;
