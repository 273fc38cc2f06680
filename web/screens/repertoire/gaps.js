/** @import { Malpan } from "../../api/malpan.js" */
/** @import { Repertoire } from "../../services/repertoire/repertoire.js" */
import { numbered } from "../../services/games/line.js";
import { playedOf } from "./cursor.js";

/** The move by which the headline counts a game as covered. */
export const HEADLINE_MOVE = 5;

/**
 * @param {Malpan} malpan
 * @param {Repertoire} repertoire
 * @param {number} rating
 */
export function gapsOf(malpan, { graph }, rating) {
  const { byMove, gaps } = graph.coverage(rating);
  const rows = gaps.map(({ moves, share }) => {
    const played = playedOf(malpan, moves);
    const last = played.pop();
    return { moves, share, before: played.map(numbered).join(" "), last: last && numbered(last) };
  });
  return { byMove, headline: byMove[HEADLINE_MOVE - 1], rows };
}
