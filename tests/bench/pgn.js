// Reading and replaying PGN in the shipped wasm, taking turns with chessops.

import assert from "node:assert/strict";
import { setImmediate } from "node:timers/promises";
import { makeFen } from "chessops/fen";
import { parsePgn, startingPosition } from "chessops/pgn";
import { parseSan } from "chessops/san";
import { GAMES } from "./games.js";
import { loadWatchingMemory } from "./memory.js";
import { median, timed } from "./meter.js";

const ROUNDS = 9;

function readWithChessops(text) {
  return parsePgn(text).map((game) => {
    const position = startingPosition(game.headers).unwrap();
    for (const { san } of game.moves.mainline()) position.play(parseSan(position, san));
    return makeFen(position.toSetup());
  });
}

const { malpan } = await loadWatchingMemory();
const rounds = Array.from({ length: ROUNDS + 1 }, () => [
  timed(() => malpan.readPgn(GAMES.text).map(({ fen }) => fen)),
  timed(() => readWithChessops(GAMES.text)),
]);
assert.deepEqual(rounds[0][0].result, rounds[0][1].result, "The final positions differ.");
const [ours, theirs] = [0, 1].map((who) => median(rounds.slice(1).map((round) => round[who].time)));
console.log(
  `\n${GAMES.name}, ${rounds[0][0].result.length} games: Malpan ${ours.toFixed(0)} ms,`,
  `chessops ${theirs.toFixed(0)} ms, ratio ${(theirs / ours).toFixed(1)}`,
);

async function measure(copies) {
  const fresh = await loadWatchingMemory();
  const bytes = Buffer.from(GAMES.text.repeat(copies));
  // The first collection can leave the text that the bytes were made from.
  globalThis.gc();
  await setImmediate();
  globalThis.gc();
  const before = process.memoryUsage().heapUsed;
  const entries = fresh.malpan.readPgn(bytes);
  globalThis.gc();
  const kept = (process.memoryUsage().heapUsed - before) / 2 ** 20;
  const time = median(
    Array.from({ length: ROUNDS }, () => timed(() => fresh.malpan.readPgn(bytes)).time),
  );
  return [
    `${entries.length} games, ${(bytes.length / 2 ** 20).toFixed(1)} MiB: ${time.toFixed(0)} ms,`,
    `${fresh.megabytes()} MiB of wasm memory, ${kept.toFixed(1)} MiB of entries`,
  ].join(" ");
}
for (const copies of [1, 10]) console.log(await measure(copies));
