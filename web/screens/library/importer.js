/** @import { App } from "../../app/app.js" */
/** @import { Entry } from "../../services/storage/record.js" */
/** @import { Stores } from "../../services/library/import-job.js" */
/** @import { ImportOptions } from "../../services/library/import-pgn.js" */
import { t } from "../../services/i18n/catalogue.js";
import { announce } from "../../ui/announcer.js";
import { byId, element, find, listenToClicks } from "../../ui/dom.js";
import { moveToBin } from "../../services/library/bin.js";
import { askForEncoding, askForGames } from "./import-dialog.js";
import { importFiles } from "../../services/library/import-files.js";
import { ImportJob } from "../../services/library/import-job.js";

/**
 * @typedef {object} Host The library's screen.
 * @property {() => void} show
 * @property {() => unknown} render
 * @property {() => Entry[]} entries
 * @property {(ids: string[]) => Promise<boolean>} remove Whether they have gone.
 *
 * @typedef {{ job: ImportJob, files: File[], options: ImportOptions }} Run
 */

/** Takes in PGN and backups, one lot after another, and shows the progress and the report. */
export class Importer {
  #app;
  #stores;
  #host;
  #bar = find("import-progress", HTMLProgressElement);
  /** @type {Run | null} */
  #run = null;
  isBusy = false;
  #queue = Promise.resolve();
  /** Text that could not be read is offered again, to be corrected. */
  #unread = "";
  /** @type {ImportOptions} */
  #forChosenFiles = {};

  /**
   * @param {App} app
   * @param {Stores} stores
   * @param {Host} host
   */
  constructor(app, stores, host) {
    this.#app = app;
    this.#stores = stores;
    this.#host = host;
    /** @type {(action: (run: Run) => unknown) => () => unknown} */
    const onRun = (action) => () => this.#run && action(this.#run);
    byId("files").addEventListener("cancel", () => {
      this.#forChosenFiles = {};
    });
    listenToClicks({
      import: () => this.#ask(),
      restore: () => byId("files").click(),
      "import-close": onRun(({ job }) => {
        if (this.isBusy) job.stopped ??= "cancelled";
        else this.#close();
      }),
      "import-undo": onRun(async ({ job }) => (await host.remove(job.addedIds)) && this.#close()),
      "import-partial": onRun(({ files, options }) =>
        this.take(files, { ...options, partial: true }),
      ),
      "import-again": onRun(({ job, files, options }) =>
        askForEncoding(async (encoding) => {
          await moveToBin(stores.library, job.addedIds);
          await this.take(files, { ...options, encoding });
        }),
      ),
    });
  }

  /** A report with remarks waits to be closed. */
  dropCleanReport() {
    if (!this.isBusy && byId("import-remarks").hidden) this.#close();
  }

  /** @param {string} text PGN, EPD, a FEN or one of our links. */
  async takeText(text) {
    const { later } = this.#app;
    const [, fragment] = /^\s*(?:https?|file):[^#\s]*#(v[\s\S]*)/.exec(text) ?? [];
    if (fragment) return later.openLink(this.#app, fragment);
    const isOnePosition = /^(\w+\/){5}.*$/.test(text.trim());
    if (isOnePosition) return later.editor.paste(text);
    const { failed, added, updated, duplicates, cards } = await this.take([new File([text], "")]);
    this.#unread = failed === 0 && added + updated + duplicates + cards > 0 ? "" : text;
  }

  /** @param {File[]} files */
  takeChosen(files) {
    const options = this.#forChosenFiles;
    this.#forChosenFiles = {};
    return this.take(files, options);
  }

  /**
   * @param {File[]} files
   * @param {ImportOptions} [options]
   */
  take(files, options = {}) {
    this.#host.show();
    const taken = this.#queue.then(() => this.#import(files, options));
    this.#queue = taken.then(() => {}, reportError);
    return taken;
  }

  #ask() {
    askForGames(
      { text: this.#unread, entries: this.#host.entries() },
      {
        onText: (text) => this.takeText(text),
        onFiles: (encoding) => {
          this.#forChosenFiles = { encoding };
          byId("files").click();
        },
        onUndo: (games) => this.#host.remove(games.map(({ id }) => id)),
      },
    );
  }

  /**
   * @param {File[]} files
   * @param {ImportOptions} options
   */
  async #import(files, options) {
    const total = files.reduce((sum, { size }) => sum + size, 0) || 1;
    let [done, size] = [0, 0];
    const job = new ImportJob(this.#stores.library, () => {
      this.#bar.value = (done + job.fraction * size) / total;
      byId("import-summary").textContent = t("importing", { count: job.added });
    });
    this.#run = { job, files, options };
    this.#show(job, true);
    try {
      await importFiles(this.#stores, job, files, options, (file) => {
        [done, size] = [done + size, file.size];
      });
    } finally {
      this.#show(job, false);
      this.#host.render();
    }
    announce(job.summary());
    return job;
  }

  #close() {
    const report = byId("import-report");
    if (report.contains(document.activeElement)) byId("game-scroller").focus();
    report.hidden = true;
    this.#run = null;
  }

  /**
   * @param {ImportJob} job
   * @param {boolean} running
   */
  #show(job, running) {
    this.isBusy = running;
    const { remarks, unlisted, partial, encodings } = job;
    const lines = unlisted > 0 ? [...remarks, t("moreRemarks", { count: unlisted })] : remarks;
    const hadFocus = byId("import-report").contains(document.activeElement);
    byId("import-report").hidden = false;
    this.#bar.hidden = !running;
    this.#bar.value = 0;
    byId("import-summary").textContent = running ? t("importing", { count: 0 }) : job.summary();
    byId("import-remarks").replaceChildren(...lines.map((line) => element("li", {}, line)));
    byId("import-remarks").hidden = lines.length === 0;
    byId("import-close").textContent = t(running ? "cancel" : "close");
    byId("import-undo").hidden = running || job.added === 0;
    byId("import-partial").hidden = running || partial === 0;
    byId("import-partial").textContent = t("importPartial", { count: partial });
    // Bytes that are valid UTF-8 are hardly ever anything else.
    const isSure =
      !this.#run?.options.encoding && [...encodings].every((name) => /^utf/i.test(name));
    byId("import-again").hidden = running || isSure;
    if (hadFocus) byId("import-close").focus();
  }
}
