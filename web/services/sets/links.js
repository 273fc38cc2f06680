// A set, and a single puzzle, as links. docs/dev/links.md has the format.

/** @import { Coach } from "../engine/coach.js" */
/** @import { ExerciseSet, SetExercise } from "./set.js" */
import { LinkError, writeLink } from "../links/codec.js";
import { isSetId, keyOf, LONGEST_PROMPT, LONGEST_TITLE, MOST_EXERCISES, tidyLine } from "./set.js";

/** @type {(coach: Coach, set: ExerciseSet) => Record<string, unknown>} Each field stands apart, because it compresses better so. */
export const setLinkContent = (coach, { id, title, exercises }) => ({
  id,
  title,
  exercises: exercises.map(coach.packExercise),
  prompts: exercises.map(({ prompt }) => prompt),
});

/** @type {(coach: Coach, set: ExerciseSet) => Promise<string | null>} Null if it is too long. */
export const writeSetLink = async (coach, set) =>
  set.exercises.length > MOST_EXERCISES ? null : writeLink("set", setLinkContent(coach, set));

/** @type {(coach: Coach, exercise: SetExercise) => Promise<string | null>} */
export const writePuzzleLink = (coach, exercise) =>
  writeLink("puzzle", { exercise: coach.packExercise(exercise), prompt: exercise.prompt });

/**
 * It throws what `describeRefusal` can put into words, as does the next.
 *
 * @param {Coach} coach
 * @param {Record<string, unknown>} content
 * @returns {SetExercise}
 */
export function readPuzzleLink(coach, { exercise, prompt }) {
  if (typeof exercise !== "string" || typeof prompt !== "string")
    throw new LinkError("linkMangled");
  return { ...coach.unpackExercise(exercise), prompt: tidyLine(prompt, LONGEST_PROMPT) };
}

/**
 * @param {Coach} coach
 * @param {Record<string, any>} content
 * @returns {ExerciseSet}
 */
export function readSetLink(coach, { id, title, exercises: packed, prompts }) {
  const isWhole = [packed, prompts].every(Array.isArray) && packed.length === prompts.length;
  if (!isWhole || packed.length === 0 || !isSetId(id) || typeof title !== "string") {
    throw new LinkError("linkMangled");
  }
  if (packed.length > MOST_EXERCISES) throw new LinkError("linkTooLong");
  const exercises = /** @type {unknown[]} */ (packed).map((exercise, place) =>
    readPuzzleLink(coach, { exercise, prompt: prompts[place] }),
  );
  if (new Set(exercises.map(keyOf)).size < exercises.length) throw new LinkError("linkMangled");
  return { id, title: tidyLine(title, LONGEST_TITLE), exercises };
}
