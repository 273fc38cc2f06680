// Deleted games wait here. Each keeps its id and its place, and is marked with a time.

/** @import { Library } from "../storage/library.js" */
/** @import { Entry } from "../storage/record.js" */
import { RECORDS_AT_ONCE } from "../storage/values.js";

export const DAYS_IN_BIN = 30;
const DAY = 86_400_000;

/** @param {Entry} entry */
export const daysLeft = ({ deleted }) =>
  Math.min(DAYS_IN_BIN, Math.ceil((deleted - Date.now()) / DAY) + DAYS_IN_BIN);

/** @param {any} stored */
export function outOfBin(stored) {
  if (!stored.deleted) return stored;
  const { deleted: _, ...record } = stored;
  return record.summary?.playing ? { ...record, unfinishedAt: record.updated } : record;
}

/** @param {any} stored */
export function inBin(stored) {
  if (stored.deleted) return stored;
  const { unfinishedAt: _, ...record } = stored;
  return { ...record, deleted: Date.now() };
}

/**
 * @param {string[]} ids
 * @param {(some: string[]) => Promise<void>} step Given few enough to hold in memory.
 */
async function inSteps(ids, step) {
  for (let at = 0; at < ids.length; at += RECORDS_AT_ONCE) {
    await step(ids.slice(at, at + RECORDS_AT_ONCE));
  }
}

/**
 * @param {Library} library
 * @param {string[]} ids
 * @param {(stored: any) => any} alter
 */
const alterEach = (library, ids, alter) =>
  inSteps(ids, (some) =>
    library.change(some, (values) => {
      for (const [id, stored] of values) values.set(id, alter(stored));
    }),
  );

/** @typedef {(library: Library, ids: string[]) => Promise<void>} Action */

/** @type {Action} */
export const moveToBin = (library, ids) => alterEach(library, ids, inBin);

/** @type {Action} */
export const putBack = (library, ids) => alterEach(library, ids, outOfBin);

/** @type {Action} */
export const deleteForGood = (library, ids) => inSteps(ids, (some) => library.erase(some));

/**
 * A game that another tab has put back meanwhile stays.
 *
 * @type {Action}
 */
export const eraseFromBin = (library, ids) =>
  inSteps(ids, (some) => library.erase(some, ({ deleted }) => Boolean(deleted)));

/** @param {Library} library */
export async function eraseExpired(library) {
  const expired = (await library.listBin()).filter((entry) => daysLeft(entry) <= 0);
  await eraseFromBin(
    library,
    expired.map(({ id }) => id),
  );
}
