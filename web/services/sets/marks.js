// How a pupil has done at each exercise, as both pupil and teacher keep it.

import { isSetId } from "./set.js";

/**
 * @typedef {object} Mark
 * @property {boolean} isSolved
 * @property {number} misses The tries that failed before that.
 * @property {string[]} wrong The first few that differ. Each is a line from the exercise's start, in
 *   UCI with spaces, that ends with the wrong move.
 *
 * @typedef {Record<string, Mark>} Marks By the exercise's key.
 */

export const LONGEST_NAME = 40;
export const MOST_MISSES = 998;
export const MOST_WRONG_LINES = 5;
/** A later slip counts as a try, and its move is not kept: it would make the link long. */
export const MOST_WRONG_PLIES = 31;

const MOVE = "[a-h][1-8][a-h][1-8][nbrq]?";
const WRONG_LINE = new RegExp(`^(${MOVE} ${MOVE} ){0,${(MOST_WRONG_PLIES - 1) / 2}}${MOVE}$`);

/** An attempt is one pupil's go at a whole set. Its id is random, and written as a set's is. */
export const isAttemptId = isSetId;

/** @param {any} value */
export const isMark = (value) =>
  typeof value?.isSolved === "boolean" &&
  Number.isInteger(value.misses) &&
  value.misses <= MOST_MISSES &&
  Array.isArray(value.wrong) &&
  value.wrong.length <= Math.min(value.misses, MOST_WRONG_LINES) &&
  value.wrong.every(
    (/** @type {unknown} */ line) => typeof line === "string" && WRONG_LINE.test(line),
  ) &&
  new Set(value.wrong).size === value.wrong.length;

/** @type {(marks: any, isEach?: (value: any) => boolean) => boolean} */
export const areMarks = (marks, isEach = isMark) =>
  Object(marks) === marks &&
  !Array.isArray(marks) &&
  Object.entries(marks).every(([key, mark]) => /^[a-z\d]{5}$/.test(key) && isEach(mark));

/** @param {Mark | undefined} mark The one that solved it is counted too. */
export const triesOf = (mark) => (mark ? mark.misses + Number(mark.isSolved) : 0);

/**
 * Work only grows, so two views of it need no clock to be joined.
 *
 * @template {Mark} Each
 * @param {Record<string, Each>} ours It is returned itself if theirs add nothing.
 * @param {Record<string, Each>} theirs
 */
export function joinMarks(ours, theirs) {
  const changes = Object.entries(theirs).flatMap(([key, mark]) => {
    const own = ours[key];
    if (!own) return [[key, mark]];
    const wrong = [...new Set([...own.wrong, ...mark.wrong])].slice(0, MOST_WRONG_LINES);
    const misses = Math.max(own.misses, mark.misses, wrong.length);
    const isSolved = own.isSolved || mark.isSolved;
    const isSame =
      isSolved === own.isSolved && misses === own.misses && wrong.length === own.wrong.length;
    return isSame ? [] : [[key, { ...mark, isSolved, misses, wrong }]];
  });
  return /** @type {Record<string, Each>} */ (
    changes.length === 0 ? ours : { ...ours, ...Object.fromEntries(changes) }
  );
}
