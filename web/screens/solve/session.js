/** @import { Edit } from "../../services/sets/homework.js" */
/** @import { Homework, HomeworkStore } from "../../services/storage/homework.js" */
import { orFailure, StorageError } from "../../services/storage/failure.js";

/** The homework on show. An edit is seen at once, and is then made again to what is stored. */
export class HomeworkSession {
  homework;
  #store;
  #onStored;
  #stop;
  /** The last write. They go one at a time, so that each sees what the one before had to hold. */
  #writing = Promise.resolve();
  #unwritten = 0;

  /**
   * @param {Homework} homework
   * @param {HomeworkStore | null} store With none, nothing is kept.
   * @param {() => void} onStored It has been read again, perhaps with another tab's changes.
   */
  constructor(homework, store, onStored) {
    this.homework = homework;
    this.#store = store;
    this.#onStored = onStored;
    this.#stop = store?.listen(() => this.#refresh());
  }

  /** @param {Edit} edit */
  edit(edit) {
    const before = this.homework;
    const store = this.#store;
    this.homework = edit(before);
    if (!store) return;
    this.#unwritten++;
    this.#writing = this.#writing.then(async () => {
      await orFailure(store.change([before.id], (stored) => edit(stored ?? before)));
      this.#unwritten--;
    });
  }

  /** The page is going, and a write that has begun may not end. */
  noteUnwritten() {
    const updated = Math.max(Date.now(), this.homework.updated + 1);
    if (this.#unwritten > 0) this.#store?.noteInJournal([{ ...this.homework, updated }]);
  }

  /** Settles when all edits so far are stored or held. */
  close() {
    this.#stop?.();
    this.#stop = undefined;
    return this.#writing;
  }

  async #refresh() {
    const writing = this.#writing;
    await writing;
    const stored = this.#store && (await orFailure(this.#store.get(this.homework.id)));
    if (stored instanceof StorageError) return;
    // A later edit is not in it, and will bring a refresh of its own.
    if (!stored || writing !== this.#writing || !this.#stop) return;
    this.homework = stored;
    this.#onStored();
  }
}
