import { ratedResults } from "../storage/results.js";
import { setting } from "../storage/settings.js";

/** Whoever chooses an opponent weaker than the first on offer is a beginner, until they say otherwise. */
const FIRST_ON_OFFER = 600;

/** @param {number} [opponent] With none to go by, it is whoever has had the first lessons. */
const isBeginner = (opponent) =>
  opponent ? opponent < FIRST_ON_OFFER : setting("lessons").includes("rook");

/** @param {number | null} [opponent] Its rating. That of the last rated game if left out. */
export const wantsPlainWords = (opponent) =>
  setting("plainWords") ?? isBeginner(opponent ?? ratedResults().at(-1)?.opponent);

/**
 * @param {{ text: string, plainText: string }} told A reason, or advice.
 * @param {number | null} [opponent]
 */
export const textOf = ({ text, plainText }, opponent) =>
  (wantsPlainWords(opponent) && plainText) || text;
