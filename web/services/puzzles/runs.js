import { MINUTE } from "../base/time.js";

/** The unrated modes, by the names that their bests are stored under. */
export const RUNS = {
  streak: { misses: 1, time: Infinity },
  timed: { misses: 3, time: 3 * MINUTE },
};

/** @typedef {keyof typeof RUNS} RunName */

/** @param {RunName} name */
export const idOfRun = (name) => `run/${name}`;
