// A set as a PGN file, and the exercises of any PGN or EPD file.
// docs/dev/formats.md has the conventions.

/** @import { Malpan } from "../../api/malpan.js" */
/** @import { Coach } from "../engine/coach.js" */
/** @import { ExerciseSet, SetExercise } from "./set.js" */
import { readGames } from "../games/pgn-file.js";
import { isSetId, LONGEST_TITLE, MOST_EXERCISES, tidyLine } from "./set.js";

/** A file of whole games is not read to its end. */
export const MOST_GAMES_READ = 10 * MOST_EXERCISES;

/** @type {(coach: Coach, set: ExerciseSet) => string} */
export const writeSetFile = (coach, { id, title, exercises }) =>
  exercises
    .map((exercise, place) => {
      const tags = { Event: title || "?", Round: `${place + 1}`, MalpanSet: id };
      return `${coach.exerciseToPgn(exercise, tags)}\n`;
    })
    .join("\n");

/**
 * @typedef {object} SetFile
 * @property {string | undefined} id If Malpan wrote it.
 * @property {string} title
 * @property {SetExercise[]} exercises One for which the file has no solution and no goal has none yet.
 * @property {{ number: number, reason: string }[]} faults Games count from 1. The file as a whole is 0.
 * @property {boolean} hasMore Whether it goes on past what a set can hold.
 */

/**
 * @param {Malpan} malpan
 * @param {Coach} coach
 * @param {File} file Pasted text has no name.
 */
export async function readSetFile(malpan, coach, file) {
  const title = tidyLine(file.name.replace(/\.\w{1,4}$/, ""), LONGEST_TITLE);
  /** @type {SetFile} */
  const found = { id: undefined, title, exercises: [], faults: [], hasMore: false };
  found.hasMore = await readGames(malpan, file, {
    wants: (number) => number <= MOST_GAMES_READ && found.exercises.length < MOST_EXERCISES,
    take(tree, { error, tags }) {
      if (error) return;
      found.exercises.push(coach.exerciseFromPgn(tree.pgn()));
      if (found.id || !isSetId(tags.MalpanSet)) return;
      found.id = tags.MalpanSet;
      found.title = tags.Event === "?" ? "" : tidyLine(tags.Event ?? "", LONGEST_TITLE);
    },
    note: (reason, number) => found.faults.push({ number, reason }),
  });
  return found;
}
