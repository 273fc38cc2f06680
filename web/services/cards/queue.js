/** @import { Card } from "../storage/cards.js" */
import { isDue } from "../storage/cards.js";
import { setting } from "../storage/settings.js";

/** @param {number} days From today, by the device's own midnight. */
function midnight(days) {
  const now = new Date();
  return new Date(now.getFullYear(), now.getMonth(), now.getDate() + days).getTime();
}

/** @param {{ started?: number }[]} cards How many more may be begun today. */
export function roomForNew(cards) {
  const [today, tomorrow] = [midnight(0), midnight(1)];
  const begun = cards.filter(({ started = 0 }) => started >= today && started < tomorrow).length;
  return Math.max((setting("newCards") || Infinity) - begun, 0);
}

/**
 * The cards to do now: all that are due, but no more new ones than today has room for.
 *
 * @param {Card[]} cards The soonest due first.
 * @returns {{ due: Card[], heldBack: number, next: number | null }} `next` is when there are more.
 */
export function queueOf(cards) {
  const [room, tomorrow] = [roomForNew(cards), midnight(1)];
  const fresh = cards.filter(({ schedule }) => schedule.reps === 0);
  const later = new Set(fresh.slice(room));
  const due = cards.filter((card) => isDue(card) && !later.has(card));
  const coming = cards.find((card) => !isDue(card) && !later.has(card))?.schedule.due ?? Infinity;
  const [first] = later;
  const next = Math.min(coming, first ? Math.max(first.schedule.due, tomorrow) : Infinity);
  return { due, heldBack: [...later].filter(isDue).length, next: next < Infinity ? next : null };
}
