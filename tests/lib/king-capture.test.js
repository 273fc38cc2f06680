// No other program plays King Capture, so the referee is the rules written out plainly over
// chessops' attack sets.

import assert from "node:assert/strict";
import { test } from "node:test";
import { attacks } from "chessops/attacks";
import { Board } from "chessops/board";
import { makeBoardFen } from "chessops/fen";
import { makeSquare, opposite, parseUci } from "chessops/util";
import { gameAfter, seeded } from "./support.js";

const VALUES = { king: 0, queen: 9, rook: 5, bishop: 3, knight: 2.5, pawn: 1 };

function moved(board, { from, to }) {
  const next = board.clone();
  next.set(to, next.take(from));
  return next;
}

function isKingAttacked(board, side) {
  const attacksKing = (from) =>
    attacks(board.get(from), from, board.occupied).has(board.kingOf(side));
  return [...board[opposite(side)]].some(attacksKing);
}

function targetsOf(board, from) {
  const piece = board.get(from);
  const reach = [...attacks(piece, from, board.occupied).diff(board[piece.color])];
  if (piece.role === "king")
    return reach.filter((to) => !isKingAttacked(moved(board, { from, to }), piece.color));
  if (piece.role !== "pawn") return reach;

  const [step, homeRank] = piece.color === "white" ? [8, 1] : [-8, 6];
  const isFree = (square) => square >= 0 && square < 64 && !board.has(square);
  const targets = reach.filter((to) => board.has(to));
  if (isFree(from + step)) targets.push(from + step);
  if (isFree(from + step) && isFree(from + 2 * step) && from >> 3 === homeRank)
    targets.push(from + 2 * step);
  return targets;
}

function scoreOf(board, side) {
  const pawnFiles = [...board.pieces(side, "pawn")].map((square) => square % 8);
  const doubled = pawnFiles.filter(
    (file) => pawnFiles.indexOf(file) !== pawnFiles.lastIndexOf(file),
  );
  return (
    [...board[side]].reduce((sum, square) => sum + VALUES[board.getRole(square)], 0) -
    doubled.length / 2
  );
}

test("King Capture: moves, checks and scores of random games follow the rules", () => {
  const below = seeded(38);
  let kingsCaptured = 0;
  for (let i = 0; i < 150; i++) {
    const game = gameAfter();
    let board = Board.default();
    for (let side = "white"; ; side = opposite(side)) {
      const { fen, check, score, outcome } = game.status();
      assert.equal(fen.split(" ")[0], makeBoardFen(board));
      assert.deepEqual(score, { white: scoreOf(board, "white"), black: scoreOf(board, "black") });
      assert.equal(outcome?.reason === "king-captured", board.kingOf(side) === undefined, fen);
      if (outcome?.reason === "king-captured") kingsCaptured++;
      if (outcome) break;

      assert.equal(check, isKingAttacked(board, side), fen);
      const moves = [...board[side]].flatMap((from) =>
        targetsOf(board, from).map((to) => makeSquare(from) + makeSquare(to)),
      );
      assert.deepEqual(game.legalMoves(), moves.sort(), fen);
      const uci = moves[below(moves.length)];
      game.move(uci);
      board = moved(board, parseUci(uci));
    }
  }
  assert.ok(kingsCaptured > 50);
});
