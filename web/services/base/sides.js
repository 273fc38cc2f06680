/** @import { SavedGame, Side } from "../../api/malpan.js" */

/** @type {Record<Side, Side>} */
export const OTHER_SIDE = { white: "black", black: "white" };

/** @type {Side[]} */
export const SIDES = ["white", "black"];

/**
 * The player's side, against the computer or a friend.
 *
 * @param {Pick<SavedGame, "computer" | "friend">} game
 */
export function seatOf({ computer, friend }) {
  const other = computer?.side ?? friend;
  return other ? OTHER_SIDE[other] : null;
}

/** @param {unknown} value From an address, a link or storage. */
export const readSide = (value) => SIDES.find((side) => side === value);
