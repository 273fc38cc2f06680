// The shipped module as a UCI engine, with as much of UCI as a match by time, nodes or depth needs.
// An argument names another network to use, or is "none".

import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { load } from "../../dist/lib/malpan.js";

const [, , file] = process.argv;
const malpan = await load({ network: file ? file !== "none" && readFileSync(file) : true });
let rules = "standard";
let position = {};

const commands = {
  uci() {
    console.log("id name Malpan wasm");
    console.log("option name UCI_Chess960 type check default false");
    console.log("option name UCI_Variant type combo default chess var chess var king-capture");
    console.log("uciok");
  },
  setoption([, name, , value]) {
    if (name === "UCI_Chess960") rules = value === "true" ? "chess960" : "standard";
    if (name === "UCI_Variant") rules = value === "chess" ? "standard" : value;
  },
  // A search by depth starts afresh, so this empties the table.
  ucinewgame: () => malpan.search({ depth: 1 }),
  isready: () => console.log("readyok"),
  position(words) {
    const [setUp, moves = ""] = words.join(" ").split(" moves");
    const fen = setUp === "startpos" ? undefined : setUp.slice("fen ".length);
    position = { fen, moves: moves.split(" ").filter(Boolean) };
  },
  go([limit, amount]) {
    const result = malpan.search({ ...position, rules, [limit]: Number(amount) });
    const score = Object.entries(result.score)[0].join(" ");
    console.log(`info depth ${result.depth} nodes ${result.nodes} score ${score}`);
    console.log(`bestmove ${result.bestMove ?? "0000"}`);
  },
  quit: () => process.exit(),
};

for await (const line of createInterface({ input: process.stdin })) {
  const [name, ...words] = line.trim().split(/\s+/);
  if (Object.hasOwn(commands, name)) commands[name](words);
}
