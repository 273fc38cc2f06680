// How near the review's Win% comes to lichess's, in the games of the data folder that have both.
//   node tests/bench/accuracy.js [EVERY [OTHER/dist/lib/malpan.js]]

import { existsSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { readAnalysedGames } from "../conformance/analysed-games.js";

const FILE = `${process.env.MALPAN_DATA}/games/analysed.pgn`;
const [, , every = 4, module = "dist/lib/malpan.js"] = process.argv;

async function compare() {
  const malpan = await (await import(pathToFileURL(module))).load();
  const games = readAnalysedGames(FILE).filter((_, index) => index % every === 0);
  const start = performance.now();
  const distances = games.flatMap(({ moves, chances }) =>
    malpan
      .review({ moves })
      .moves.flatMap(({ winChance }, ply) =>
        chances[ply] === null ? [] : Math.abs(winChance - chances[ply]),
      ),
  );
  const seconds = (performance.now() - start) / 1000 / games.length;
  const mean = distances.reduce((sum, each) => sum + each) / distances.length;
  console.log(`\n${games.length} games with lichess's evaluations, ${seconds.toFixed(1)} s each`);
  console.log(`Mean distance of the Win%: ${mean.toFixed(2)}, in ${distances.length} positions`);
}

if (existsSync(FILE)) await compare();
else console.log("\nThere is no data folder, so reviews are not compared with lichess's.");
