/** @import { Offer } from "../context.js" */

/**
 * @typedef {object} Saying What the coach's card shows.
 * @property {string} heading
 * @property {string} [aside] A score or a count, beside the heading.
 * @property {"inaccuracy" | "mistake" | "blunder" | "right" | null} [judgement] Its colour.
 * @property {string[]} [texts] Each is a whole message.
 * @property {(Offer & { main?: boolean })[]} [offers]
 */

/** @param {Saying} saying For a screen reader, which pauses at each stop. */
export function wordsOf({ heading, aside, texts = [] }) {
  const stopped = (/** @type {string} */ part) => (/[.…!?]$/.test(part) ? part : `${part}.`);
  return [...[heading, ...(aside ? [aside] : [])].map(stopped), ...texts].join(" ");
}
