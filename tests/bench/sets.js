// How often the engine's warnings and proposals for a teacher are right, on lichess's puzzles.
//   node tests/bench/sets.js [COUNT] [REMAINDER]

import { lichessPuzzles, likeliestWrongTry } from "../conformance/lichess-puzzles.js";
import { calls } from "../set-calls.js";
import { median } from "./meter.js";

// The limits were chosen on the remainder 7.
const [count = 150, remainder = 101] = process.argv.slice(2).map(Number);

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
    for (const { kind } of flaws) {
      tally(`warned of as ${kind}`);
    }
    const proposal = timed("proposal", () => calls.proposeSolution(exercise));
    tally("proposed the first move", proposal[0] === solution[0]);
    tally("proposed the whole line", `${proposal}` === `${solution}`);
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
