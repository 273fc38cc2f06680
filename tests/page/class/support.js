import { writeResultLink } from "../../../web/services/sets/result-link.js";
import { keyOf } from "../../../web/services/sets/set.js";
import { SET } from "../solve/support.js";

export const solved = (...wrong) => ({ isSolved: true, misses: wrong.length, wrong });
export const failed = (...wrong) => ({ isSolved: false, misses: wrong.length, wrong });

/** `marks` are in the order of the set, and null where it was not tried. */
export function result(name, marks, { attempt = "attempt1", set = SET } = {}) {
  const tried = marks.flatMap((mark, place) => (mark ? [[keyOf(set.exercises[place]), mark]] : []));
  return { set: set.id, attempt, name, marks: Object.fromEntries(tried) };
}

export const linkOf = (...parts) => writeResultLink(result(...parts));
