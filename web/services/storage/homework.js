// The sets that the player has been given, with the work on them.
// docs/dev/formats.md has the format.

/** @import { Mark } from "../sets/marks.js" */
/** @import { ExerciseSet } from "../sets/set.js" */
import { areMarks, isAttemptId, isMark, joinMarks } from "../sets/marks.js";
import { isSet, keyOf } from "../sets/set.js";
import { ErasableStore } from "./erasable-store.js";

export const HOMEWORK_VERSION = 1;

/**
 * @typedef {Mark & { moves: string[] }} Work `moves` are both sides', while it is half done.
 *
 * @typedef {object} PupilWork One pupil's go at the set.
 * @property {string} attempt
 * @property {string} name Empty until it is handed in.
 * @property {Record<string, Work>} work By key. It outlasts an exercise that leaves the set.
 *
 * @typedef {ExerciseSet & PupilWork & { version: number, updated: number, others: PupilWork[] }} Homework
 *   `others` have used this device too.
 */

/** @param {any} value */
const isWork = (value) =>
  isMark(value) &&
  Array.isArray(value.moves) &&
  value.moves.every((/** @type {unknown} */ move) => typeof move === "string");

/** @param {any} value */
const isPupilWork = (value) =>
  isAttemptId(value?.attempt) && typeof value.name === "string" && areMarks(value.work, isWork);

/**
 * @param {any} value
 * @returns {value is Homework}
 */
export const isHomework = (value) =>
  value?.version === HOMEWORK_VERSION &&
  Number.isFinite(value.updated) &&
  Array.isArray(value.others) &&
  [value, ...value.others].every(isPupilWork) &&
  isSet(value) &&
  value.exercises.length > 0;

/** @param {Pick<Homework, "exercises" | "work">} homework */
export const progressOf = ({ exercises, work }) => ({
  done: exercises.filter((exercise) => work[keyOf(exercise)]?.isSolved).length,
  total: exercises.length,
});

/** @type {(homework: Homework) => PupilWork[]} The one who is at it comes first. */
export const pupilsOf = ({ attempt, name, work, others }) => [{ attempt, name, work }, ...others];

/** @type {(homework: Homework, pupils: PupilWork[]) => Homework} */
export const withPupils = (homework, [first, ...others]) => ({ ...homework, ...first, others });

/** @type {(ours: Homework, theirs: Homework) => Homework} The later set, with everybody's work. */
function joinHomework(ours, theirs) {
  const [earlier, later] = theirs.updated > ours.updated ? [ours, theirs] : [theirs, ours];
  const pupils = new Map(pupilsOf(later).map((pupil) => [pupil.attempt, pupil]));
  for (const { attempt, name, work } of pupilsOf(earlier)) {
    const own = pupils.get(attempt);
    pupils.set(attempt, {
      attempt,
      name: own?.name || name,
      work: joinMarks(own?.work ?? {}, work),
    });
  }
  const joined = withPupils(later, [...pupils.values()]);
  return JSON.stringify(joined) === JSON.stringify(ours) ? ours : joined;
}

/** @extends {ErasableStore<Homework>} */
export class HomeworkStore extends ErasableStore {
  /** The one that the whole tab shares, so that all see what is held. */
  static shared = new HomeworkStore();

  constructor() {
    super({
      database: "malpan.homework",
      store: "homework",
      isValue: isHomework,
      join: joinHomework,
      onlyGrows: true,
    });
  }
}
