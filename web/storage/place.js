// Where this tab is, so that a reload comes back to it.

/**
 * @typedef {object} Place
 * @property {string} screen
 * @property {string | null} game The id of the game on the Play screen.
 * @property {boolean} running Whether this tab is running its clocks.
 * @property {{ id?: string, pgn?: string, moves: string[], bottom: string }} analysis
 * @property {{ id: string, ply: number, bottom: string }} review
 * @property {string} lesson
 * @property {{ rules: string, fen: string }} editor
 */

const KEY = "malpan.place";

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
