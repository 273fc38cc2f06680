import { ratedResults } from "../storage/results.js";
import { setting } from "../storage/settings.js";

/** Whoever chooses an opponent weaker than the first on offer is a beginner, until they say otherwise. */
const FIRST_ON_OFFER = 600;

/** @param {number | null} [opponent] Its rating. That of the last rated game if left out. */
export const wantsPlainWords = (opponent) =>
  setting("plainWords") ?? Number(opponent ?? ratedResults().at(-1)?.opponent) < FIRST_ON_OFFER;

/**
 * @param {{ text: string, plainText: string }} told A reason, or advice.
 * @param {number | null} [opponent]
 */
export const textOf = ({ text, plainText }, opponent) =>
  (wantsPlainWords(opponent) && plainText) || text;
