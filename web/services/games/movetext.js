/** @import { Malpan, Rules, Tree } from "../../api/malpan.js" */

/**
 * PGN with no tags and no result, on one line: "12... Qxf2+ 13. Kh1".
 *
 * @param {Malpan} malpan
 * @param {{ rules: Rules, fen: string, moves?: string[] }} line
 * @param {(tree: Tree) => void} [edit] Adds variations or notes.
 */
export function movetextOf(malpan, { rules, fen, moves = [] }, edit) {
  const tree = malpan.createTree({ rules, fen, moves });
  try {
    edit?.(tree);
    return tree.pgn().split("\n\n")[1].split(/\s/).slice(0, -1).join(" ");
  } finally {
    tree.dispose();
  }
}
