/** @import { Malpan } from "../../api/malpan.js" */
/** @import { Context } from "../context.js" */
/** @import { Log, Run } from "../storage/edit-log.js" */
/** @import { Library } from "../storage/library.js" */
/** @import { GameRecord } from "../storage/record.js" */
/** @import { LoggedStep } from "./autosave.js" */
import { digest } from "../base/digest.js";
import { catchEngineError } from "../base/engine-error.js";
import { editLogs, strikeEditLog } from "../storage/edit-log.js";
import { orFailure } from "../storage/failure.js";
import { contentOfStudy, disown, OWN, sourceOfRecord } from "./origin.js";
import { Study } from "./study.js";

/** The tab that had the focus saves as it loses it, and is given so many milliseconds to do so. */
const HANDOVER = 1000;

/** @param {Context} context Recovers edits now, and whenever the player comes back to this tab. */
export function keepRecoveringEdits(context) {
  context.tab.on("focus", () => setTimeout(() => recoverEdits(context), HANDOVER));
  return recoverEdits(context);
}

/**
 * Saves the edits that a tab logged and did not live to save.
 *
 * @param {{ malpan: Malpan, library: Library }} app
 */
export async function recoverEdits(app) {
  for (const log of editLogs()) await orFailure(recover(app, log));
}

/**
 * @param {{ malpan: Malpan, library: Library }} app
 * @param {Log<LoggedStep>} log It stays until storage has taken all that it holds.
 */
async function recover({ malpan, library }, log) {
  const stored = await library.get(log.id);
  const record = stored && withEdits(malpan, stored, log);
  if (record?.id === log.id && stored) {
    await library.save({ record, base: library.baseOf(stored), opened: stored.mark });
  } else if (record) {
    await library.save({ record, base: "" });
  }
  if (library.hasOpened && !library.unsaved().some(({ id }) => id === log.id)) strikeEditLog(log);
}

/**
 * If the game has since been changed elsewhere, the edits go into a copy, as far as they still fit.
 *
 * @param {Malpan} malpan
 * @param {GameRecord} stored
 * @param {Log<LoggedStep>} log
 * @returns {GameRecord | null} Null if there is nothing to add.
 */
function withEdits(malpan, stored, { writer, revision, runs }) {
  const first = runs.map(({ mark }) => mark).lastIndexOf(stored.mark);
  const waiting = runs.slice(first);
  const isSaved = stored.writer === writer && stored.revision >= revision;
  if (isSaved || waiting.every(({ steps }) => steps.length === 0)) return null;

  /** @type {GameRecord | null} */
  let record = null;
  catchEngineError(() => {
    const study = new Study(malpan, stored.pgn);
    replay(study, waiting);
    const filing = { writer, revision, updated: Date.now() };
    if (first >= 0) {
      record = { ...stored, ...contentOfStudy(study.tree, sourceOfRecord(stored)), ...filing };
    } else if (study.tree.pgn() !== stored.pgn) {
      if (sourceOfRecord(stored).played) disown(study.tree);
      const { version, shelf } = stored;
      const content = contentOfStudy(study.tree, OWN);
      record = { version, id: `${stored.id}~${writer}`, shelf, title: "", ...content, ...filing };
    }
    study.dispose();
  });
  return record;
}

/**
 * @param {Study} study
 * @param {Run<LoggedStep>[]} runs
 */
function replay(study, runs) {
  for (const [place, { mark, steps }] of runs.entries()) {
    // An undo came between the two, and only the save that it made had it.
    if (place > 0 && digest(study.tree.pgn()) !== mark) return;
    for (const { path, edits } of steps) {
      if (study.follow(path)) catchEngineError(() => study.edit(edits));
    }
  }
}
