// The player's rating, by Glicko-2.

/** @import { Character } from "../../api/malpan.js" */
/** @import { RatedResult } from "../storage/results.js" */
import { afterResults, deviationAfter, newPlayer } from "./glicko.js";

/**
 * @typedef {RatedResult & { rating: number, deviation: number, change: number | null }} RatedGame
 *   With the rating that it left. The first has no change.
 */

/**
 * A player starts from the rating of the first opponent that they chose.
 *
 * @param {RatedResult[]} results The oldest first.
 * @param {number} now
 * @returns {{ rating: number, deviation: number, history: RatedGame[] } | null}
 */
export function ratingFrom(results, now) {
  const counted = results.filter(({ score }) => score !== null);
  if (counted.length === 0) return null;
  let player = newPlayer(counted[0].opponent);
  let { time } = counted[0];
  const history = counted.map((result, index) => {
    const before = Math.round(player.rating);
    const { opponent, score } = result;
    player = afterResults(player, [{ opponent, score: Number(score) }], result.time - time);
    time = result.time;
    const rating = Math.round(player.rating);
    const change = index > 0 ? rating - before : null;
    return { ...result, rating, deviation: Math.round(player.rd), change };
  });
  const deviation = Math.round(deviationAfter(player, now - time));
  return { rating: Math.round(player.rating), deviation, history };
}

/**
 * @param {Character[]} characters
 * @param {number} rating
 */
export const nearestTo = (characters, rating) =>
  characters.reduce((best, each) =>
    Math.abs(each.rating - rating) <= Math.abs(best.rating - rating) ? each : best,
  );
