// What My games is searched, filtered and sorted by. In each field, "" is any.

import { SPEEDS } from "../../services/games/speeds.js";

/** What each choice may be. */
export const CHOICES = /** @type {const} */ ({
  result: ["", "playing", "won", "lost", "1-0", "0-1", "1/2-1/2"],
  whose: ["", "mine", "white", "black", "others"],
  speed: ["", ...SPEEDS],
  reviewed: ["", "reviewed", "unreviewed"],
  sort: ["", "newest", "oldest", "longest", "shortest", "players", "opening"],
});

/**
 * The text is words that must all be there, in any order, or a position. `source` and `rules` come
 * with a position from the explorer.
 */
export const NO_QUERY = {
  text: "",
  from: "",
  to: "",
  collection: "",
  result: "",
  whose: "",
  speed: "",
  reviewed: "",
  sort: "",
  source: "",
  rules: "",
};

/** @typedef {typeof NO_QUERY} Query */

/**
 * @param {any} stored What the tab has kept, perhaps in another release.
 * @returns {Query}
 */
export function queryOf(stored) {
  const isSound = (/** @type {string} */ name) =>
    typeof stored?.[name] === "string" && (Object(CHOICES)[name]?.includes(stored[name]) ?? true);
  const kept = Object.keys(NO_QUERY)
    .filter(isSound)
    .map((name) => [name, stored[name]]);
  return { ...NO_QUERY, ...Object.fromEntries(kept) };
}
