import { ratedResults } from "../storage/results.js";
import { setting } from "../storage/settings.js";

/** Whoever plays opponents up to this rating is a beginner, until they say otherwise. */
const HIGHEST_BEGINNER = 600;

/** @param {number | null} [opponent] Its rating. That of the last rated game if left out. */
export const wantsPlainWords = (opponent) =>
  setting("plainWords") ?? Number(opponent ?? ratedResults().at(-1)?.opponent) <= HIGHEST_BEGINNER;

/**
 * @param {{ text: string, plainText: string }} told A reason, or advice.
 * @param {number | null} [opponent]
 */
export const textOf = ({ text, plainText }, opponent) =>
  (wantsPlainWords(opponent) && plainText) || text;
