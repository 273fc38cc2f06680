// The file of one band of ratings. docs/dev/formats.md has the format.

/** @import { Theme } from "./themes.js" */
import { isTheme, THEMES } from "./themes.js";

/**
 * @typedef {object} PackedPuzzle
 * @property {string} id lichess's.
 * @property {number} rating
 * @property {Theme[]} themes
 * @property {boolean} isTaggedByUs Whether its themes are from the coach's detectors.
 * @property {string} packed As `unpackPuzzle` takes it. The first move is the opponent's.
 */

export const LOWEST_RATING = 400;
export const BAND_WIDTH = 200;
export const BAND_COUNT = 12;
const VERSION = 1;
/** In characters. */
const LONGEST_BAND = 1_000_000;
const ID_LENGTH = 5;
const OURS = "*";
const FIRST_LETTER = "A".charCodeAt(0);

/** @param {number} rating */
const isRating = (rating) => Number.isInteger(rating) && rating > 0 && rating < 4000;

/** @param {number} rating */
export const bandOf = (rating) =>
  Math.max(0, Math.min(Math.floor((rating - LOWEST_RATING) / BAND_WIDTH), BAND_COUNT - 1));

/** @param {PackedPuzzle[]} puzzles Each field stands apart, because it compresses better so. */
export function writeBand(puzzles) {
  /** @param {PackedPuzzle} puzzle */
  const tagsOf = ({ themes, isTaggedByUs }) =>
    (isTaggedByUs ? OURS : "") +
    String.fromCharCode(...themes.map((theme) => FIRST_LETTER + THEMES.indexOf(theme)));
  return `${JSON.stringify({
    version: VERSION,
    themes: THEMES,
    ratings: puzzles.map(({ rating }) => rating),
    tags: puzzles.map(tagsOf).join(" "),
    ids: puzzles.map(({ id }) => id).join(""),
    puzzles: puzzles.map(({ packed }) => packed).join(" "),
  })}\n`;
}

export class DamagedPuzzles extends Error {
  message = "The puzzles are damaged, or from another release.";
}

/** @param {string} text */
function fieldsOf(text) {
  try {
    if (text.length > LONGEST_BAND) return null;
    const { version, themes, ratings, tags, ids, puzzles } = JSON.parse(text);
    const [allTags, allPacked] = [tags.split(" "), puzzles.split(" ")];
    const lengths = [allTags.length, allPacked.length, ids.length / ID_LENGTH];
    const isWhole =
      version === VERSION &&
      Array.isArray(themes) &&
      lengths.every((length) => length === ratings.length) &&
      ratings.every(isRating) &&
      ids.match(/^\w*$/);
    return isWhole ? { themes, ratings, ids, allTags, allPacked } : null;
  } catch {
    return null;
  }
}

/**
 * @param {string} text
 * @returns {PackedPuzzle[]}
 * @throws {DamagedPuzzles}
 */
export function readBand(text) {
  const fields = fieldsOf(text);
  if (!fields) throw new DamagedPuzzles();
  const { themes, ratings, ids, allTags, allPacked } = fields;
  return allPacked.map((/** @type {string} */ packed, /** @type {number} */ place) => ({
    id: ids.slice(place * ID_LENGTH, (place + 1) * ID_LENGTH),
    rating: ratings[place],
    themes: [...allTags[place]]
      .map((letter) => themes[letter.charCodeAt(0) - FIRST_LETTER])
      .filter(isTheme),
    isTaggedByUs: allTags[place].startsWith(OURS),
    packed,
  }));
}
