// The results that the player's rating is worked out from. They outlast their games, so that
// deleting one changes nothing. docs/dev/formats.md describes the format.

import { retryLater } from "./retries.js";

/**
 * @typedef {object} RatedResult
 * @property {number} game Its seed, which every copy of a game shares.
 * @property {number} time
 * @property {number} opponent The opponent's rating.
 * @property {0 | 0.5 | 1 | null} score Null once a take-back has withdrawn it.
 */

const KEY = "malpan.rating";
const VERSION = 1;

/** @type {RatedResult[]} What storage would not take. */
let held = [];

/** @param {any} value */
const isResult = (value) =>
  [value?.game, value?.opponent, new Date(value?.time).getTime()].every(Number.isFinite) &&
  Number.isFinite(value.time) &&
  [0, 0.5, 1, null].includes(value.score);

/**
 * The latest of each game, the oldest first.
 *
 * @param {unknown[]} [more]
 * @returns {RatedResult[]}
 */
export function ratedResults(more = []) {
  let stored = [];
  try {
    stored = JSON.parse(localStorage.getItem(KEY) ?? "{}").results;
  } catch {
    // There are then only this tab's.
  }
  const all = [stored, held, more].flat().filter(isResult);
  const byTime = (/** @type {RatedResult[]} */ list) => list.sort((a, b) => a.time - b.time);
  return byTime([...new Map(byTime(all).map((result) => [result.game, result])).values()]);
}

/**
 * @param {unknown[]} results
 * @returns {boolean} False if only this tab has them so far.
 */
export function addRatedResults(results) {
  held = ratedResults(results);
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: VERSION, results: held }));
  } catch {
    retryLater(saveHeld);
    return false;
  }
  held = [];
  return true;
}

const saveHeld = async () => held.length > 0 && addRatedResults([]);
