// A position in the search: a FEN, or the moves that lead to it.

/** @import { Malpan } from "../../api/malpan.js" */
import { catchEngineError, withoutBackticks } from "../../services/base/engine-error.js";

/**
 * @typedef {object} PositionQuery
 * @property {string} fen The engine has yet to judge one that was typed.
 * @property {string} words What is left, to be searched as text.
 * @property {string} fault Why a move cannot be played. The position is the one before it.
 */

const BOARD = /^(?:[^\s/]+\/){7}/;
const MOVE_NUMBER = /^\d{1,3}(?:\.+|…)/;

/**
 * Moves need their first number, or to be two at least: "b4" and "c6" also begin codes of openings.
 *
 * @param {Malpan} malpan
 * @param {string} typed
 * @returns {PositionQuery | null} Null for words alone.
 */
export function readPositionQuery(malpan, typed) {
  const text = typed.trim();
  if (BOARD.test(text)) return { fen: text, words: "", fault: "" };
  const isNumbered = /^1\.(?!\d)/.test(text);
  const words = text.split(/[\s,]+/);
  if (!isNumbered && words.length < 2) return null;

  const tree = malpan.createTree();
  let [node, plies, taken, fault] = [0, 0, 0, ""];
  for (const word of words) {
    const move = /^\d+\.\d/.test(word) ? word : word.replace(MOVE_NUMBER, "");
    const refusal = catchEngineError(() => {
      if (move !== "") [node, plies] = [tree.play(node, move), plies + 1];
    });
    if (refusal) {
      if (refusal.code !== "malformed-move") fault = withoutBackticks(refusal.message);
      break;
    }
    taken++;
  }
  const { fen } = tree.position(node);
  tree.dispose();
  if (isNumbered ? plies === 0 && !fault && taken < words.length : plies < 2) return null;
  return { fen, words: fault ? "" : words.slice(taken).join(" "), fault };
}
