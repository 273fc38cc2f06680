// Won endings, played out by the shipped wasm against Stockfish's wasm.

import { malpan, seeded } from "../lib/support.js";
import { startPeer } from "./peer.js";

const STARTS = 10;
const OUR_MILLISECONDS = 100;
const DEFENCE_NODES = 50_000;
const ENDINGS = {
  queen: "Q",
  rook: "R",
  "two bishops": "BB",
  "bishop and knight": "BN",
  "king and pawn": "P",
};

const peer = startPeer();
const below = seeded(1);

function randomFen(men) {
  const squares = Array(64).fill("1");
  for (const man of `Kk${men}`) {
    let square = below(64);
    while (squares[square] !== "1") square = below(64);
    squares[square] = man;
  }
  const ranks = squares.join("").match(/.{8}/g).join("/");
  return `${ranks.replace(/1+/g, (run) => run.length)} w - - 0 1`;
}

const askPeer = (fen, moves, nodes) =>
  peer.ask([`position fen ${fen} moves ${moves.join(" ")}`, `go nodes ${nodes}`], "bestmove");

/** Stockfish says which are won. A pawn that simply outruns the king would prove nothing. */
async function wonGame(men) {
  for (;;) {
    const fen = randomFen(men);
    const game = malpan.createGame();
    try {
      if (game.start({ rules: "standard", fen }).outcome) continue;
    } catch {
      continue;
    }
    if (men === "P" && !canBeCaught(fen)) continue;
    const lines = await askPeer(fen, [], 4 * DEFENCE_NODES);
    const [, unit, figure] = lines
      .findLast((line) => /score/.test(line))
      .match(/score (\w+) (\S+)/);
    if (Number(figure) > (unit === "mate" ? 0 : 200)) return { game, fen };
  }
}

function canBeCaught(fen) {
  const squares = fen.replace(/\d/g, (run) => ".".repeat(run)).replaceAll("/", "");
  const [pawn, king] = [squares.indexOf("P"), squares.indexOf("k")];
  return Math.max(king >> 3, Math.abs((king % 8) - (pawn % 8))) <= Math.min(pawn >> 3, 5);
}

for (const [name, men] of Object.entries(ENDINGS)) {
  const lengths = [];
  for (let start = 0; start < STARTS; start++) {
    const { game, fen } = await wonGame(men);
    const moves = [];
    let state = game.status();
    while (!state.outcome && state.claims.length === 0) {
      moves.push(
        state.turn === "white"
          ? malpan.search({ fen, moves, movetime: OUR_MILLISECONDS }).bestMove
          : (await askPeer(fen, moves, DEFENCE_NODES)).at(-1).split(" ")[1],
      );
      state = game.move(moves.at(-1));
    }
    if (state.outcome?.winner === "white") lengths.push(Math.ceil(moves.length / 2));
    else console.log(`Not won: ${fen} moves ${moves.join(" ")}`);
  }
  console.log(
    `${name}: ${lengths.length} of ${STARTS} won, in at most ${Math.max(...lengths)} moves`,
  );
}
peer.stop();
