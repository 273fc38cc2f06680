// Reading stored games within a transaction.

/** @import { Transaction } from "./connection.js" */
import { unwrap } from "idb";

/** @typedef {Map<string, any>} Values What is stored, by id. */

export const RECORDS_AT_ONCE = 250;

/** @param {string[]} ids Cut into lots whose records are few enough to hold in memory. */
export function* batchesOf(ids) {
  for (let at = 0; at < ids.length; at += RECORDS_AT_ONCE)
    yield ids.slice(at, at + RECORDS_AT_ONCE);
}

/**
 * @param {Values} before
 * @param {Values} after
 */
export const changedIds = (before, after) =>
  [...new Set([...after.keys(), ...before.keys()])].filter(
    (id) => before.get(id) !== after.get(id),
  );

/**
 * Chromium keeps a large value in a file of its own. If that is lost, it comes back as its id alone.
 *
 * @param {Transaction<"readonly" | "readwrite">} transaction
 * @param {string[]} ids
 * @returns {Promise<any[]>}
 */
export function getEach(transaction, ids) {
  const isLost = (/** @type {unknown} */ error) => Object(error).name === "NotReadableError";
  const get = async (/** @type {string} */ id) => {
    const reading = transaction.objectStore("games").get(id);
    const request = unwrap(reading);
    request.addEventListener("error", (event) => {
      if (!isLost(request.error)) return;
      event.preventDefault();
      event.stopPropagation();
    });
    return reading.catch((error) => (isLost(error) ? { id } : Promise.reject(error)));
  };
  return Promise.all(ids.map(get));
}

/**
 * @param {Transaction<"readwrite">} writing
 * @param {string[]} ids
 * @returns {Promise<Values>}
 */
export async function valuesOf(writing, ids) {
  return new Map((await getEach(writing, ids)).filter(Boolean).map((value) => [value.id, value]));
}
