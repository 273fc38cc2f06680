// Gives one of hard-inputs.js to the module, and prints the answer and then a count of moves.

import { load, MalpanError } from "../../dist/lib/malpan.js";
import { HARD_TO_READ, PAST_A_LIMIT } from "./hard-inputs.js";

const malpan = await load();
try {
  console.log(await { ...PAST_A_LIMIT, ...HARD_TO_READ }[process.argv[2]].module(malpan, load));
} catch (error) {
  if (!(error instanceof MalpanError)) throw error;
  console.log(error.message);
}
console.log(malpan.perft("k7/8/8/8/8/8/8/KR6 w - - 0 1", 1));
