// The explorer's counts, made again with chessops alone.

import { normalizeMove } from "chessops/chess";
import { makeFen } from "chessops/fen";
import { parsePgn, startingPosition } from "chessops/pgn";
import { makeSan, parseSan } from "chessops/san";
import { opposite, parseUci } from "chessops/util";

const COLUMNS = { "1-0": "white", "1/2-1/2": "draws", "0-1": "black" };

/** What repetition goes by. chessops keeps an en passant square only if the capture is legal. */
export const keyOf = (position) => makeFen(position.toSetup(), { epd: true });

export function legalUci(position, text) {
  const move = parseUci(text);
  return move && position.isLegal(move) ? normalizeMove(position, move) : undefined;
}

/**
 * Each position of the games' first plies, with its moves by SAN.
 *
 * @returns {Map<string, { position: object, moves: Record<string, object> }>}
 */
export function countWithChessops(text, plies) {
  const positions = new Map();
  for (const game of parsePgn(text)) {
    const position = startingPosition(game.headers).unwrap();
    const column = COLUMNS[game.headers.get("Result")];
    const seen = new Set();
    for (const { san } of [...game.moves.mainline()].slice(0, plies)) {
      if (san === "--") {
        position.turn = opposite(position.turn);
        position.epSquare = undefined;
        continue;
      }
      const move = parseSan(position, san) ?? legalUci(position, san);
      if (!move) throw new Error(`chessops cannot play ${san}.`);
      const [key, name] = [keyOf(position), makeSan(position, move)];
      if (!positions.has(key)) positions.set(key, { position: position.clone(), moves: {} });
      const { moves } = positions.get(key);
      moves[name] ??= { games: 0, white: 0, draws: 0, black: 0 };
      if (!seen.has(key + name)) {
        moves[name].games++;
        if (column) moves[name][column]++;
      }
      seen.add(key + name);
      position.play(move);
    }
  }
  return positions;
}
