// A UCI engine with the fault that its argument names.

import { createInterface } from "node:readline";

const go = {
  illegal: () => console.log("bestmove a1a1"),
  dies: () => process.exit(),
  late: () => setTimeout(() => console.log("bestmove 0000"), 400),
  hangs: () => {},
}[process.argv[2]];

const options = ["Hash", "MultiPV", "UCI_Chess960"]
  .map((name) => `option name ${name} type string\n`)
  .join("");

for await (const line of createInterface({ input: process.stdin })) {
  if (line === "uci") console.log(`${options}uciok`);
  if (line === "isready") console.log("readyok");
  if (line.startsWith("go")) go();
}
