// A backup is lines of JSON: a heading, and then a game or another stored value a line.
// See docs/dev/formats.md.

/** @import { Library } from "../storage/library.js" */
/** @import { Kind } from "./backup-kinds.js" */
import { profile } from "../storage/profile.js";
import { ratedResults } from "../storage/results.js";
import { allSettings } from "../storage/settings.js";
import { batchesOf } from "../storage/values.js";
import { LINE_KEYS } from "./backup-kinds.js";

export const BACKUP_FORMAT = "malpan-backup";
export const BACKUP_VERSION = 8;
/** Past the longest record that a game within the engine's limits can make. */
const LONGEST_LINE = 200_000_000;
/** Room for a damaged heading and the start of the next line. */
const FIRST_BYTES = 65_536;

/** @param {unknown} value A damaged one may hold what JSON cannot. */
function lineOf(value) {
  try {
    return `${JSON.stringify(value)}\n`;
  } catch {
    return "null\n";
  }
}

/**
 * Everything that is stored, damaged values too, with the games in the list's order.
 *
 * @param {{ library: Library, kinds: Kind[] }} stores
 * @returns {Promise<{ file: Blob, made: number, isWhole: boolean }>} It is not whole if storage
 *   has never opened: it then has only what this tab holds.
 */
export async function makeBackup({ library, kinds }) {
  const made = Date.now();
  const ids = (await library.listEverything()).map(({ id }) => id);
  const hadOpened = library.hasOpened;
  const parts = [];
  let games = 0;
  for (const batch of batchesOf(ids)) {
    const values = (await library.getMany(batch)).filter(Boolean);
    parts.push(new Blob(values.map(lineOf)));
    games += values.length;
  }
  /** @type {Record<string, number>} */
  const counts = { games };
  for (const { name, line, store } of kinds) {
    const values = await store.everything();
    parts.push(new Blob(values.map((value) => lineOf({ [line]: value }))));
    counts[name] = values.length;
  }
  const heading = { format: BACKUP_FORMAT, version: BACKUP_VERSION, made, ...counts };
  const kept = { settings: allSettings(), results: ratedResults(), profile: profile() };
  const file = new Blob([lineOf({ ...heading, ...kept }), ...parts]);
  return {
    file,
    made,
    isWhole: hadOpened && kinds.every(({ store }) => store.hasOpened),
  };
}

/** @param {Blob} file Any of its first lines will tell, since the heading may be damaged. */
export async function isBackup(file) {
  const keys = LINE_KEYS.join("|");
  const start = new RegExp(
    String.raw`^\s*{(.*"format"\s*:\s*"malpan-backup"|"version":\d+,"id":|"(${keys})":{)`,
    "m",
  );
  return start.test(await file.slice(0, FIRST_BYTES).text());
}

/**
 * Each line that is not blank, parsed, or null if it is no JSON.
 *
 * @param {Blob} file
 * @returns {AsyncGenerator<{ value: any, fraction: number }>}
 */
export async function* readBackup(file) {
  const reader = file.stream().getReader();
  const decoder = new TextDecoder();
  let [unfinished, bytes] = ["", 0];
  for (let ended = false; !ended; ) {
    const { value: part, done } = await reader.read();
    ended = done;
    bytes += part?.length ?? 0;
    const lines = (decoder.decode(part, { stream: !ended }) + (ended ? "\n" : "")).split("\n");
    lines[0] = unfinished.length > LONGEST_LINE ? unfinished : unfinished + lines[0];
    unfinished = lines.pop() ?? "";
    for (const line of lines.filter((each) => each.trim() !== "")) {
      yield { value: parse(line), fraction: bytes / file.size };
    }
  }
}

/** @param {string} line */
function parse(line) {
  try {
    return JSON.parse(line);
  } catch {
    return null;
  }
}
