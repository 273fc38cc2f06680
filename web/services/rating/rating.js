// The player's rating, by Glicko-2.

/** @import { Character } from "../../api/malpan.js" */
/** @import { RatedResult } from "../storage/results.js" */
import rate from "glicko2-lite";

/**
 * @typedef {RatedResult & { rating: number, deviation: number, change: number | null }} RatedGame
 *   With the rating that it left. The first has no change.
 */

// These are lichess's, whose scale the opponents are on.
const FIRST_DEVIATION = 500;
const LEAST_DEVIATION = 45;
const FIRST_VOLATILITY = 0.09;
const PERIODS_A_DAY = 0.21436;
const TAU = 0.75;
/** Glicko-2's own unit, in points of rating. */
const UNIT = 173.7178;
/** An opponent's rating is calibrated, and no more exact than this. */
const OPPONENT_DEVIATION = 80;
const LOWEST = 100;

/**
 * @param {{ rd: number, vol: number }} player
 * @param {number} idle In milliseconds.
 */
function deviationAfter({ rd, vol }, idle) {
  const periods = (Math.max(idle, 0) / 86_400_000) * PERIODS_A_DAY;
  return Math.min(Math.hypot(rd, vol * UNIT * Math.sqrt(periods)), FIRST_DEVIATION);
}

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
  let player = { rating: counted[0].opponent, rd: FIRST_DEVIATION, vol: FIRST_VOLATILITY };
  let { time } = counted[0];
  const history = counted.map((result, index) => {
    const before = Math.round(player.rating);
    const next = rate(
      player.rating,
      deviationAfter(player, result.time - time),
      player.vol,
      [[result.opponent, OPPONENT_DEVIATION, Number(result.score)]],
      { tau: TAU },
    );
    player = {
      ...next,
      rating: Math.max(next.rating, LOWEST),
      rd: Math.max(next.rd, LEAST_DEVIATION),
    };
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
