// A teacher's set of exercises, as it is stored and sent. docs/dev/formats.md has the formats.

/** @import { Side } from "../../api/malpan.js" */
/** @import { Coach } from "../engine/coach.js" */
import { digest } from "../base/digest.js";

/**
 * @typedef {import("../../api/set-exercises.js").SetExercise} SetExercise
 *
 * @typedef {object} ExerciseSet
 * @property {string} id It lasts through every edit, and pupils' results name it.
 * @property {string} title
 * @property {SetExercise[]} exercises No two have one key.
 */

export const MOST_EXERCISES = 100;
export const LONGEST_PROMPT = 300;
export const LONGEST_TITLE = 80;
export const GOALS = /** @type {const} */ (["solution", "mate", "win", "draw"]);

/** Short, since every result's link has it. */
export const newSetId = () => digest(crypto.getRandomValues(new Uint32Array(2)).join()).slice(-8);

/** @param {unknown} id */
export const isSetId = (id) => typeof id === "string" && /^[a-z\d]{8}$/.test(id);

/**
 * How a result names an exercise, so that it still fits after the set has been reordered or corrected.
 *
 * @param {Pick<SetExercise, "rules" | "fen" | "goal">} exercise
 */
export const keyOf = ({ rules, fen, goal }) => digest(`${rules} ${fen} ${goal}`).slice(-5);

/** @type {(exercise: Pick<SetExercise, "fen">) => Side} */
export const solverOf = ({ fen }) => (fen.includes(" w ") ? "white" : "black");

/**
 * The one last move that a FEN names, and the one without which a position cannot be solved: the
 * step of a pawn that can be taken en passant.
 *
 * @param {Pick<SetExercise, "fen">} exercise
 */
export function doubleStepOf({ fen }) {
  const [, file, rank] = / ([a-h])([36]) /.exec(fen) ?? [];
  if (!file) return null;
  return rank === "3" ? { from: `${file}2`, to: `${file}4` } : { from: `${file}7`, to: `${file}5` };
}

/** @param {SetExercise} exercise As a file may give it. None is stored so. */
export const isUnsolved = ({ goal, solution }) => goal === "solution" && solution.length === 0;

/** @type {(text: string, longest: number) => string} One line, and no half of a character. */
export const tidyLine = (text, longest) =>
  text
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim()
    .slice(0, longest)
    .replace(/\p{Surrogate}/gu, "")
    .trim();

/**
 * The one form in which an exercise is kept, so that teacher and pupil have the same key for it.
 * The engine throws if it is not legal.
 *
 * @type {(coach: Coach, exercise: SetExercise) => SetExercise}
 */
export const tidyExercise = (coach, exercise) => ({
  ...coach.unpackExercise(coach.packExercise(exercise)),
  prompt: tidyLine(exercise.prompt, LONGEST_PROMPT),
});

const isText = (/** @type {unknown} */ value) => typeof value === "string";
const areTexts = (/** @type {unknown} */ list) => Array.isArray(list) && list.every(isText);

/** @param {any} value */
const isExercise = (value) =>
  GOALS.includes(value?.goal) &&
  areTexts([value.rules, value.fen, value.prompt]) &&
  [value.solution, value.alternatives].every(areTexts);

/**
 * Whether it has the shape of one. The engine checks the chess.
 *
 * @param {any} value
 * @returns {value is ExerciseSet}
 */
export const isSet = (value) =>
  isSetId(value?.id) &&
  isText(value.title) &&
  Array.isArray(value.exercises) &&
  value.exercises.every(isExercise);
