/** @import { Malpan, PgnEntry, Tree } from "../../api/malpan.js" */
import { MalpanError } from "../../api/index.js";
import { catchEngineError } from "../base/engine-error.js";
import { letPageRun } from "../base/slices.js";

/** How long reading may keep the page waiting, in milliseconds. */
const SLICE = 12;

/**
 * @typedef {object} GameTaker Games count from 1, and the file as a whole is 0.
 * @property {(number: number) => boolean} wants Asked before each game.
 * @property {(tree: Tree, entry: PgnEntry) => void} take A game with an error has the moves before
 *   that. What the engine throws here is a fault of the game's.
 * @property {(reason: string, number: number) => void} note Hears of each error and warning.
 */

/**
 * Reads a PGN or EPD file a game at a time.
 *
 * @param {Malpan} malpan
 * @param {File} file Pasted text has no name.
 * @param {GameTaker} taker
 * @returns {Promise<boolean>} Whether it has games past the last that was wanted.
 */
export async function readGames(malpan, file, { wants, take, note }) {
  let reader;
  try {
    reader = await malpan.streamPgn(file, file.name ? {} : { encoding: "utf-8" });
    let [number, sliceEnd] = [0, performance.now() + SLICE];
    for await (const entry of reader) {
      if (!wants(++number)) return true;
      const tree = reader.tree();
      const refusal = catchEngineError(() => take(tree, entry));
      tree.dispose();
      const fault = entry.error ?? refusal;
      for (const { message } of fault ? [fault] : (entry.warnings ?? [])) note(message, number);
      if (performance.now() < sliceEnd) continue;
      await letPageRun();
      sliceEnd = performance.now() + SLICE;
    }
  } catch (error) {
    if (!(error instanceof MalpanError || error instanceof DOMException)) throw error;
    note(error.message, 0);
  } finally {
    reader?.dispose();
  }
  return false;
}

/**
 * Whether the engine finds a game with a legal move in some text.
 *
 * @param {Malpan} malpan
 * @param {string} text
 */
export function hasMoves(malpan, text) {
  let isFound = false;
  catchEngineError(() => {
    const reader = malpan.openPgn(text);
    try {
      for (const { plies } of reader) {
        isFound = plies > 0;
        if (isFound) return;
      }
    } finally {
      reader.dispose();
    }
  });
  return isFound;
}
