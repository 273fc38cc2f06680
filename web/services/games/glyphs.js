/** @import { Score, Side } from "../../api/malpan.js" */

/**
 * The signs for PGN's numeric annotation glyphs. The first six judge a move.
 *
 * @type {Partial<Record<number, string>>}
 */
// biome-ignore format: a table
const SIGNS = {
  1: "!", 2: "?", 3: "!!", 4: "??", 5: "!?", 6: "?!", 7: "□",
  10: "=", 13: "∞", 14: "+=", 15: "=+", 16: "±", 17: "∓", 18: "+−", 19: "−+",
  22: "⨀", 23: "⨀", 32: "⟳", 33: "⟳", 36: "↑", 37: "↑", 40: "→", 41: "→", 44: "=∞", 45: "=∞",
  132: "⇆", 133: "⇆", 138: "⊕", 139: "⊕", 140: "∆", 142: "⌓", 146: "N",
};

/** From the best to the worst. */
export const MOVE_GLYPHS = /** @type {const} */ ([3, 1, 5, 6, 2, 4]);

export const JUDGEMENTS = /** @type {const} */ (["inaccuracy", "mistake", "blunder"]);
export const JUDGEMENT_GLYPHS = { inaccuracy: 6, mistake: 2, blunder: 4 };

/** @param {number} nag */
export const signOf = (nag) => SIGNS[nag] ?? `$${nag}`;

/** @param {number} nag */
export const judgesMove = (nag) => MOVE_GLYPHS.some((each) => each === nag);

export const GOOD_MOVE = 1;

/** @param {number} nag */
export const praisesMove = (nag) => nag === GOOD_MOVE || nag === 3;

/** @param {number[]} nags As they follow a move. */
export const signsOf = (nags) =>
  nags.map((nag) => (judgesMove(nag) ? "" : " ") + signOf(nag)).join("");

/**
 * As it is shown, from White's side.
 *
 * @param {Score} score
 * @param {Side} [whose]
 */
export function scoreOf(score, whose = "white") {
  const figure = ("mate" in score ? score.mate : score.cp) * (whose === "white" ? 1 : -1);
  return "mate" in score ? `#${figure}` : (figure > 0 ? "+" : "") + (figure / 100).toFixed(2);
}
