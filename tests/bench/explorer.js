// Indexing games in the shipped wasm, taking turns with chessops. Then the explorer in Chromium,
// with 30,000 games.

import assert from "node:assert/strict";
import { parsePgn, startingPosition } from "chessops/pgn";
import { parseSan } from "chessops/san";
import { malpan, START } from "../lib/support.js";
import { GAMES } from "./games.js";

const ROUNDS = 9;
const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];

function timed(work) {
  // Neither should pay for the other's garbage.
  globalThis.gc();
  const start = performance.now();
  const result = work();
  return { result, time: performance.now() - start };
}

/** Each answers with the number of games that open 1. e4. */
function index(plies) {
  const explorer = malpan.createExplorer({ plies });
  explorer.add(GAMES.text);
  const { games } = explorer.at(START).find(({ move }) => move === "e2e4");
  explorer.dispose();
  return games;
}

/** It only replays, and keeps no index. */
function replayWithChessops(plies) {
  return parsePgn(GAMES.text).filter((game) => {
    const position = startingPosition(game.headers).unwrap();
    let ply = 0;
    for (const { san } of game.moves.mainline()) {
      if (ply++ === plies) break;
      position.play(parseSan(position, san));
    }
    return game.moves.children[0]?.data.san === "e4";
  }).length;
}

console.log();
for (const plies of [40, Infinity]) {
  const rounds = Array.from({ length: ROUNDS + 1 }, () => [
    timed(() => index(plies)),
    timed(() => replayWithChessops(plies)),
  ]);
  assert.equal(rounds[0][0].result, rounds[0][1].result, "The counts differ.");
  const [ours, theirs] = [0, 1].map((who) => median(rounds.slice(1).map((each) => each[who].time)));
  console.log(
    `${GAMES.name}, ${plies === 40 ? "40 plies" : "whole games"}: Malpan indexes in ${ours.toFixed(0)} ms,`,
    `chessops replays in ${theirs.toFixed(0)} ms, ratio ${(theirs / ours).toFixed(1)}`,
  );
}
