// Where this tab is, so that a reload comes back to it.

/** @import { Path } from "../analysis/study.js" */

/**
 * @typedef {object} Place
 * @property {string} screen
 * @property {string | null} game The id of the game on the Play screen.
 * @property {boolean} running Whether this tab is running its clocks.
 * @property {{ id: string | null, pgn?: string, path?: Path, bottom: string }} analysis The first
 *   release kept an unsaved game in `pgn`.
 * @property {{ id: string, ply: number, bottom: string }} review
 * @property {string} lesson
 * @property {{ rules: string, fen: string, bottom?: string, typed?: string, borrowed?: boolean }} editor
 */

const KEY = "malpan.place";
/** It may be large, and the place is written at every step. */
const GAME_KEY = "malpan.place.pgn";

/** @returns {Partial<Place>} */
function read() {
  try {
    return Object(JSON.parse(sessionStorage.getItem(KEY) ?? "{}"));
  } catch {
    return {};
  }
}

/** Empty in a new tab. */
export const placeAtLoad = read();
const place = { ...placeAtLoad };

/** @param {Partial<Place>} changes */
export function savePlace(changes) {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(Object.assign(place, changes)));
  } catch {
    // A reload then opens as a new tab does.
  }
}

/** The game on the analysis board, if it is not in the library. */
export function unsavedGame() {
  try {
    return sessionStorage.getItem(GAME_KEY);
  } catch {
    return null;
  }
}

/** @param {string | null} pgn */
export function saveUnsavedGame(pgn) {
  try {
    sessionStorage.removeItem(GAME_KEY);
    if (pgn !== null) sessionStorage.setItem(GAME_KEY, pgn);
  } catch {
    // As for the place.
  }
}
