// The one way that storage fails. Every failure is noted here before it is thrown, so the page's
// banner hears of it whatever the caller does.

import { t } from "../i18n/catalogue.js";

/** The gravest first. */
const TROUBLE_WORDS = /** @type {const} */ ({
  full: "storageFull",
  blocked: "storageBlocked",
  unreadable: "storageUnreadable",
});
/** @typedef {keyof typeof TROUBLE_WORDS} Trouble */
const TROUBLES = /** @type {Trouble[]} */ (Object.keys(TROUBLE_WORDS));

/** @param {Trouble} trouble */
export const describeTrouble = (trouble) => t(TROUBLE_WORDS[trouble]);

export class StorageError extends Error {
  /**
   * @param {Trouble} trouble
   * @param {unknown} cause
   */
  constructor(trouble, cause) {
    super(`Storage is ${trouble}.`, { cause });
    this.trouble = trouble;
  }
}

/** @type {Map<string, Trouble>} */
const troubles = new Map();
/** @type {Set<() => void>} */
const listeners = new Set();

export const currentTrouble = () =>
  TROUBLES.find((trouble) => [...troubles.values()].includes(trouble)) ?? null;

/** @param {() => void} listener */
export const listenToTrouble = (listener) => listeners.add(listener);

/** @param {unknown} cause */
export const isFull = (cause) => Object(cause).name === "QuotaExceededError";

/**
 * @param {string} task What failed. Its trouble stands until `clearTrouble`.
 * @param {unknown} cause
 * @param {Trouble} otherwise The trouble, unless storage is full.
 * @returns {StorageError} To be thrown.
 */
export function noteFailure(task, cause, otherwise = "blocked") {
  const error = new StorageError(isFull(cause) ? "full" : otherwise, cause);
  troubles.set(task, error.trouble);
  for (const listener of listeners) listener();
  return error;
}

/** @param {string} task */
export function clearTrouble(task) {
  if (troubles.delete(task)) for (const listener of listeners) listener();
}

/**
 * For work that the player has not asked for, whose failure the banner alone tells.
 *
 * @template Value
 * @param {Promise<Value>} work
 * @returns {Promise<Value | StorageError>}
 */
export const orFailure = (work) =>
  work.catch((error) => {
    if (error instanceof StorageError) return error;
    throw error;
  });
