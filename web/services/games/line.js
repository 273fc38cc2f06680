/** @import { Malpan, PlayedMove, Rules, Tree } from "../../api/malpan.js" */
import { mainNodesOf } from "./position.js";

/** @typedef {{ rules: Rules, fen: string, moves: string[] }} Line */

/** @param {Tree} tree */
export const mainMovesOf = (tree) => mainNodesOf(tree).map(({ move }) => move);

/**
 * @param {Malpan} malpan
 * @param {Line} line
 */
export function movesOf(malpan, { rules, fen, moves }) {
  const tree = malpan.createTree({ rules, fen, moves });
  const played = mainMovesOf(tree);
  tree.dispose();
  return played;
}

/**
 * @param {Malpan} malpan
 * @param {Pick<Line, "rules" | "fen">} position
 * @param {string} move
 */
export const moveOf = (malpan, { rules, fen }, move) =>
  movesOf(malpan, { rules, fen, moves: [move] })[0];

/**
 * "12.Nf3" or "12…Nf6". Within a line, Black's moves go without a number.
 *
 * @param {PlayedMove} move
 */
export function numbered({ number, side, san }, place = 0) {
  if (side === "white") return `${number}.${san}`;
  return place === 0 ? `${number}…${san}` : san;
}
