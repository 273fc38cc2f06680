/** For king, queen, rook, bishop and knight, by language. The others use English's. */
export const PIECE_LETTERS = { en: "KQRBN", es: "RDTAC" };

/** @typedef {keyof typeof PIECE_LETTERS} Lettered */

/**
 * @param {string} language The page's.
 * @param {Lettered | null} chosen
 * @returns {Lettered}
 */
export const lettersFor = (language, chosen) =>
  chosen ?? (language in PIECE_LETTERS ? /** @type {Lettered} */ (language) : "en");
