/** @import { Library } from "./library.js" */
/** @import { Content, GameRecord } from "./record.js" */
import { newId } from "../base/digest.js";
import { orFailure, StorageError } from "./failure.js";
import { isRecord, RECORD_VERSION, today } from "./record.js";

/**
 * @typedef {object} AutosaverEvents
 * @property {(record: GameRecord | null) => void} onReplaced Someone else has changed or deleted it.
 * @property {() => void} onForked Both changed it at once, so ours has become a copy.
 */

/** @param {Pick<GameRecord, "writer" | "revision"> | null} record */
const editionOf = (record) => (record ? `${record.writer} ${record.revision}` : "");

/** Saves the one game that a screen has open, and watches for others who save it. */
export class Autosaver {
  id;
  #library;
  #events;
  #writer = newId();
  #revision = 0;
  /** @type {GameRecord | null} */
  #latest;
  #base;
  #opened;
  #writing = 0;
  /** @type {(() => void) | null} */
  #stopListening;

  /**
   * @param {Library} library
   * @param {GameRecord | string} stored The record that was opened, or the id for a new one.
   * @param {AutosaverEvents} events
   */
  constructor(library, stored, events) {
    this.#library = library;
    this.#events = events;
    this.#latest = typeof stored === "string" ? null : stored;
    this.id = typeof stored === "string" ? stored : stored.id;
    this.#base = this.#latest ? library.baseOf(this.#latest) : "";
    this.#opened = this.#latest?.mark;
    this.#stopListening = library.listen(({ ids }) => ids?.includes(this.id) && this.look(true));
  }

  /** As it was last opened or saved. */
  get record() {
    return this.#latest;
  }

  /**
   * An autosave need not wait for it. Whoever does wait hears of a failure.
   *
   * @param {Content} content
   */
  save(content) {
    const saving = this.#save(content);
    orFailure(saving);
    return saving;
  }

  /** @param {Content} content */
  async #save(content) {
    const before = this.#latest;
    const updated = before?.mark === content.mark ? before.updated : Date.now();
    /** @type {GameRecord} */
    const record = {
      version: RECORD_VERSION,
      id: this.id,
      shelf: before?.shelf ?? today().slice(0, "2026-12".length),
      title: before?.title ?? "",
      updated,
      writer: this.#writer,
      revision: ++this.#revision,
      ...content,
      ...(content.summary.playing && { unfinishedAt: Date.now() }),
    };
    this.#latest = record;
    this.#writing++;
    const id = await this.#library
      .save({ record, base: this.#base, opened: this.#opened })
      .finally(() => this.#writing--);
    if (id === null) return this.look();
    this.#base = record.mark;
    this.#opened = undefined;
    if (id === this.id) return;
    this.id = id;
    if (this.#stopListening) this.#events.onForked();
  }

  /**
   * Takes up whatever someone else has stored, unless that would drop a change of ours.
   *
   * @param {boolean} [changed] Whether someone has said that they changed it. Otherwise a game
   *   that is missing is storage's loss, and stays open.
   */
  async look(changed = false) {
    const known = this.#latest;
    if (this.#writing > 0 || !known) return;
    const found = await orFailure(this.#library.getMany([this.id]));
    if (found instanceof StorageError) return;
    const [value] = found;
    const stored = isRecord(value) && !value.deleted ? value : null;
    const deleted = changed || isRecord(value);
    const movedOn = this.#writing > 0 || this.#latest !== known || !this.#stopListening;
    if (movedOn || (!stored && !deleted) || editionOf(stored) === editionOf(known)) return;
    // A deletion may yet be undone.
    if (stored) [this.#latest, this.#base, this.#opened] = [stored, stored.mark, undefined];
    this.#events.onReplaced(stored);
  }

  close() {
    this.#stopListening?.();
    this.#stopListening = null;
  }
}
