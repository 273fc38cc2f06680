// What must hold of a band of puzzles, whatever it holds. libFuzzer and the seeded test share this.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { DamagedPuzzles, readBand, writeBand } from "../../web/services/puzzles/pack.js";
import { isTheme } from "../../web/services/puzzles/themes.js";

const BAND = readBand(readFileSync("web/services/puzzles/data/1000.json", "utf8"));
export const SEEDS = [writeBand(BAND.slice(0, 1)), writeBand(BAND.slice(1, 6))];

/** Throws if something does not hold. Returns "accepted" or "refused". */
export async function check(bytes) {
  let puzzles;
  try {
    puzzles = readBand(bytes.toString());
  } catch (error) {
    if (error instanceof DamagedPuzzles) return "refused";
    throw error;
  }
  // These go into the stored results, and from there into the player's rating.
  for (const { id, rating, themes } of puzzles) {
    assert.match(id, /^\w{5}$/);
    assert.ok(Number.isInteger(rating) && rating > 0 && rating < 4000, `${rating}`);
    assert.ok(themes.every(isTheme));
  }
  assert.deepEqual(readBand(writeBand(puzzles)), puzzles);
  return "accepted";
}
