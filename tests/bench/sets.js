// How often the engine's warnings and proposals for a teacher are right, on lichess's puzzles.
//   node tests/bench/sets.js [COUNT] [REMAINDER]

import { readFileSync } from "node:fs";
import { startInParts } from "../../web/api/in-parts.js";
import { useNetwork } from "../../web/api/network.js";
import { setCalls } from "../../web/api/set-exercises.js";
import { lichessPuzzles, likeliestWrongTry } from "../conformance/lichess-puzzles.js";
import { median } from "./meter.js";

// The limits were chosen on the remainder 7.
const [count = 200, remainder = 101] = process.argv.slice(2).map(Number);

const [first, ...parts] = ["first", "search", "coach"].map((name) =>
  readFileSync(`build/wasm/page-${name}.wasm`),
);
const wasm = await startInParts(first);
for (const part of parts) await wasm.add(part);
useNetwork(wasm.engine, readFileSync("engine/nnue/malpan.nnue"));
const calls = setCalls(wasm.engine);

const counts = {};
const times = { check: [], proposal: [] };
const tally = (name, holds = true) => {
  counts[name] = (counts[name] ?? 0) + Number(holds);
};
function timed(name, work) {
  const began = performance.now();
  const result = work();
  times[name].push(performance.now() - began);
  return result;
}

for (const row of lichessPuzzles((place) => place % 270 === remainder).slice(0, count)) {
  for (const { fen, solution, move, verdict } of likeliestWrongTry(row)) {
    const exercise = { rules: "standard", fen, goal: "solution", solution, alternatives: [] };
    tally("puzzles");
    const flaws = timed("check", () => calls.flawsOf(exercise));
    tally("warned of", flaws.length > 0);
    for (const { kind, ply, moves } of flaws) {
      tally(`warned of as ${kind}`);
      if (process.env.VERBOSE)
        console.log(kind, ply, moves[0]?.uci, fen, solution.join(" "), row.Rating);
    }
    const proposal = timed("proposal", () => calls.proposeSolution(exercise));
    tally("proposed the first move", proposal[0] === solution[0]);
    tally("proposed the whole line", `${proposal}` === `${solution}`);
    if (process.env.VERBOSE && `${proposal}` !== `${solution}`)
      console.log("P", proposal.length, solution.length, proposal[0] === solution[0]);
    if (verdict !== "wrong") continue;
    tally("wrong first moves");
    const caught = calls.flawsOf({ ...exercise, solution: [move] });
    tally("of those, warned of", caught.length > 0);
    tally("of those, called unsound", caught[0]?.kind === "unsound");
  }
}
console.log(counts);
for (const [name, all] of Object.entries(times)) {
  console.log(
    `A ${name}: ${Math.round(median(all))} ms at the median, ${Math.round(Math.max(...all))} at most`,
  );
}
