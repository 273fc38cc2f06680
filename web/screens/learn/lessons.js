/** @import { Rules } from "../../api/malpan.js" */

/**
 * A position and the move to find in it. Its words are `NAMELesson` and `NAMEText` in the catalogues.
 *
 * @typedef {object} Lesson
 * @property {(typeof LESSONS)[number]["name"]} name
 * @property {string} fen
 * @property {string} move Its two squares.
 * @property {Rules} [rules]
 * @property {boolean} [anyMove] Whether every legal move will do.
 */

export const LESSONS = /** @type {const} */ ([
  { name: "rook", fen: "7k/7p/3p4/8/8/3R4/P7/K7 w - -", move: "d3d6" },
  { name: "bishop", fen: "7k/7p/1p6/8/8/4B3/P7/K7 w - -", move: "e3b6" },
  { name: "queen", fen: "7k/6p1/8/1n6/8/3Q4/P7/K7 w - -", move: "d3b5" },
  { name: "knight", fen: "7k/7p/8/2r5/2P5/3N4/P7/K7 w - -", move: "d3c5" },
  { name: "king", fen: "7k/7p/8/3p4/3K4/8/P7/8 w - -", move: "d4d5" },
  { name: "pawn", fen: "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -", move: "e2e4" },
  { name: "pawnTakes", fen: "7k/8/8/3np3/4P3/8/8/K7 w - -", move: "e4d5" },
  { name: "promotion", fen: "8/1P4pk/8/8/8/8/8/K7 w - -", move: "b7b8" },
  { name: "check", fen: "4r2k/8/8/8/8/8/3P4/4KB2 w - -", move: "f1e2", anyMove: true },
  { name: "mate", fen: "6k1/5ppp/8/8/8/8/8/R3K3 w - -", move: "a1a8" },
  { name: "stalemate", fen: "7k/8/5K2/6Q1/8/8/8/8 w - -", move: "g5g7" },
  {
    name: "castling",
    fen: "r1bqk1nr/pppp1ppp/2n5/2b1p3/2B1P3/5N2/PPPP1PPP/RNBQK2R w KQkq -",
    move: "e1g1",
  },
  { name: "enPassant", fen: "7k/8/8/3pP3/8/8/8/K7 w - d6", move: "e5d6" },
  { name: "notation", fen: "7k/7p/8/1p2p3/8/2N2N2/P7/K7 w - -", move: "f3e5" },
  {
    name: "kingCapture",
    rules: "king-capture",
    fen: "4k3/pppp1ppp/8/8/8/8/PPPPQPPP/4K3 w - -",
    move: "e2e8",
  },
  {
    name: "chess960",
    rules: "chess960",
    fen: "bqnbrkrn/pppppppp/8/8/8/8/PPPPPPPP/BQNBRKRN w KQkq -",
    move: "f1g1",
  },
]);
