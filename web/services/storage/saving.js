// What a save does to the game that is stored under its id, which another tab may have changed.

/** @import { Save } from "./journal.js" */
/** @import { Values } from "./values.js" */
import { isRecord } from "./record.js";

/**
 * Whether a save may replace what is stored. It is "stale" if it brings nothing new.
 *
 * @param {any} stored
 * @param {Save} save
 * @returns {"write" | "stale" | "conflict"}
 */
function judge(stored, { record, base, opened }) {
  if (isRecord(stored)) {
    if (stored.writer === record.writer)
      return stored.revision < record.revision ? "write" : "stale";
    if ([base, opened, record.mark].includes(stored.mark)) return "write";
  }
  if (record.mark === base) return "stale";
  return stored ? "conflict" : "write";
}

/**
 * Writes it if it may be written. The stored game keeps its name, review and collections.
 *
 * @param {Values} values
 * @param {Save} save
 */
export function applySave(values, save) {
  const { record } = save;
  let stored = values.get(record.id);
  let verdict = judge(stored, save);
  // A friend's links find a game by its id, so one in the bin makes way.
  if (verdict === "conflict" && stored.deleted) {
    const id = `${record.id}~${stored.deleted}`;
    values.set(id, { ...stored, id });
    [stored, verdict] = [undefined, "write"];
  }
  if (verdict !== "write") return verdict;
  const { shelf, title, review, collections, chapterNumbers } = stored ?? record;
  const kept = {
    ...(review && { review }),
    ...(collections && { collections }),
    ...(chapterNumbers && { chapterNumbers }),
  };
  values.set(record.id, { ...record, shelf, title, ...kept });
  return verdict;
}
