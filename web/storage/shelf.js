// A shelf is JSON text with a row of values for each game, which parses faster than objects do.
// It only repeats what the records say, so one that cannot be read is simply made again.

/** @import { Entry } from "./record.js" */
import { hasKnownNames } from "./record.js";

/** @param {Entry} entry */
// biome-ignore format: the order is the format
const rowOf = (entry) => [
  entry.id, entry.updated, entry.plies, entry.level, entry.side, entry.playing, entry.damaged ?? false,
  entry.kind, entry.result, entry.rules, entry.title, entry.white, entry.black, entry.event,
  entry.date, entry.opening, entry.mark, entry.fingerprint,
];
const ROW_LENGTH = 18;
const FIRST_TEXT = 7;

/**
 * @param {any[]} row
 * @param {string} shelf
 * @returns {Entry}
 */
// biome-ignore format: the order is the format
const entryOfRow = (row, shelf) => ({
  shelf,
  id: row[0], updated: row[1], plies: row[2], level: row[3], side: row[4], playing: row[5], damaged: row[6],
  kind: row[7], result: row[8], rules: row[9], title: row[10], white: row[11], black: row[12], event: row[13],
  date: row[14], opening: row[15], mark: row[16], fingerprint: row[17],
});

/** @param {unknown[]} row */
function isRow(row) {
  for (let at = FIRST_TEXT; at < ROW_LENGTH; at++) if (typeof row[at] !== "string") return false;
  return true;
}

/**
 * @param {string} shelf
 * @param {Entry[]} entries
 */
export const writeShelf = (shelf, entries) => JSON.stringify({ shelf, rows: entries.map(rowOf) });

/**
 * @param {any} text
 * @returns {Entry[]}
 */
export function readShelf(text) {
  try {
    /** @type {{ shelf: string, rows: any[][] }} */
    const { shelf, rows } = JSON.parse(text);
    return rows
      .filter(isRow)
      .map((row) => entryOfRow(row, shelf))
      .filter(hasKnownNames);
  } catch {
    return [];
  }
}
