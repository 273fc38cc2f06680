// Perft and search in the shipped wasm, taking turns with Stockfish's wasm.

import assert from "node:assert/strict";
import { cpus } from "node:os";
import { loadWatchingMemory } from "./memory.js";
import { startPeer } from "./peer.js";

const ROUNDS = 5;
const SEARCH_NODES = 500_000;
const POSITIONS = [
  ["start", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", 6],
  ["Kiwipete", "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1", 5],
  ["rook ending", "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1", 7],
];

const { malpan, megabytes } = await loadWatchingMemory();
const peer = startPeer();

async function timed(count) {
  const start = performance.now();
  const nodes = await count();
  return { nodes, rate: nodes / (performance.now() - start) / 1000 };
}

/** Prints the median rates. A round before those counted lets both be compiled in full. */
async function compare(name, fen, ours, theirs) {
  const rounds = [];
  for (let round = 0; round <= ROUNDS; round++) {
    await peer.ask(["ucinewgame", `position fen ${fen}`, "isready"], "readyok");
    rounds.push([await timed(ours), await timed(theirs)]);
  }
  const [our, their] = [0, 1].map((who) => {
    const rates = rounds.slice(1).map((round) => round[who].rate);
    return rates.sort((a, b) => a - b)[ROUNDS >> 1];
  });
  const cells = [our, their, our / their].map((figure) => figure.toFixed(2).padStart(12));
  console.log(name.padEnd(24) + cells.join(""));
  return rounds[0].map(({ nodes }) => nodes);
}

console.log(`${cpus()[0].model}, Node ${process.versions.node}. Million nodes a second:`);
console.log(
  "".padEnd(24) + ["Malpan", "Stockfish", "ratio"].map((name) => name.padStart(12)).join(""),
);
const atRest = megabytes();

for (const [name, fen, depth] of POSITIONS) {
  const [ours, theirs] = await compare(
    `perft ${depth}, ${name}`,
    fen,
    () => malpan.perft(fen, depth),
    async () =>
      Number((await peer.ask([`go perft ${depth}`], "Nodes searched")).at(-1).split(":")[1]),
  );
  assert.equal(ours, theirs, "The two counts differ.");
}

for (const [name, fen] of POSITIONS) {
  await compare(
    `search, ${name}`,
    fen,
    () => malpan.search({ fen, nodes: SEARCH_NODES }).nodes,
    async () => {
      const lines = await peer.ask([`go nodes ${SEARCH_NODES}`], "bestmove");
      return Number(lines.findLast((line) => line.includes(" nodes ")).match(/ nodes (\d+)/)[1]);
    },
  );
}
peer.stop();

const level12 = await timed(() => malpan.search({ fen: POSITIONS[1][1], level: 12 }).nodes);
console.log(`Level 12 on Kiwipete: ${(level12.nodes / level12.rate / 1e6).toFixed(2)} s`);
// The last has the most moves of any position, and the one before it the most captures.
for (const fen of [
  ...POSITIONS.map(([, each]) => each),
  "1QqQqQq1/r6Q/Q6q/q6Q/B2q4/q6Q/k6K/1qQ1QqRb w - - 0 1",
  "R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - - 0 1",
]) {
  const { rate } = await timed(
    () => Array.from({ length: 200 }, () => malpan.predict({ fen, rating: 1500 })).length,
  );
  console.log(`predict: ${(1 / rate / 1000).toFixed(2)} ms for ${fen}`);
}
console.log(`The wasm's memory: ${atRest} MiB at rest, ${megabytes()} MiB after searching`);
console.log(`Bench: ${malpan.bench().nodes} nodes`);
