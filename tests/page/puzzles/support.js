import { readFileSync } from "node:fs";
import {
  BAND_COUNT,
  BAND_WIDTH,
  LOWEST_RATING,
  readBand,
} from "../../../web/services/puzzles/pack.js";
import { settle } from "../context.js";

export const bandText = (band) =>
  readFileSync(`web/services/puzzles/data/${LOWEST_RATING + band * BAND_WIDTH}.json`, "utf8");

export const BANDS = Array.from({ length: BAND_COUNT }, (_, band) => readBand(bandText(band)));

/** The same puzzles at every run. */
export const fixChoice = (t) => t.mock.method(Math, "random", () => 0.5);

/** Files are read in real time, which `settle` does not wait for. */
export async function until(isDone) {
  for (let turn = 0; turn < 20_000 && !isDone(); turn++) await settle();
}

/** A first move that the engine calls wrong. */
export function wrongMoveIn(malpan, { fen, solution }) {
  const create = () => malpan.createExercise({ fen, solution });
  return create()
    .position()
    .legalMoves.find((move) => create().attempt(move).verdict === "wrong");
}
