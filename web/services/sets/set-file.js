// A set as a PGN file, and the exercises of any PGN or EPD file. docs/sets.md has the conventions.

/** @import { Malpan, PgnEntry, PgnStream } from "../../api/malpan.js" */
/** @import { Coach } from "../engine/coach.js" */
/** @import { ExerciseSet, SetExercise } from "./set.js" */
import { MalpanError } from "../../api/index.js";
import { catchEngineError } from "../base/engine-error.js";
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
  try {
    const reader = await malpan.streamPgn(file, file.name ? {} : { encoding: "utf-8" });
    try {
      let number = 0;
      for await (const entry of reader) {
        found.hasMore = ++number > MOST_GAMES_READ || found.exercises.length === MOST_EXERCISES;
        if (found.hasMore) break;
        const fault = entry.error ?? catchEngineError(() => take(found, coach, reader, entry));
        for (const { message } of fault ? [fault] : (entry.warnings ?? [])) {
          found.faults.push({ number, reason: message });
        }
      }
    } finally {
      reader.dispose();
    }
  } catch (error) {
    if (!(error instanceof MalpanError || error instanceof DOMException)) throw error;
    found.faults.push({ number: 0, reason: error.message });
  }
  return found;
}

/** @type {(found: SetFile, coach: Coach, reader: PgnStream, entry: PgnEntry) => void} */
function take(found, coach, reader, { tags }) {
  const tree = reader.tree();
  try {
    found.exercises.push(coach.exerciseFromPgn(tree.pgn()));
  } finally {
    tree.dispose();
  }
  if (found.id || !isSetId(tags.MalpanSet)) return;
  found.id = tags.MalpanSet;
  found.title = tags.Event === "?" ? "" : tidyLine(tags.Event ?? "", LONGEST_TITLE);
}
