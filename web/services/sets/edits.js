// Changes to a stored set. Each is made to what is stored at that moment, so two tabs lose nothing.

/** @import { ExerciseSet, SetExercise } from "./set.js" */
import { orFailure } from "../storage/failure.js";
import { SET_VERSION, SetStore } from "../storage/sets.js";
import { keyOf, MOST_EXERCISES, newSetId } from "./set.js";

/**
 * What storage refuses is held, and its banner says so.
 *
 * @param {string} id
 * @param {(set: ExerciseSet) => Partial<ExerciseSet>} edit
 * @returns {Promise<boolean>} Whether there is such a set.
 */
export async function editSet(id, edit) {
  let isThere = false;
  const changing = SetStore.shared.change([id], (set) => {
    isThere = set !== undefined;
    return set && { ...set, ...edit(set) };
  });
  await orFailure(changing);
  return isThere;
}

/** @param {Partial<ExerciseSet>} [parts] One that is there already under that id stays as it is. */
export async function createSet({ id = newSetId(), title = "", exercises = [] } = {}) {
  const set = { version: SET_VERSION, id, title, exercises };
  await orFailure(SetStore.shared.change([id], (ours) => ours ?? set));
  return id;
}

/**
 * @param {string} id
 * @param {SetExercise[]} offered
 * @param {number} [place] The end, if left out.
 * @returns {Promise<{ added: number, known: number, unfitting: number } | null>} Null if the set is gone.
 */
export async function addExercises(id, offered, place = Infinity) {
  let counts = null;
  await editSet(id, ({ exercises }) => {
    const keys = new Set(exercises.map(keyOf));
    const fresh = offered.filter((each) => !keys.has(keyOf(each)) && keys.add(keyOf(each)));
    const added = fresh.slice(0, Math.max(0, MOST_EXERCISES - exercises.length));
    const known = offered.length - fresh.length;
    counts = { added: added.length, known, unfitting: fresh.length - added.length };
    return { exercises: [...exercises.slice(0, place), ...added, ...exercises.slice(place)] };
  });
  return counts;
}

/** @type {(id: string, key: string) => Promise<boolean>} */
export const removeExercise = (id, key) =>
  editSet(id, ({ exercises }) => ({ exercises: exercises.filter((each) => keyOf(each) !== key) }));

/** @type {(id: string, key: string, by: 1 | -1) => Promise<boolean>} */
export const moveExercise = (id, key, by) =>
  editSet(id, ({ exercises: [...exercises] }) => {
    const from = exercises.findIndex((each) => keyOf(each) === key);
    if (from >= 0 && exercises[from + by])
      exercises.splice(from + by, 0, ...exercises.splice(from, 1));
    return { exercises };
  });

/**
 * @param {string} id
 * @param {string} key Of the one that it replaces. If that has gone, it is added.
 * @param {SetExercise} exercise
 * @returns {Promise<"saved" | "known" | "full" | "gone">} It is known if another has its position and goal.
 */
export async function replaceExercise(id, key, exercise) {
  /** @type {"saved" | "known" | "full" | "gone"} */
  let outcome = "gone";
  await editSet(id, ({ exercises }) => {
    const keys = exercises.map(keyOf);
    const isNew = !keys.includes(key);
    if (key !== keyOf(exercise) && keys.includes(keyOf(exercise))) outcome = "known";
    else outcome = isNew && keys.length >= MOST_EXERCISES ? "full" : "saved";
    if (outcome !== "saved") return {};
    const replaced = exercises.map((each, place) => (keys[place] === key ? exercise : each));
    return { exercises: isNew ? [...exercises, exercise] : replaced };
  });
  return outcome;
}
