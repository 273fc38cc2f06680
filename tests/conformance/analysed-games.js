// The games that have lichess's evaluations.

import { readFileSync } from "node:fs";
import { parseComment, parsePgn } from "chessops/pgn";
import { chanceOf } from "../bench/chances.js";

/** White's, or null if the move has no evaluation. */
function chanceAfter({ comments = [] }) {
  const { evaluation } = comments.map(parseComment).find((each) => each.evaluation) ?? {};
  if (!evaluation) return null;
  return chanceOf("pawns" in evaluation ? 100 * evaluation.pawns : 1000 * evaluation.mate);
}

/** Each has its `moves`, White's Win% after each, and what each loses. Either may be null. */
export const readAnalysedGames = (file) =>
  parsePgn(readFileSync(file, "utf8")).map(({ headers, moves }) => {
    const nodes = [...moves.mainline()];
    const chances = nodes.map(chanceAfter);
    const losses = chances.map((chance, ply) =>
      chance === null || !chances[ply - 1]
        ? null
        : (chances[ply - 1] - chance) * (ply % 2 ? -1 : 1),
    );
    const year = Number.parseInt(headers.get("UTCDate"), 10);
    return { moves: nodes.map(({ san }) => san), chances, losses, year };
  });
