// Each position in which the player is to move is a card, on the schedule of its first move.

/** @import { PreparedMove, StoredPosition } from "../storage/repertoire.js" */
import { isOwn, readPositionId } from "../storage/repertoire.js";

/** @typedef {PreparedMove & { id: string }} OpeningCard */

/**
 * @param {StoredPosition[]} stored
 * @returns {OpeningCard[]} The soonest due first, and then those never seen.
 */
export function cardsAmong(stored) {
  const dueOf = (/** @type {PreparedMove} */ { schedule }) => schedule?.due ?? Number.MAX_VALUE;
  return stored
    .flatMap(({ id, moves }) => {
      const { side, epd } = readPositionId(id);
      return isOwn(side, epd) ? { ...moves[0], id } : [];
    })
    .sort((a, b) => dueOf(a) - dueOf(b));
}

/** @param {PreparedMove} card */
export const isUnseen = ({ schedule }) => !schedule;

/** @param {PreparedMove} card */
export const hasFallenDue = ({ schedule }) => Number(schedule?.due) <= Date.now();
