// A set and its results, laid out by pupil and by exercise.

/** @import { Malpan } from "../../api/malpan.js" */
/** @import { ClassResult } from "../storage/class-results.js" */
/** @import { Mark } from "./marks.js" */
/** @import { ExerciseSet, SetExercise } from "./set.js" */
import { catchEngineError } from "../base/engine-error.js";
import { addToGroup } from "../base/lists.js";
import { movesOf, numbered } from "../games/line.js";
import { language } from "../i18n/catalogue.js";
import { keyOf } from "./set.js";

/**
 * @typedef {object} Row
 * @property {ClassResult} result
 * @property {number} namesake Its place among the rows of that name, from 1, or 0 if it is alone.
 * @property {(Mark | undefined)[]} marks In the set's order.
 * @property {number} solved
 *
 * @typedef {object} WrongMove
 * @property {string} move As in "2.Qh5".
 * @property {string} after The moves before it.
 * @property {number} pupils
 *
 * @typedef {{ exercise: SetExercise, solved: number, commonest: WrongMove | null }} Column
 * @typedef {{ rows: Row[], columns: Column[] }} ClassTable
 */

/** Only an altered link has a move that is not legal, and many such must not slow the table. */
const MOST_LINES_TRIED = 20;

/** @type {(exercise: SetExercise, line: string) => boolean} The teacher may have accepted it since. */
const isRight = ({ solution, alternatives }, line) =>
  alternatives.includes(line) || line.split(" ").every((move, ply) => move === solution[ply]);

/** @type {(malpan: Malpan, exercise: SetExercise, marks: (Mark | undefined)[]) => WrongMove | null} */
function commonestWrong(malpan, exercise, marks) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const mark of marks)
    for (const line of mark?.wrong ?? []) counts.set(line, (counts.get(line) ?? 0) + 1);
  const ranked = [...counts]
    .filter(([line]) => !isRight(exercise, line))
    .sort(([a, first], [b, second]) => second - first || a.length - b.length || (a < b ? -1 : 1));
  for (const [line, pupils] of ranked.slice(0, MOST_LINES_TRIED)) {
    let played = /** @type {ReturnType<typeof movesOf>} */ ([]);
    catchEngineError(() => {
      played = movesOf(malpan, { ...exercise, moves: line.split(" ") });
    });
    const last = played.pop();
    if (last) return { move: numbered(last), after: played.map(numbered).join(" "), pupils };
  }
  return null;
}

/** @param {(Mark | undefined)[]} marks */
const countSolved = (marks) => marks.filter((mark) => mark?.isSolved).length;

/** @type {(malpan: Malpan, set: ExerciseSet, results: ClassResult[]) => ClassTable} */
export function classTable(malpan, { exercises }, results) {
  const keys = exercises.map(keyOf);
  const { compare } = new Intl.Collator(language(), { numeric: true });
  const sorted = [...results].sort((a, b) => compare(a.name, b.name) || (a.id < b.id ? -1 : 1));
  /** @type {Map<string, ClassResult[]>} */
  const namesakes = new Map();
  for (const result of sorted) addToGroup(namesakes, result.name, result);
  const seen = new Map();
  const rows = sorted.map((result) => {
    const { name } = result;
    seen.set(name, (seen.get(name) ?? 0) + 1);
    const isAlone = namesakes.get(name)?.length === 1;
    const marks = keys.map((key) => result.marks[key]);
    return { result, namesake: isAlone ? 0 : seen.get(name), marks, solved: countSolved(marks) };
  });
  const columns = exercises.map((exercise, place) => {
    const marks = rows.map((row) => row.marks[place]);
    return {
      exercise,
      solved: countSolved(marks),
      commonest: commonestWrong(malpan, exercise, marks),
    };
  });
  return { rows, columns };
}
