/** @import { Progress } from "../progress/progress.js" */
import { addressOf } from "../base/address.js";
import { saveSetting, setting } from "../storage/settings.js";
import STAGES from "./stages.json" with { type: "json" };
import { t } from "./words.js";

/**
 * @typedef {keyof typeof STAGES} StageName It is stored, and is in addresses.
 *
 * @typedef {object} LessonData
 * @property {string} say The key of its sentence.
 * @property {string} fen
 * @property {string} [rules]
 * @property {string} [goal] `exact` if left out, or `stars` if it has some.
 * @property {string} [solution] This and the rest are separated by spaces.
 * @property {string} [alternatives]
 * @property {string} [stars]
 * @property {string} [arrows] What to do.
 * @property {string} [threats] What the other side could do.
 * @property {string} [lastMove]
 */

export const STAGE_NAMES = /** @type {StageName[]} */ (Object.keys(STAGES));
/** It is not needed for a first game, and comes after that. */
const EXTRA = "chess960";
export const PATH = STAGE_NAMES.filter((name) => name !== EXTRA);

/** The stages after it teach no rule of play. */
const LAST_RULE = "stalemate";

/** Where the path leads. */
export const FIRST_GAME = addressOf("learn", { id: "game" });

/** @type {(stage: StageName) => LessonData[]} */
export const lessonsOf = (stage) => STAGES[stage].lessons;

/** @param {StageName} stage Before the one that teaches them, nothing names a square. */
export const knowsSquares = (stage) => STAGE_NAMES.indexOf(stage) >= PATH.indexOf("notation");

/** @type {(stage: StageName, place: number) => string} */
export const idOfLesson = (stage, place) => `lesson/${stage}/${place + 1}`;

/** @param {StageName} stage */
export const isDone = (stage) => setting("lessons").includes(stage);

/** @param {StageName} stage */
export const markDone = (stage) => saveSetting("lessons", [stage]);

/** @type {(stage: StageName, place: number) => boolean} A game not yet won must hold nobody back. */
const isPassedOver = (stage, place) =>
  lessonsOf(stage).some(({ goal }) => goal === "game") && isDone(PATH[place + 1]);

export const nextStage = () =>
  PATH.find((stage, place) => !isDone(stage) && !isPassedOver(stage, place)) ??
  PATH.find((stage) => !isDone(stage));

/** Whoever has had to learn how a rook moves. */
export const isBeginner = () => isDone(PATH[0]);

/**
 * A beginner's next stage, for as long as puzzles and games would ask for a rule not yet taught.
 *
 * @param {Progress} progress Whoever has a puzzle rating knows the rules from elsewhere.
 */
export const stageBeforeTraining = ({ rating }) =>
  isBeginner() && !isDone(LAST_RULE) && rating.isProvisional ? nextStage() : undefined;

/**
 * @param {Progress} progress
 * @param {StageName} stage
 */
export const starsOfLessons = (progress, stage) =>
  lessonsOf(stage).map((_, place) => progress.best(idOfLesson(stage, place)));

/**
 * Their mean, once all are done.
 *
 * @param {Progress} progress
 * @param {StageName} stage
 */
export function starsOfStage(progress, stage) {
  const stars = starsOfLessons(progress, stage);
  return stars.includes(0) ? 0 : Math.round(stars.reduce((a, b) => a + b) / stars.length);
}

/**
 * @param {Progress} progress
 * @param {StageName} [current]
 */
export function lessonSteps(progress, current) {
  /** @param {StageName} stage */
  const stepOf = (stage) => ({
    address: addressOf("learn", { id: stage }),
    title: t(`${stage}Lesson`),
    picture: STAGES[stage].picture,
    isDone: isDone(stage),
    stars: starsOfStage(progress, stage),
    isCurrent: stage === current,
  });
  const game = { address: FIRST_GAME, title: t("playEasiest"), picture: "wk" };
  return [...PATH.map(stepOf), { ...game, isDone: false, stars: 0 }, stepOf(EXTRA)];
}
