// IndexedDB takes a moment, and a tab can close in that moment. localStorage is written at once,
// so each save waits there until it has landed.

/** @import { GameRecord } from "./record.js" */
import { isRecord } from "./record.js";

/**
 * @typedef {object} Save
 * @property {GameRecord} record
 * @property {string} base The mark that its writer last knew to be stored.
 * @property {string} [opened] The mark that it began from, which storage may since have taken.
 */

const PREFIX = "malpan.unsaved.";

/**
 * @param {string} key
 * @returns {Save[]}
 */
function read(key) {
  try {
    const save = JSON.parse(localStorage.getItem(key) ?? "");
    return isRecord(save.record) ? [save] : [];
  } catch {
    return [];
  }
}

export function unsavedInJournal() {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX))
      .flatMap(read)
      .sort((a, b) => a.record.updated - b.record.updated);
  } catch {
    return [];
  }
}

/** @param {Save} save */
export function noteInJournal(save) {
  try {
    localStorage.setItem(PREFIX + save.record.writer, JSON.stringify(save));
  } catch {
    // The save itself goes ahead, and reports its own failure.
  }
}

/** @param {GameRecord} record A later save by the same writer stays. */
export function strikeFromJournal({ writer, revision }) {
  const [noted] = read(PREFIX + writer);
  if (noted?.record.revision <= revision) localStorage.removeItem(PREFIX + writer);
}
