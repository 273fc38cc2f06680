// How long the review of a 40-move game takes in the shipped wasm, and how far Stockfish's wasm
// agrees with it.

import { malpan } from "../lib/support.js";
import { chanceOf } from "./chances.js";
import { startPeer } from "./peer.js";

const PLIES = 80;
const PEER_NODES = 100_000;
/** Each level plays itself. Weak games have the most errors to study, and so take longest. */
const LEVELS = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11];

function gameAt(level) {
  for (let seed = 1; ; seed++) {
    const game = malpan.createGame();
    const moves = [];
    game.start({ rules: "standard" });
    while (moves.length < PLIES && !game.status().outcome) {
      moves.push(malpan.search({ moves, level, seed }).bestMove);
      game.move(moves.at(-1));
    }
    if (!game.status().outcome) return moves;
  }
}

const peer = startPeer();

/** The Win% of the side to move, and the move that Stockfish would make. */
async function askPeer(moves) {
  const position = `position startpos moves ${moves.join(" ")}`;
  const lines = await peer.ask([position, `go nodes ${PEER_NODES}`], "bestmove");
  const [, unit, figure] = lines
    .findLast((line) => line.includes(" score "))
    .match(/score (\w+) (\S+)/);
  const cp = unit === "cp" ? Number(figure) : Math.sign(figure) * 1000;
  return { chance: chanceOf(cp), best: lines.at(-1).split(" ")[1] };
}

const rows = [];
for (const level of LEVELS) {
  const moves = gameAt(level);
  const start = performance.now();
  const review = malpan.review({ moves });
  const seconds = (performance.now() - start) / 1000;
  const marked = review.moves.filter(({ judgement }) => judgement).length;
  console.log(`Level ${level}: ${seconds.toFixed(1)} s, ${marked} moves marked`);

  let after = await askPeer(moves);
  for (let ply = PLIES - 1; ply >= 0; ply--) {
    const before = await askPeer(moves.slice(0, ply));
    const theirLoss = before.best === moves[ply] ? 0 : before.chance + after.chance - 100;
    const theirChance = ply % 2 ? after.chance : 100 - after.chance;
    rows.push({ ...review.moves[ply], theirChance, theirLoss });
    after = before;
  }
}
peer.stop();

const mean = (term) =>
  (rows.reduce((sum, row) => sum + Math.abs(term(row)), 0) / rows.length).toFixed(1);
const [ourLead, theirLead] = [
  mean((row) => row.winChance - 50),
  mean((row) => row.theirChance - 50),
];
console.log(`Mean Win% away from 50: ours ${ourLead}, Stockfish's ${theirLead}`);
console.log(`Mean difference of the two: ${mean((row) => row.winChance - row.theirChance)}`);

const share = (list, holds) => `${list.filter(holds).length} of ${list.length}`;
const grave = ({ judgement }) => judgement === "mistake" || judgement === "blunder";
const costly = rows.filter((row) => grave(row) && row.loss >= 10);
console.log(
  `Our mistakes and blunders that it marks: ${share(costly, (row) => row.theirLoss >= 5)}`,
);
const theirs = rows.filter(({ theirLoss }) => theirLoss >= 10);
console.log(`Its mistakes and blunders that we mark: ${share(theirs, (row) => row.judgement)}`);
console.log(
  `Our mistakes and blunders with a reason: ${share(rows.filter(grave), (row) => row.reason)}`,
);
