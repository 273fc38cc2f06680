export const MOST_STARS = 3;

/** @param {number} slips Wrong moves, hints, and moves too many. */
export const starsFor = (slips) => Math.max(MOST_STARS - slips, 1);
