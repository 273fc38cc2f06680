import rate from "glicko2-lite";

/** @typedef {{ rating: number, rd: number, vol: number }} Player */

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
export function deviationAfter({ rd, vol }, idle) {
  const periods = (Math.max(idle, 0) / 86_400_000) * PERIODS_A_DAY;
  return Math.min(Math.hypot(rd, vol * UNIT * Math.sqrt(periods)), FIRST_DEVIATION);
}

/**
 * @param {number} rating
 * @param {number} [rd]
 * @returns {Player}
 */
export const newPlayer = (rating, rd = FIRST_DEVIATION) => ({ rating, rd, vol: FIRST_VOLATILITY });

/**
 * @param {Player} player
 * @param {{ opponent: number, score: number }[]} results They count as one rating period.
 * @param {number} idle Since the last, in milliseconds.
 * @returns {Player}
 */
export function afterResults(player, results, idle) {
  const next = rate(
    player.rating,
    deviationAfter(player, idle),
    player.vol,
    results.map(({ opponent, score }) => [opponent, OPPONENT_DEVIATION, score]),
    { tau: TAU },
  );
  return { ...next, rating: Math.max(next.rating, LOWEST), rd: Math.max(next.rd, LEAST_DEVIATION) };
}
