import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { DATA, malpan } from "./engines.js";

/** The rows at the places that are wanted, by the names of the columns. */
export function lichessPuzzles(isWanted) {
  const [columns, ...rows] = gunzipSync(readFileSync(`${DATA}/tactics/lichess-puzzles.csv.gz`))
    .toString()
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split(","));
  return rows
    .filter((_, place) => isWanted(place))
    .map((row) => Object.fromEntries(columns.map((name, place) => [name, row[place]])));
}

/** What comes of the wrong first move that a player of the puzzle's rating is likeliest to try. */
export function likeliestWrongTry({ FEN, Moves, Rating }) {
  const [error, ...solution] = Moves.split(" ");
  const line = { fen: FEN, moves: [error] };
  const tree = malpan.createTree(line);
  const { fen } = tree.position(tree.summary().end);
  tree.dispose();
  for (const { move } of malpan.predict({ ...line, rating: Math.min(Number(Rating), 2500) })) {
    const attempt = malpan.createExercise({ fen, solution }).attempt(move);
    if (attempt.verdict === "wrong" || attempt.verdict === "good") {
      return [{ fen, solution, move, ...attempt }];
    }
  }
  return [];
}
