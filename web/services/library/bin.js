// Deleted games wait here. Each keeps its id and its place, and is marked with a time.

/** @import { Library } from "../storage/library.js" */
/** @import { Entry } from "../storage/record.js" */
import { DAY } from "../base/time.js";
import { batchesOf } from "../storage/values.js";

export const DAYS_IN_BIN = 30;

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
function inBin(stored) {
  if (stored.deleted) return stored;
  const { unfinishedAt: _, ...record } = stored;
  return { ...record, deleted: Date.now() };
}

/**
 * @param {Library} library
 * @param {string[]} ids
 * @param {(stored: any) => any} alter
 */
async function alterEach(library, ids, alter) {
  for (const batch of batchesOf(ids)) {
    await library.change(batch, (values) => {
      for (const [id, stored] of values) values.set(id, alter(stored));
    });
  }
}

/** @typedef {(library: Library, ids: string[]) => Promise<void>} Action */

/** @type {Action} */
export const moveToBin = (library, ids) => alterEach(library, ids, inBin);

/** @type {Action} */
export const putBack = (library, ids) => alterEach(library, ids, outOfBin);

/** @type {Action} */
export async function deleteForGood(library, ids) {
  for (const batch of batchesOf(ids)) await library.erase(batch);
}

/**
 * A game that another tab has put back meanwhile stays.
 *
 * @type {Action}
 */
export async function eraseFromBin(library, ids) {
  for (const batch of batchesOf(ids)) await library.erase(batch, ({ deleted }) => Boolean(deleted));
}

/** @param {Library} library */
export async function eraseExpired(library) {
  const expired = (await library.listBin()).filter((entry) => daysLeft(entry) <= 0);
  await eraseFromBin(
    library,
    expired.map(({ id }) => id),
  );
}
