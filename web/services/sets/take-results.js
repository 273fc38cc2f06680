// Putting results into the class tables of the teacher's sets, and what became of each.

/** @import { Result } from "../storage/class-results.js" */
/** @import { Refusal } from "./find-results.js" */
/** @import { ExerciseSet } from "./set.js" */
import { LinkError } from "../links/codec.js";
import {
  CLASS_RESULT_VERSION,
  ClassResultStore,
  idOfResult,
  joinResults,
} from "../storage/class-results.js";
import { orFailure } from "../storage/failure.js";
import { HomeworkStore, isHomework, pupilsOf } from "../storage/homework.js";
import { isStoredSet, SetStore } from "../storage/sets.js";
import { findResults } from "./find-results.js";
import { readResultLink } from "./result-link.js";

/**
 * @typedef {object} Taken
 * @property {Result} result
 * @property {ExerciseSet} set
 * @property {"added" | "updated" | "known"} outcome
 *
 * @typedef {object} Intake
 * @property {Taken[]} taken
 * @property {Result[]} own For no set of this device's, and solved here: the reader is the pupil.
 * @property {Result[]} strays For no set of this device's, and from elsewhere.
 * @property {Refusal[]} refusals
 */

/**
 * @param {{ results: Result[], refusals: Refusal[] }} found
 * @returns {Promise<Intake>}
 */
async function file({ results, refusals }) {
  const named = await SetStore.shared.everything([...new Set(results.map(({ set }) => set))]);
  const sets = new Map(named.filter(isStoredSet).map((set) => [set.id, set]));
  /** @type {Taken[]} */
  const taken = results.flatMap((result) => {
    const set = sets.get(result.set);
    return set ? [{ result, set, outcome: "known" }] : [];
  });
  const ids = taken.map(({ result }) => idOfResult(result));
  const store = () =>
    ClassResultStore.shared.change(ids, (ours, place) => {
      const { result } = taken[place];
      const next = ours
        ? joinResults(ours, result)
        : { version: CLASS_RESULT_VERSION, id: ids[place], ...result };
      taken[place].outcome = next === ours ? "known" : ours ? "updated" : "added";
      return next;
    });
  if (ids.length > 0) await orFailure(store());

  const homeless = results.filter(({ set }) => !sets.has(set));
  const rest = [...new Map(homeless.map((result) => [idOfResult(result), result])).values()];
  const given = await HomeworkStore.shared.everything([...new Set(rest.map(({ set }) => set))]);
  const attempts = new Set(
    given
      .filter(isHomework)
      .flatMap(pupilsOf)
      .map(({ attempt }) => attempt),
  );
  const own = rest.filter(({ attempt }) => attempts.has(attempt));
  return { taken, own, strays: rest.filter(({ attempt }) => !attempts.has(attempt)), refusals };
}

/** @param {string} text With any number of links. Null if it is past the limits, and none is taken. */
export async function takeResults(text) {
  const found = await findResults(text);
  return found && file(found);
}

/** @param {Record<string, unknown>} content Of a link that was opened. Its refusal is of line 0. */
export function takeResultLink(content) {
  try {
    return file({ results: [readResultLink(content)], refusals: [] });
  } catch (error) {
    if (!(error instanceof LinkError)) throw error;
    return file({ results: [], refusals: [{ line: 0, near: "", cause: error.key }] });
  }
}
