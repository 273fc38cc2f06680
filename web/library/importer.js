/** @import { App } from "../app/app.js" */
import { t } from "../i18n/i18n.js";
import { MalpanError } from "../lib/index.js";
import { announce } from "../shell/announcer.js";
import { byId, element, find } from "../shell/dom.js";
import { askToPersist } from "../storage/library.js";
import { isBackup, restoreBackup } from "./backup.js";
import { importPgn, MOST_PGN_BYTES } from "./import.js";
import { Intake } from "./intake.js";

/** Takes in PGN and backups, one lot after another, and shows the progress and the report. */
export class Importer {
  #app;
  #onDone;
  #bar = find("import-progress", HTMLProgressElement);
  /** @type {Intake | null} */
  #intake = null;
  #queue = Promise.resolve();

  /**
   * @param {App} app
   * @param {() => void} onDone
   */
  constructor(app, onDone) {
    this.#app = app;
    this.#onDone = onDone;
    byId("import-close").addEventListener("click", () => {
      if (this.#intake) this.#intake.stopped ??= "cancelled";
      else byId("import-report").hidden = true;
    });
  }

  get isBusy() {
    return this.#intake !== null;
  }

  /** A report with remarks waits to be closed. */
  dropCleanReport() {
    if (!this.isBusy && byId("import-remarks").hidden) byId("import-report").hidden = true;
  }

  /**
   * @param {File[]} files Pasted text is a file with no name.
   * @returns {Promise<boolean>} Whether everything could be read.
   */
  take(files) {
    const taken = this.#queue.then(() => this.#run(files));
    this.#queue = taken.then(() => {}, reportError);
    return taken;
  }

  /** @param {File[]} files */
  async #run(files) {
    const total = files.reduce((sum, { size }) => sum + size, 0) || 1;
    let [done, size] = [0, 0];
    const intake = new Intake(this.#app.library, () => {
      this.#bar.value = (done + intake.fraction * size) / total;
      byId("import-summary").textContent = t("importing", { count: intake.added });
    });
    this.#show(intake, true);
    try {
      /** @type {Set<string> | null} */
      let known = null;
      for (const file of files) {
        if (intake.stopped) break;
        [done, size] = [done + size, file.size];
        known = await this.#read(file, intake, known);
      }
      await intake.store();
    } finally {
      this.#show(intake, false);
      this.#onDone();
    }
    announce(intake.summary());
    if (intake.added > 0) askToPersist();
    return intake.failed === 0 && intake.added + intake.duplicates + intake.cards > 0;
  }

  /**
   * @param {File} file
   * @param {Intake} intake
   * @param {Set<string> | null} known Fingerprints, if they are still up to date.
   */
  async #read(file, intake, known) {
    const { library, malpan } = this.#app;
    const { name } = file;
    const counted = () => intake.added + intake.duplicates + intake.failed + intake.remarks.length;
    try {
      await intake.store();
      if (await isBackup(file)) {
        await restoreBackup({ name, file }, intake, this.#app);
        return null;
      }
      known ??= new Set((await library.list()).map(({ fingerprint }) => fingerprint));
      const before = counted() + known.size;
      const input = await file.slice(0, MOST_PGN_BYTES).arrayBuffer();
      await importPgn(malpan, { name, input }, intake, known);
      if (counted() + known.size === before && !intake.stopped) intake.remark(name, t("noGamesIn"));
    } catch (error) {
      if (error instanceof MalpanError) intake.remark(name, error.message);
      else if (error instanceof DOMException) intake.remark(name, t("fileUnreadable"));
      else throw error;
    }
    return known;
  }

  /**
   * @param {Intake} intake
   * @param {boolean} running
   */
  #show(intake, running) {
    this.#intake = running ? intake : null;
    const { remarks, unlisted } = intake;
    const lines = unlisted > 0 ? [...remarks, t("moreRemarks", { count: unlisted })] : remarks;
    byId("import-report").hidden = false;
    this.#bar.hidden = !running;
    this.#bar.value = 0;
    byId("import-summary").textContent = running ? t("importing", { count: 0 }) : intake.summary();
    byId("import-remarks").replaceChildren(...lines.map((line) => element("li", {}, line)));
    byId("import-remarks").hidden = lines.length === 0;
    byId("import-close").textContent = t(running ? "cancel" : "close");
  }
}
