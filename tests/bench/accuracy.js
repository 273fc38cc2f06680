// How near the review's Win% comes to lichess's, in the games of the data folder that have both.
//   node tests/bench/accuracy.js [EVERY [OTHER/dist/lib/malpan.js]]

import { existsSync, readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { parseComment, parsePgn } from "chessops/pgn";
import { chanceOf } from "./chances.js";

const FILE = `${process.env.MALPAN_DATA}/games/analysed.pgn`;
const [, , every = 4, module = "dist/lib/malpan.js"] = process.argv;

/** White's, if the move has an evaluation. */
function theirChance({ comments = [] }) {
  const { evaluation } = comments.map(parseComment).find((each) => each.evaluation) ?? {};
  if (!evaluation) return null;
  return chanceOf("pawns" in evaluation ? 100 * evaluation.pawns : 1000 * evaluation.mate);
}

async function compare() {
  const malpan = await (await import(pathToFileURL(module))).load();
  const games = parsePgn(readFileSync(FILE, "utf8")).filter((_, index) => index % every === 0);
  const distances = [];
  const theirLosses = [];
  const start = performance.now();
  for (const game of games) {
    const nodes = [...game.moves.mainline()];
    const theirs = nodes.map(theirChance);
    const { moves } = malpan.review({ moves: nodes.map(({ san }) => san) });
    for (const [ply, { winChance, judgement }] of moves.entries()) {
      if (theirs[ply] === null) continue;
      distances.push(Math.abs(winChance - theirs[ply]));
      if ((judgement === "mistake" || judgement === "blunder") && theirs[ply - 1]) {
        theirLosses.push((theirs[ply - 1] - theirs[ply]) * (ply % 2 ? -1 : 1));
      }
    }
  }
  const seconds = (performance.now() - start) / 1000 / games.length;
  const mean = distances.reduce((sum, each) => sum + each) / distances.length;
  console.log(`\n${games.length} games with lichess's evaluations, ${seconds.toFixed(1)} s each`);
  console.log(`Mean distance of the Win%: ${mean.toFixed(2)}, in ${distances.length} positions`);
  console.log(
    "Our mistakes and blunders in which it finds a loss under 5:",
    `${theirLosses.filter((loss) => loss < 5).length} of ${theirLosses.length}`,
  );
}

if (existsSync(FILE)) await compare();
else console.log("\nThere is no data folder, so reviews are not compared with lichess's.");
