/** @import { Malpan } from "../../api/malpan.js" */
/** @import { Repertoire } from "../../services/repertoire/repertoire.js" */
import { numbered } from "../../services/games/line.js";
import { playedOf } from "./cursor.js";

/** The headline names the last move that is covered in this share of games, or else the first. */
const HEADLINE_SHARE = 0.5;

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
  const move = byMove.filter(({ covered }) => covered >= HEADLINE_SHARE).length || 1;
  return { byMove, headline: { ...byMove[move - 1], move }, rows };
}
