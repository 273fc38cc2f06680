/** @import { Context } from "../../services/context.js" */
/** @import { ImportOptions } from "../../services/library/import-pgn.js" */
/** @import { Deleting } from "./deleting.js" */
/** @import { GameList } from "./game-list.js" */

import { Deck } from "../../services/cards/deck.js";
import { Backups } from "../../services/library/backups.js";
import { moveToBin } from "../../services/library/bin.js";
import { importFiles } from "../../services/library/import-files.js";
import { ImportJob } from "../../services/library/import-job.js";
import { ProgressStore } from "../../services/storage/progress.js";
import { encodingChoices } from "./encodings.js";
import { t } from "./words.js";

/**
 * @typedef {object} Run
 * @property {ImportJob} job
 * @property {File[]} files
 * @property {ImportOptions} options
 * @property {boolean} isRunning
 * @property {number} progress From 0 to 1.
 */

/** In milliseconds, between two drawings of the progress. */
const PROGRESS_STEP = 100;

/** Takes in PGN and backups, one lot after another, and keeps the report of the last. */
export class Importer {
  /** @type {Run | null} */
  run = null;
  /** Text that could not be read is offered again, to be corrected. */
  unread = "";
  #context;
  #list;
  #deleting;
  #waiting = 0;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /**
   * @param {Context} context
   * @param {GameList} list
   * @param {Deleting} deleting
   */
  constructor(context, list, deleting) {
    this.#context = context;
    this.#list = list;
    this.#deleting = deleting;
  }

  get isBusy() {
    return this.#waiting > 0;
  }

  /** Bytes that are valid UTF-8 are hardly ever anything else. */
  get mayBeMisread() {
    const { job, options } = /** @type {Run} */ (this.run);
    return Boolean(options.encoding) || [...job.encodings].some((name) => !/^utf/i.test(name));
  }

  /**
   * @param {File[]} files
   * @param {ImportOptions} [options]
   */
  take(files, options = {}) {
    this.#count(1);
    const taken = this.#queue.then(() => this.#import(files, options));
    this.#queue = taken.catch(() => {});
    return taken;
  }

  /** @param {string} text PGN or EPD. */
  async takeText(text) {
    const job = await this.take([new File([text], "")]);
    const { failed, added, updated, duplicates, cards, results } = job;
    this.unread = failed === 0 && added + updated + duplicates + cards + results > 0 ? "" : text;
  }

  /** Cancels the import, or closes its report. */
  close() {
    if (this.run?.isRunning) this.run.job.stopped ??= "cancelled";
    else this.run = null;
    this.#context.redraw();
  }

  /** A report with remarks waits to be closed. */
  dropCleanReport() {
    if (this.run && !this.run.isRunning && this.run.job.remarks.length === 0) this.run = null;
  }

  async undo() {
    const { run } = this;
    if (run && (await this.#deleting.remove({ ids: run.job.addedIds })) && this.run === run) {
      this.close();
    }
  }

  takeUpToErrors() {
    const { run } = this;
    if (run && !this.isBusy) return this.take(run.files, { ...run.options, partial: true });
  }

  askForEncoding() {
    const { run } = this;
    if (!run) return;
    const { library, ui } = this.#context;
    const field = { label: t("encodingField"), value: "", choices: encodingChoices() };
    const form = { title: t("readAgain"), text: t("readAgainDetail"), action: t("importAction") };
    ui.fillIn(
      () => (this.run === run ? { ...form, fields: { encoding: field } } : null),
      ({ encoding }) => {
        const options = { ...run.options, encoding: encoding || undefined };
        moveToBin(library, run.job.addedIds).then(() => this.take(run.files, options));
        return undefined;
      },
    );
  }

  /** @param {number} change */
  #count(change) {
    this.#waiting += change;
    Backups.of(this.#context).isImporting = this.isBusy;
  }

  /**
   * @param {File[]} files
   * @param {ImportOptions} options
   */
  async #import(files, options) {
    const { malpan, coach, library, ui, redraw } = this.#context;
    const total = files.reduce((sum, { size }) => sum + size, 0) || 1;
    let [done, size, drawn] = [0, 0, 0];
    const job = new ImportJob(library, () => {
      run.progress = (done + job.fraction * size) / total;
      if (!this.#list.isOnShow || performance.now() < drawn + PROGRESS_STEP) return;
      drawn = performance.now();
      redraw();
    });
    const run = { job, files, options, isRunning: true, progress: 0 };
    this.run = run;
    redraw();
    try {
      await importFiles(
        { malpan, coach, library, deck: new Deck(), results: ProgressStore.shared },
        job,
        files,
        options,
        (file) => {
          [done, size] = [done + size, file.size];
        },
      );
      await this.#list.read();
    } finally {
      run.isRunning = false;
      this.#count(-1);
      redraw();
    }
    ui.announce(job.summary(), { after: true });
    return job;
  }
}
