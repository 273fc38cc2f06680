/** @import { SavedGame } from "../../api/malpan.js" */

/** With less than this, in milliseconds, a working computer can be too slow to answer. */
const TIME_TO_ANSWER = 1000;

/**
 * Whether the computer's flag fell because it stopped answering. A search never takes all of its
 * time, so its worker had failed, or the device was asleep.
 *
 * @param {SavedGame} game
 */
export function computerStalled({ computer, clock, outcome }) {
  if (!computer || !clock || outcome?.reason !== "timeout") return false;
  const before = clock.readings.at(-2) ?? clock.control[computer.side].initial;
  return clock.remaining[computer.side] === 0 && before >= TIME_TO_ANSWER;
}
