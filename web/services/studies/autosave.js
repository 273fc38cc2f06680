/** @import { Library } from "../storage/library.js" */
/** @import { Content, GameRecord } from "../storage/record.js" */
/** @import { Edit } from "./study.js" */
/** @import { Path } from "./tree-cursor.js" */
import { Autosaver } from "../storage/autosaver.js";
import { EditLog } from "../storage/edit-log.js";
import { orFailure } from "../storage/failure.js";

/** @typedef {{ path: Path, edits: Edit[] }} LoggedStep */

/** In milliseconds. A larger game waits longer, so that writing it takes no larger a share. */
const pauseFor = (/** @type {string} */ pgn) => Math.min(1000 + pgn.length / 100, 10_000);

/** Saves a study: each edit at once, in a log, and the whole game once the edits pause. */
export class Autosave {
  #autosaver;
  #content;
  /**
   * Null while the library has no game for edits to be logged against.
   *
   * @type {EditLog<LoggedStep> | null}
   */
  #log;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /**
   * @param {Library} library
   * @param {GameRecord | string} stored The record that was opened, or the id for a new one.
   * @param {object} study
   * @param {() => Content} study.content
   * @param {(record: GameRecord) => void} study.onReplaced Someone else has changed it.
   * @param {() => void} study.onOvertaken The same, while edits of ours were waiting.
   * @param {() => void} study.onForked
   * @param {() => void} study.onDeleted Edits that were waiting bring it back instead.
   */
  constructor(library, stored, { content, onReplaced, onOvertaken, onForked, onDeleted }) {
    this.#content = content;
    this.#log = typeof stored === "string" ? null : new EditLog(stored);
    this.#autosaver = new Autosaver(library, stored, {
      onForked: () => {
        if (this.#log) this.#log.id = this.id;
        onForked();
      },
      onReplaced: (record) => {
        if (!record) {
          if (this.#timer) this.save();
          else onDeleted();
          this.#log = null;
        } else if (record.writer === this.#log?.writer) {
          // Another page has found the log, and saved as much as it then held.
          this.flush();
        } else if (this.#timer) {
          onOvertaken();
        } else {
          this.#log = new EditLog(record);
          onReplaced(record);
        }
      },
    });
  }

  get id() {
    return this.#autosaver.id;
  }

  /** As it was last opened or saved whole. */
  get record() {
    return this.#autosaver.record;
  }

  /**
   * @param {LoggedStep} step
   * @param {boolean} replaces Whether it makes the one before it needless.
   */
  note(step, replaces) {
    clearTimeout(this.#timer);
    if (!this.#log?.note(step, replaces)) this.save();
    else this.#timer = setTimeout(() => this.save(), pauseFor(this.record?.pgn ?? ""));
  }

  /** Resolves once the whole game has been written. Only whoever waits hears of a failure. */
  save() {
    this.#stopWaiting();
    const content = this.#content();
    const saved = this.#autosaver.save(content);
    this.#log ??= new EditLog({ id: this.id, mark: content.mark });
    const landed = saved.then(this.#log.checkpoint(content.mark));
    orFailure(landed);
    return landed;
  }

  /** Saves now if any edit is waiting. */
  flush() {
    if (this.#timer) this.save();
  }

  /** Catches up after a time in which messages from other tabs may have been missed. */
  look() {
    this.#autosaver.look();
  }

  close() {
    this.flush();
    this.#autosaver.close();
  }

  /** Closes without the edits that are waiting, which have been saved elsewhere. */
  abandon() {
    this.#stopWaiting();
    this.#log?.checkpoint("")();
    this.#autosaver.close();
  }

  #stopWaiting() {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }
}
