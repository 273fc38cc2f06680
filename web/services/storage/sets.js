// The sets that the player has made. docs/dev/formats.md describes the format.

/** @import { ExerciseSet } from "../sets/set.js" */
import { isSet, keyOf } from "../sets/set.js";
import { ErasableStore } from "./erasable-store.js";

export const SET_VERSION = 1;

/** @typedef {ExerciseSet & { version: number, updated: number }} StoredSet */

/**
 * @param {any} value
 * @returns {value is StoredSet}
 */
export const isStoredSet = (value) =>
  value?.version === SET_VERSION && Number.isFinite(value.updated) && isSet(value);

/** @type {(ours: StoredSet, theirs: StoredSet) => StoredSet} The later, and then what only the earlier has. */
function joinSets(ours, theirs) {
  const [earlier, later] = theirs.updated > ours.updated ? [ours, theirs] : [theirs, ours];
  const keys = new Set(later.exercises.map(keyOf));
  const rest = earlier.exercises.filter((exercise) => !keys.has(keyOf(exercise)));
  return rest.length === 0 ? later : { ...later, exercises: [...later.exercises, ...rest] };
}

/** @extends {ErasableStore<StoredSet>} */
export class SetStore extends ErasableStore {
  /** The one that the whole tab shares, so that all see what is held. */
  static shared = new SetStore();

  constructor() {
    super({ database: "malpan.sets", store: "sets", isValue: isStoredSet, join: joinSets });
  }
}
