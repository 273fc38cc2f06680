// A pupil's result as a link. docs/dev/links.md has the format.

/** @import { Result } from "../storage/class-results.js" */
/** @import { Homework } from "../storage/homework.js" */
import { LinkError, writeLink } from "../links/codec.js";
import { areMarks, isAttemptId, LONGEST_NAME, MOST_WRONG_LINES, triesOf } from "./marks.js";
import { isSetId, keyOf, MOST_EXERCISES, tidyLine } from "./set.js";

const KEY_LENGTH = 5;

/** @param {string} text With nothing that would turn the text around it from right to left. */
export const tidyName = (text) =>
  tidyLine(text.replace(/[\p{Surrogate}\p{Bidi_Control}]/gu, ""), LONGEST_NAME);

/** @type {(homework: Homework) => Result} Of the exercises that are in the set, and have been tried. */
export function resultOf({ id, attempt, name, exercises, work }) {
  const tried = exercises.map(keyOf).filter((key) => triesOf(work[key]) > 0);
  const marks = Object.fromEntries(tried.map((key) => [key, work[key]]));
  return { set: id, attempt, name, marks };
}

/** @param {Result} result */
export function writeResultLink({ set, attempt, name, marks }) {
  const each = Object.values(marks);
  const tries = each.map((mark) => (mark.isSolved ? triesOf(mark) : -mark.misses));
  const wrong = each.map((mark) => mark.wrong.join(",")).join(";");
  // The fields' names would add a tenth to the link.
  return writeLink("result", [set, attempt, name, Object.keys(marks).join(""), tries, wrong]);
}

/**
 * Whether a wrong move is legal is asked later, of the set that it is shown with.
 *
 * @param {unknown} content
 * @returns {Result}
 * @throws {LinkError}
 */
export function readResultLink(content) {
  const mangled = () => new LinkError("linkMangled");
  if (!Array.isArray(content) || content.length !== 6) throw mangled();
  const [set, attempt, name, keys, tries, allWrong] = content;
  if ([name, keys, allWrong].some((text) => typeof text !== "string") || !Array.isArray(tries))
    throw mangled();
  if (tries.length > MOST_EXERCISES || name.length > LONGEST_NAME)
    throw new LinkError("linkTooLong");
  const wrong =
    tries.length === 0 && allWrong === "" ? [] : allWrong.split(";", MOST_EXERCISES + 1);
  if (keys.length !== tries.length * KEY_LENGTH || wrong.length !== tries.length) throw mangled();

  const entries = tries.map((count, place) => {
    const lines = wrong[place];
    if (!Number.isInteger(count) || count === 0) throw mangled();
    const mark = {
      isSolved: count > 0,
      misses: count > 0 ? count - 1 : -count,
      wrong: lines === "" ? [] : lines.split(",", MOST_WRONG_LINES + 1),
    };
    return [keys.slice(place * KEY_LENGTH, (place + 1) * KEY_LENGTH), mark];
  });
  const result = { set, attempt, name: tidyName(name), marks: Object.fromEntries(entries) };
  const isNamed = isSetId(set) && isAttemptId(attempt) && result.name !== "";
  if (!isNamed || !areMarks(result.marks) || Object.keys(result.marks).length < entries.length)
    throw mangled();
  return result;
}
