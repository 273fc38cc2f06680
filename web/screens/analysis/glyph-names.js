// The glyphs that can be given to a move, and what each is called.

/** @import { Side } from "../../api/malpan.js" */
import { OTHER_SIDE } from "../../services/base/sides.js";
import { MOVE_GLYPHS } from "../../services/games/glyphs.js";
import { t } from "./words.js";

/** A move has at most one of each of the first two groups. */
export const GLYPH_GROUPS = /** @type {const} */ ({
  move: [...MOVE_GLYPHS, 7],
  position: [10, 13, 14, 15, 16, 17, 18, 19],
  observation: [22, 146, 32, 36, 40, 132, 138, 44, 140],
});

/** @typedef {(typeof GLYPH_GROUPS)[keyof typeof GLYPH_GROUPS][number]} Glyph */

const ZUGZWANG = 22;
/** These are White's numbers, and Black's is the next. */
const SIDED = [ZUGZWANG, 32, 36, 40, 44, 132, 138];
const ALL = Object.values(GLYPH_GROUPS).flat();

/** @param {number} nag */
const glyphOf = (nag) => ALL.find((each) => each === (SIDED.includes(nag - 1) ? nag - 1 : nag));

/**
 * @param {number[]} nags
 * @param {Glyph} glyph For either side.
 */
export const findGlyph = (nags, glyph) => nags.find((nag) => glyphOf(nag) === glyph);

/**
 * It is said of the side that has moved, but a zugzwang is that of the side that now must.
 *
 * @param {Glyph} glyph
 * @param {Side} mover
 */
export function nagOf(glyph, mover) {
  const side = glyph === ZUGZWANG ? OTHER_SIDE[mover] : mover;
  return glyph + Number(SIDED.includes(glyph) && side === "black");
}

/**
 * @param {number[]} nags
 * @param {Glyph} glyph
 * @param {Side} mover
 * @returns {number[]} In the order that they are written. Those that we have no name for stay.
 */
export function toggled(nags, glyph, mover) {
  if (findGlyph(nags, glyph)) return nags.filter((nag) => glyphOf(nag) !== glyph);
  /** @type {(readonly number[])[]} */
  const groups = [GLYPH_GROUPS.move, GLYPH_GROUPS.position];
  const rivals = groups.find((group) => group.includes(glyph)) ?? [];
  const rankOf = (/** @type {number} */ nag) =>
    groups[0].includes(nag) ? 0 : groups[1].includes(nag) ? 1 : 2;
  const kept = nags.filter((nag) => !rivals.includes(nag));
  return [...kept, nagOf(glyph, mover)].sort((a, b) => rankOf(a) - rankOf(b));
}

/** @param {number} nag "" if it has none. */
export function nameOfGlyph(nag) {
  const glyph = glyphOf(nag);
  return glyph ? t(`glyph${glyph}`, { side: glyph === nag ? "white" : "black" }) : "";
}

/** @param {number[]} nags */
export const describeGlyphs = (nags) =>
  nags
    .map(nameOfGlyph)
    .filter(Boolean)
    .map((name) => `${name}.`)
    .join(" ");
