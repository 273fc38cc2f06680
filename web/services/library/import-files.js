/** @import { ImportJob, Stores } from "./import-job.js" */
/** @import { ImportOptions } from "./import-pgn.js" */
import { MalpanError } from "../../api/index.js";
import { orFailure } from "../storage/failure.js";
import { isBackup } from "./backup.js";
import { withImportLock } from "./import-lock.js";
import { PgnImport } from "./import-pgn.js";
import { restoreBackup } from "./restore.js";
import { t } from "./words.js";

/**
 * Takes in PGN and backups. Whatever goes wrong is written in the job.
 *
 * @param {Stores} stores
 * @param {ImportJob} job
 * @param {File[]} files Pasted text is a file with no name.
 * @param {ImportOptions} [options]
 */
export async function importFiles(stores, job, files, options = {}) {
  const total = files.reduce((sum, { size }) => sum + size, 0) || 1;
  /** @type {PgnImport | null} */
  let games = null;
  /** @param {File} file */
  const read = async (file) => {
    if (await isBackup(file)) {
      games = null;
      if (!options.partial) await restoreBackup(stores, job, file);
    } else {
      games ??= await PgnImport.begin(stores, job);
      await games.read(file, file.name ? options : { ...options, encoding: "utf-8" });
    }
  };
  const readAll = async () => {
    for (const file of files) {
      if (job.stopped) return;
      job.beginFile(file.size / total);
      await read(file).catch((error) => {
        if (error instanceof MalpanError) job.remark(file.name, error.message);
        else if (error instanceof DOMException) job.remark(file.name, t("fileUnreadable"));
        else throw error;
      });
      await job.store();
    }
  };
  const failure = await orFailure(
    withImportLock({ library: stores.library, job, cutOff: "importCutOff" }, readAll),
  );
  if (failure) job.stopped = failure.trouble;
}
