import { existsSync, readFileSync } from "node:fs";
import { malpan, seeded } from "../lib/support.js";

const FILE = `${process.env.MALPAN_DATA}/pgn/twic1389.pgn`;

/** Games of random moves, of about the number and length that a week's tournaments give. */
function inventGames() {
  const below = seeded(1);
  return Array.from({ length: 3400 }, (_, number) => {
    const tree = malpan.createTree();
    for (const side of ["White", "Black"]) tree.setTag(side, `Player ${below(2000)}`);
    tree.setTag("Date", `2021.06.${10 + (number % 20)}`);
    for (let ply = 0, id = 0; ply < 90; ply++) {
      const { legalMoves } = tree.position(id);
      if (legalMoves.length > 0) id = tree.play(id, legalMoves[below(legalMoves.length)]);
    }
    return `${tree.pgn()}\n\n`;
  }).join("");
}

/** An issue of The Week in Chess from the data folder, or else made-up games. */
export const GAMES = existsSync(FILE)
  ? { name: "twic1389.pgn", text: `${readFileSync(FILE, "utf8")}\n` }
  : { name: "random games", text: inventGames() };
