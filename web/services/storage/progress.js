// What is stored of puzzles, lessons and endgames. docs/dev/formats.md describes the format.

import { MergingStore } from "./merging-store.js";

export const PROGRESS_VERSION = 1;
export const PUZZLE = "puzzle/";
export const DAY = "day/";

/**
 * @typedef {object} Result
 * @property {number} version
 * @property {string} id "puzzle/ID", "lesson/STAGE/NUMBER", "endgame/NAME", "run/NAME" or "day/DATE".
 * @property {number} updated
 * @property {number | null} score Of a puzzle, 0, 0.5 or 1, or null if it was not rated. Otherwise the best so far.
 * @property {number} [rating] These two are a puzzle's.
 * @property {string[]} [themes]
 * @property {number} [start] The rating in the player's own games, if the puzzle rating began there.
 */

/**
 * @param {any} value
 * @returns {value is Result}
 */
export function isResult(value) {
  const { version, id, updated, score, rating, themes } = Object(value);
  if (version !== PROGRESS_VERSION || typeof id !== "string") return false;
  if (!Number.isFinite(updated) || Number.isNaN(new Date(updated).getTime())) return false;
  if (!id.startsWith(PUZZLE)) return Number.isSafeInteger(score) && score >= 0;
  const isRated = Number.isFinite(rating) && rating > 0 && rating < 4000;
  return [0, 0.5, 1, null].includes(score) && isRated && Array.isArray(themes);
}

/**
 * Of a puzzle the first rated result, since a second try proves little. Otherwise the best.
 *
 * @param {Result | undefined} ours
 * @param {Result} theirs
 */
export function resultToKeep(ours, theirs) {
  if (!ours) return theirs;
  if (!ours.id.startsWith(PUZZLE)) return Number(theirs.score) > Number(ours.score) ? theirs : ours;
  if ((ours.score === null) !== (theirs.score === null)) return ours.score === null ? theirs : ours;
  return theirs.updated < ours.updated ? theirs : ours;
}

/** @extends {MergingStore<Result>} */
export class ProgressStore extends MergingStore {
  /** The one that the whole tab shares, so that all see what is held. */
  static shared = new ProgressStore();

  constructor() {
    super({
      database: "malpan.training",
      store: "results",
      isValue: isResult,
      merge: resultToKeep,
    });
  }
}
