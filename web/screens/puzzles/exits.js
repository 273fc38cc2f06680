/** @import { Context } from "../../services/context.js" */
/** @import { OpenPuzzle } from "../../services/puzzles/puzzle.js" */
/** @import { SetExercise } from "../../services/sets/set.js" */
import { addressOf } from "../../services/base/address.js";

/**
 * The solution becomes the main line.
 *
 * @param {Context} context
 * @param {OpenPuzzle} puzzle
 */
export function analyse({ malpan, go }, { line, turn }) {
  const tree = malpan.createTree(line);
  const link = { kind: /** @type {const} */ ("game"), content: { pgn: tree.pgn(), bottom: turn } };
  tree.dispose();
  go(addressOf("analysis", { ply: 1 }), { cargo: { link } });
}

/**
 * From the end of the solution, or from its start if that ends the game.
 *
 * @param {Context} context
 * @param {OpenPuzzle} puzzle
 */
export function playOut({ malpan, go }, { line, fen: start, turn }) {
  const tree = malpan.createTree(line);
  const { fen, legalMoves } = tree.position(tree.summary().end);
  tree.dispose();
  const from = legalMoves.length > 0 ? fen : start;
  go(addressOf("play", { new: true, rules: "standard", fen: from, as: turn }));
}

/**
 * It has no prompt, since its themes would give the idea away.
 *
 * @param {OpenPuzzle} puzzle
 * @returns {SetExercise}
 */
export function exerciseOf({ fen, solution }) {
  return { rules: "standard", fen, goal: "solution", solution, alternatives: [], prompt: "" };
}
