/** @import { Context } from "../context.js" */
/** @import { Coach } from "../engine/coach.js" */
import { catchEngineError } from "../base/engine-error.js";

/**
 * @param {Context["malpan"]} malpan
 * @param {Coach} coach
 * @param {string} pgn
 * @param {string[]} review As it is stored.
 * @returns {string | null} Null for a review of other moves, from before an edit.
 */
export function annotatedPgn(malpan, coach, pgn, review) {
  const tree = malpan.createTree({ pgn });
  try {
    return catchEngineError(() => coach.annotate(tree, review)) ? null : tree.pgn();
  } finally {
    tree.dispose();
  }
}
