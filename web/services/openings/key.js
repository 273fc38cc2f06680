import { digest } from "../base/digest.js";

/**
 * Programs differ on when to write an en passant square, so it is left out with the counters.
 *
 * @param {string} fen
 */
export const openingKey = (fen) => digest(fen.split(" ", 3).join(" ")).slice(-8);
