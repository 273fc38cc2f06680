// Whether Stockfish's wasm agrees with the verdicts on wrong tries, in puzzles and in endgames.
//   node tests/bench/exercises.js [puzzles] [ENDGAME...]

import { malpan, seeded } from "../lib/support.js";
import { median } from "./meter.js";
import { startPeer } from "./peer.js";

const SEED = Number(process.env.MALPAN_SEED ?? 1);
const PEER_NODES = 400_000;
const STARTS = 6;
const TRIES_A_START = 8;
/** Between the two, Stockfish is taken not to know. */
const [DRAWN, WON] = [70, 170];
const ENDGAMES = ["queen-pawn", "lucena", "lucena-defence", "philidor", "philidor-attack"];

const asked = process.argv.slice(2);
const peer = startPeer();

/** For the side that is to move in `fen`. */
async function peerOn(fen, moves, nodes = PEER_NODES) {
  const commands = [`position fen ${fen} moves ${moves.join(" ")}`, `go nodes ${nodes}`];
  const lines = await peer.ask(commands, "bestmove");
  const [, unit, figure] = lines.findLast((line) => /score/.test(line)).match(/score (\w+) (\S+)/);
  const value = unit === "cp" ? Number(figure) : Number(figure) > 0 ? 9999 : -9999;
  return { value: moves.length % 2 ? -value : value, best: lines.at(-1).split(" ")[1] };
}

async function puzzles() {
  const { lichessPuzzles, likeliestWrongTry } = await import("../conformance/lichess-puzzles.js");
  const counts = { tries: 0, good: 0, "good, but no win": 0, "wrong, but a clear win": 0 };
  const times = [];
  for (const row of lichessPuzzles((place) => place % 270 === 134).slice(0, 500)) {
    for (const { fen, solution, move, verdict } of likeliestWrongTry(row)) {
      const began = performance.now();
      malpan.createExercise({ fen, solution }).attempt(move);
      times.push(performance.now() - began);
      const { value } = await peerOn(fen, [move], PEER_NODES / 2);
      counts.tries++;
      if (verdict === "good") counts.good++;
      if (verdict === "good" && value < WON) counts["good, but no win"]++;
      if (verdict === "wrong" && value >= 2 * WON) counts["wrong, but a clear win"]++;
    }
  }
  const [usual, longest] = [median(times), Math.max(...times)].map(Math.round);
  console.log(`puzzles: ${JSON.stringify(counts)}; ${usual} ms at the median, ${longest} at most`);
}

/** Stockfish is the solver, and at each of its first moves another is tried too. */
async function endgame(name) {
  const below = seeded(SEED);
  const counts = { solved: 0, tries: 0, thrown: 0, missed: 0, "false alarms": 0 };
  for (let start = 0; start < STARTS; start++) {
    const { fen, goal } = malpan.drawEndgame(name, 100 * SEED + start);
    const exercise = malpan.createExercise({ fen, goal });
    let verdict = "right";
    while (verdict === "right") {
      const moves = exercise.moves();
      const { legalMoves } = exercise.position();
      for (let turn = 0; turn < 2 && moves.length < TRIES_A_START; turn++) {
        const move = legalMoves[below(legalMoves.length)];
        const lead = (await peerOn(fen, [...moves, move])).value * (goal === "draw" ? -1 : 1);
        if (lead > DRAWN && lead < WON) continue;
        const isThrown = lead >= WON === (goal === "draw");
        const tried = malpan.createExercise({ fen, goal, moves }).attempt(move).verdict;
        counts.tries++;
        if (isThrown) counts.thrown++;
        if (isThrown === (tried === "wrong")) continue;
        counts[isThrown ? "missed" : "false alarms"]++;
        console.log(`Called ${tried}, at ${lead}: ${fen} moves ${[...moves, move].join(" ")}`);
      }
      ({ verdict } = exercise.attempt((await peerOn(fen, moves)).best));
    }
    if (verdict === "solved") counts.solved++;
    else console.log(`Not solved (${verdict}): ${fen} moves ${exercise.moves().join(" ")}`);
  }
  console.log(`${name}, ${STARTS} starts: ${JSON.stringify(counts)}`);
}

for (const name of asked.length > 0 ? asked : ["puzzles", ...ENDGAMES]) {
  await (name === "puzzles" ? puzzles() : endgame(name));
}
peer.stop();
