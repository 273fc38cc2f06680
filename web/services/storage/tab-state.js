// What each screen keeps for this tab alone, so that a reload comes back to it.

const KEY = "malpan.place";
/** It may be large, and the rest is written at every step. */
const GAME_KEY = "malpan.place.pgn";

/**
 * Empty in a new tab. A screen names its own entries, and checks them as it reads.
 *
 * @returns {Record<string, any>}
 */
export function tabState() {
  try {
    return Object(JSON.parse(sessionStorage.getItem(KEY) ?? "{}"));
  } catch {
    return {};
  }
}

/** @param {Record<string, unknown>} changes */
export function saveTabState(changes) {
  try {
    sessionStorage.setItem(KEY, JSON.stringify({ ...tabState(), ...changes }));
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
    // As above.
  }
}
