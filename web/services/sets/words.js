/** @import { Words } from "../i18n/catalogue.js" */
/** @import { ExerciseSet, SetExercise } from "./set.js" */
import { catalogue } from "../i18n/catalogue.js";
import { doubleStepOf, solverOf } from "./set.js";

/** @type {Words<typeof import("../../../locales/en/set.json")>} */
export const t = catalogue("set");

/** @param {Pick<SetExercise, "fen" | "goal">} exercise What it asks, with no words of the teacher's. */
export const taskOf = (exercise) => t(`${exercise.goal}Prompt`, { side: solverOf(exercise) });

/** @param {Pick<SetExercise, "fen">} exercise What a diagram cannot show, or "". */
export function noteOf(exercise) {
  const step = doubleStepOf(exercise);
  return step ? t("lastMoveWas", step) : "";
}

/** @param {SetExercise} exercise */
export const promptOf = (exercise) =>
  `${exercise.prompt || taskOf(exercise)} ${noteOf(exercise)}`.trim();

/** @param {Pick<ExerciseSet, "title">} set */
export const titleOf = ({ title }) => title || t("untitled");
