/** @import { Rules } from "../../api/malpan.js" */
import { addressOf } from "../base/address.js";

/** Where the lessons lead. */
export const FIRST_GAME = addressOf("play", { new: true, vs: "pip" });

/**
 * A position and the move to find in it. Its words are `NAMELesson`, `NAMEText` and `NAMETask`.
 *
 * @typedef {object} Lesson
 * @property {(typeof LESSONS)[number]["name"]} name It is stored, and is in addresses.
 * @property {string} picture The code of the piece that stands for it.
 * @property {string} fen
 * @property {string} move A pawn may become any piece.
 * @property {Rules} [rules]
 * @property {"any" | "win"} [goal] Every legal move will do, or every one that wins the game.
 */

export const LESSONS = /** @type {const} */ ([
  { name: "rook", picture: "wr", fen: "7k/7p/3p4/8/8/3R4/P7/K7 w - -", move: "d3d6" },
  { name: "bishop", picture: "wb", fen: "7k/7p/1p6/8/8/4B3/P7/K7 w - -", move: "e3b6" },
  { name: "queen", picture: "wq", fen: "7k/6p1/8/1n6/8/3Q4/P7/K7 w - -", move: "d3b5" },
  { name: "knight", picture: "wn", fen: "7k/7p/8/2r5/2P5/3N4/P7/K7 w - -", move: "d3c5" },
  { name: "king", picture: "wk", fen: "7k/7p/8/3p4/3K4/8/P7/8 w - -", move: "d4d5" },
  {
    name: "pawn",
    picture: "wp",
    fen: "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -",
    move: "e2e4",
  },
  { name: "pawnTakes", picture: "bp", fen: "7k/8/8/3np3/4P3/8/8/K7 w - -", move: "e4d5" },
  { name: "promotion", picture: "bq", fen: "8/1P4pk/8/8/8/8/8/K7 w - -", move: "b7b8q" },
  { name: "check", picture: "br", fen: "4r2k/8/8/8/8/8/3P4/4KB2 w - -", move: "f1e2", goal: "any" },
  { name: "mate", picture: "bk", fen: "6k1/5ppp/8/8/8/8/8/R3K3 w - -", move: "a1a8", goal: "win" },
  {
    name: "stalemate",
    picture: "wq",
    fen: "7k/8/5K2/6Q1/8/8/8/8 w - -",
    move: "g5g7",
    goal: "win",
  },
  {
    name: "castling",
    picture: "wr",
    fen: "r1bqk1nr/pppp1ppp/2n5/2b1p3/2B1P3/5N2/PPPP1PPP/RNBQK2R w KQkq -",
    move: "e1g1",
  },
  { name: "enPassant", picture: "wp", fen: "7k/8/8/3pP3/8/8/8/K7 w - d6", move: "e5d6" },
  { name: "notation", picture: "bn", fen: "7k/7p/8/1p2p3/8/2N2N2/P7/K7 w - -", move: "f3e5" },
  {
    name: "kingCapture",
    picture: "bk",
    rules: "king-capture",
    fen: "4k3/pppp1ppp/8/8/8/8/PPPPQPPP/4K3 w - -",
    move: "e2e8",
    goal: "win",
  },
  {
    name: "chess960",
    picture: "bb",
    rules: "chess960",
    fen: "bqnbrkrn/pppppppp/8/8/8/8/PPPPPPPP/BQNBRKRN w KQkq -",
    move: "f1g1",
  },
]);
