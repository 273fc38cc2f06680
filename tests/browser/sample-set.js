// A set of any length, for worksheets.

import { readFileSync } from "node:fs";
import { readBand } from "../../web/services/puzzles/pack.js";
import { malpan } from "../lib/support.js";
import { storeSet } from "./homework.js";

const PLAIN = { rules: "standard", goal: "solution", solution: [], alternatives: [], prompt: "" };

/** A mate with an alternative, a draw to hold, and then bundled puzzles. */
export function sampleExercises(count) {
  const band = readBand(readFileSync("web/services/puzzles/data/1000.json", "utf8"));
  const puzzles = band.slice(0, count).map(({ packed }) => {
    const { fen, moves } = malpan.unpackPuzzle(packed);
    const start = malpan.createExercise({ fen, solution: moves }).position(moves[0]);
    return { fen: start.fen, solution: moves.slice(1) };
  });
  return [
    { fen: "6k1/5ppp/8/8/8/8/5PPP/R2R2K1 w - - 0 31", solution: ["a1a8"], alternatives: ["d1d8"] },
    { fen: "4k3/7R/r7/3KP3/8/8/8/8 b - - 0 1", goal: "draw" },
    ...puzzles,
  ]
    .slice(0, count)
    .map((exercise) => ({ ...PLAIN, ...exercise }));
}

/** Stores it, and opens its worksheet. */
export async function openWorksheet(table, set) {
  await storeSet(table, set);
  await table.go(`worksheet/${set.id}`);
  await table.page.locator("#print").waitFor();
}
