/** @import { Context } from "../../services/context.js" */
/** @import { FetchOptions } from "../../services/fetch/account-fetch.js" */
/** @import { Stores } from "../../services/library/import-job.js" */
/** @import { Account } from "../../services/storage/profile.js" */
/** @import { ImportOptions } from "../../services/library/import-pgn.js" */
/** @import { Deleting } from "./deleting.js" */
/** @import { GameList } from "./game-list.js" */

import { addressOf } from "../../services/base/address.js";
import { AccountFetch } from "../../services/fetch/account-fetch.js";
import { backupKinds } from "../../services/library/backup-kinds.js";
import { Backups } from "../../services/library/backups.js";
import { moveToBin } from "../../services/library/bin.js";
import { importFiles } from "../../services/library/import-files.js";
import { ImportJob } from "../../services/library/import-job.js";
import { areSetFiles } from "../../services/sets/deliver.js";
import { profile } from "../../services/storage/profile.js";
import { encodingChoices } from "./encodings.js";
import { t } from "./words.js";

/**
 * @typedef {object} Run
 * @property {ImportJob} job
 * @property {File[]} files
 * @property {ImportOptions} options
 * @property {boolean} isRunning
 * @property {AccountFetch} [fetch] In place of files. How far it has to go is not known.
 */

/** @typedef {(stores: Stores, run: Run) => Promise<void>} Work */

/** In milliseconds, between two drawings of the progress. */
const PROGRESS_STEP = 100;

/** Takes in PGN, backups and accounts' games, one lot after another, and keeps the report of the last. */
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
    return this.#enqueue({ files, options }, async (stores, run) => {
      if (await areSetFiles(files)) {
        this.run = null;
        return this.#context.go(addressOf("sets"), { cargo: { files } });
      }
      return importFiles(stores, run.job, files, options);
    });
  }

  /**
   * @param {Account[]} accounts
   * @param {FetchOptions} [options]
   */
  fetch(accounts, options) {
    return this.#enqueue({ files: [], options: {} }, async (stores, run) => {
      for (const account of accounts) {
        if (run.job.stopped) return;
        run.fetch = new AccountFetch(stores, run.job, account, this.#context.redraw);
        await run.fetch.run(options);
      }
    });
  }

  fetchNew() {
    if (!this.isBusy) return this.fetch(profile().accounts);
  }

  /** @param {string} text PGN or EPD. */
  async takeText(text) {
    const job = await this.take([new File([text], "")]);
    const { failed, added, updated, duplicates, restored } = job;
    this.unread = failed === 0 && added + updated + duplicates + restored.size > 0 ? "" : text;
  }

  /** Cancels the import, or closes its report. */
  close() {
    if (this.run?.isRunning) this.run.job.stopped ??= "cancelled";
    else this.run = null;
    this.run?.fetch?.cancel();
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
   * @param {Pick<Run, "files" | "options">} source
   * @param {Work} work
   */
  #enqueue(source, work) {
    this.#count(1);
    const taken = this.#queue.then(() => this.#import(source, work));
    this.#queue = taken.catch(() => {});
    return taken;
  }

  /**
   * @param {Pick<Run, "files" | "options">} source
   * @param {Work} work
   */
  async #import(source, work) {
    const { malpan, coach, library, ui, redraw } = this.#context;
    let drawn = 0;
    const job = new ImportJob(library, () => {
      if (!this.#list.isOnShow || performance.now() < drawn + PROGRESS_STEP) return;
      drawn = performance.now();
      redraw();
    });
    const run = { job, ...source, isRunning: true };
    this.run = run;
    redraw();
    try {
      const stores = { malpan, coach, library, kinds: backupKinds() };
      await work(stores, run);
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
