// A position as the player has it so far, and what the engine makes of it.

import { catchEngineError } from "../../services/base/engine-error.js";
/** @import { Malpan, Rules, Side } from "../../api/malpan.js" */
import { RULES } from "../../services/base/rules.js";
import { readSide } from "../../services/base/sides.js";
import { t } from "./words.js";

/**
 * @typedef {object} Sketch
 * @property {Rules} rules
 * @property {string} fen What is on the board, faults and all.
 * @property {string} [typed] The FEN field's text, until the position is changed in another way.
 * @property {Side} bottom
 * @property {boolean} borrowed Whether it only came from another screen.
 */

/**
 * The board follows `typed` if that can be read, and otherwise stays at `fen`.
 *
 * @param {Malpan} malpan
 * @param {Partial<Record<keyof Sketch, unknown>>} given From an address or from storage, unchecked.
 * @returns {Sketch}
 */
export function sketchOf(malpan, given) {
  const rules = RULES.find((each) => each === given.rules) ?? RULES[0];
  let { fen } = malpan.setUp({ rules });
  for (const text of [given.fen, given.typed]) {
    if (typeof text !== "string") continue;
    catchEngineError(() => {
      fen = malpan.setUp({ rules, fen: text }).fen;
    });
  }
  return {
    rules,
    fen,
    typed: typeof given.typed === "string" ? given.typed : undefined,
    bottom: readSide(given.bottom) ?? "white",
    borrowed: given.borrowed === true,
  };
}

/**
 * @param {Malpan} malpan
 * @param {Sketch} sketch
 */
export function judge(malpan, { rules, fen, typed = fen }) {
  const setUp = malpan.setUp({ rules, fen });
  const unreadable = catchEngineError(() => malpan.setUp({ rules, fen: typed }));
  const playable = unreadable ? null : setUp.playable;
  let lines = unreadable ? [unreadable.message] : setUp.faults;
  let canPlay = false;
  if (playable) {
    const tree = malpan.createTree({ rules, fen: playable });
    const { legalMoves, description } = tree.position(0);
    tree.dispose();
    canPlay = legalMoves.length > 0;
    lines = [canPlay ? t("positionIsLegal") : description, ...setUp.warnings];
  }
  const { pieces, turn, castling } = setUp;
  return { pieces, turn, castling, playable, canPlay, lines, isUnreadable: unreadable !== null };
}
