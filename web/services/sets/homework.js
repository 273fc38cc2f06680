// What a pupil does to their homework. Each is a function of it, so that it can be done again to what
// another tab has stored.

/** @import { Homework, PupilWork, Work } from "../storage/homework.js" */
/** @import { ExerciseSet } from "./set.js" */
import { HOMEWORK_VERSION, pupilsOf, withPupils } from "../storage/homework.js";
import { MOST_MISSES, MOST_WRONG_LINES, MOST_WRONG_PLIES } from "./marks.js";
import { newSetId } from "./set.js";

/** @typedef {(homework: Homework) => Homework} Edit */

/** @type {Work} */
const UNTRIED = { isSolved: false, misses: 0, wrong: [], moves: [] };

/** @returns {PupilWork} */
export const newPupil = () => ({ attempt: newSetId(), name: "", work: {} });

/** @type {(set: ExerciseSet) => Homework} */
export const newHomework = ({ id, title, exercises }) => ({
  version: HOMEWORK_VERSION,
  id,
  updated: 0,
  title,
  exercises,
  ...newPupil(),
  others: [],
});

/** @param {PupilWork} pupil */
export const hasBegun = ({ name, work }) => name !== "" || Object.keys(work).length > 0;

/** @type {(set: ExerciseSet) => Edit} A link's set takes the place of the copy. */
export const withSet =
  ({ title, exercises }) =>
  (homework) => {
    const isSame =
      title === homework.title && JSON.stringify(exercises) === JSON.stringify(homework.exercises);
    return isSame ? homework : { ...homework, title, exercises };
  };

/** @type {(pupil: PupilWork) => Edit} Whoever was at it is put aside, and can come back. */
export const turnTo = (pupil) => (homework) => {
  const pupils = pupilsOf(homework);
  const next = pupils.find(({ attempt }) => attempt === pupil.attempt) ?? pupil;
  return withPupils(homework, [next, ...pupils.filter((each) => each !== next && hasBegun(each))]);
};

/** @type {(attempt: string, change: (pupil: PupilWork) => PupilWork) => Edit} */
const ofPupil = (attempt, change) => (homework) => {
  const pupils = pupilsOf(homework);
  if (!pupils.some((each) => each.attempt === attempt))
    pupils.push({ attempt, name: "", work: {} });
  return withPupils(
    homework,
    pupils.map((each) => (each.attempt === attempt ? change(each) : each)),
  );
};

/** @type {(attempt: string, name: string) => Edit} */
export const named = (attempt, name) => ofPupil(attempt, (pupil) => ({ ...pupil, name }));

/**
 * What is solved may be played again, and that changes nothing.
 *
 * @type {(attempt: string, key: string, step: (work: Work) => Work) => Edit}
 */
export const worked = (attempt, key, step) =>
  ofPupil(attempt, (pupil) => {
    const work = pupil.work[key] ?? UNTRIED;
    return work.isSolved ? pupil : { ...pupil, work: { ...pupil.work, [key]: step(work) } };
  });

/** @param {Work} work */
const missed = (work) => ({ ...work, misses: Math.min(work.misses + 1, MOST_MISSES) });

/** @type {(line: string[]) => (work: Work) => Work} It ends with the move that was refused. */
export const refused = (line) => (work) => {
  const lines = new Set(work.wrong);
  if (line.length <= MOST_WRONG_PLIES && lines.size < MOST_WRONG_LINES) lines.add(line.join(" "));
  return { ...missed(work), wrong: [...lines] };
};

/** @type {(moves: string[]) => (work: Work) => Work} */
export const reached = (moves) => (work) => ({ ...work, moves });

/** @type {(work: Work) => Work} The last move need not be the one to blame, so none is kept. */
export const lost = (work) => ({ ...missed(work), moves: [] });

/** @type {(work: Work) => Work} */
export const solved = (work) => ({ ...work, isSolved: true, moves: [] });
