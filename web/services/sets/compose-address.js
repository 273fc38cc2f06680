/** @import { Tree } from "../../api/malpan.js" */
import { addressOf } from "../base/address.js";

/** A longer line is the rest of a game, and no solution. */
const LONGEST_SOLUTION = 9;

/**
 * Where a position becomes an exercise. The line that follows it is offered as its solution.
 *
 * @param {Tree} tree
 * @param {number} id
 * @param {{ share?: true }} [purpose]
 */
export function composeAddress(tree, id, purpose) {
  const { rules, fen } = tree.position(id);
  const line = [];
  let [next] = tree.node(id).children;
  while (next !== undefined && line.length <= LONGEST_SOLUTION) {
    const { move, children } = tree.node(next);
    if (!move?.from) break;
    line.push(move.uci);
    [next] = children;
  }
  const moves = (line.length <= LONGEST_SOLUTION && line.join(" ")) || null;
  return addressOf("compose", { fen, rules, moves, ...purpose });
}
