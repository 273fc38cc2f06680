/** lichess's names, by the group that they are offered in. They are stored. */
export const THEME_GROUPS = /** @type {const} */ ({
  tactics: [
    "hangingPiece",
    "fork",
    "pin",
    "skewer",
    "discoveredAttack",
    "doubleCheck",
    "trappedPiece",
    "capturingDefender",
    "deflection",
    "attraction",
    "intermezzo",
    "clearance",
    "interference",
    "xRayAttack",
    "promotion",
    "sacrifice",
    "quietMove",
    "defensiveMove",
  ],
  mates: ["mateIn1", "mateIn2", "mateIn3", "backRankMate", "smotheredMate", "kingsideAttack"],
  phases: ["opening", "endgame", "rookEndgame", "pawnEndgame", "zugzwang"],
});

export const THEMES = Object.values(THEME_GROUPS).flat();

/** @typedef {(typeof THEMES)[number]} Theme */

/**
 * @param {unknown} name
 * @returns {name is Theme}
 */
export const isTheme = (name) => THEMES.some((theme) => theme === name);
