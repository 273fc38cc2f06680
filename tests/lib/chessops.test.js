// Seeded random games, refereed move by move by chessops.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Chess, castlingSide } from "chessops/chess";
import { makeFen, parseFen } from "chessops/fen";
import { makeSan } from "chessops/san";
import { kingCastlesTo, makeUci } from "chessops/util";
import { sample } from "../sample.js";
import { gameAfter, seeded } from "./support.js";

const GAMES = 30;

function legalMoves(position, rules) {
  const moves = [];
  for (const [from, targets] of position.allDests()) {
    for (const to of targets) {
      const promotes = position.board.pawn.has(from) && (to < 8 || to >= 56);
      for (const promotion of promotes ? ["queen", "rook", "bishop", "knight"] : [undefined]) {
        const move = { from, to, promotion };
        const wing = rules === "standard" && castlingSide(position, move);
        moves.push({
          move,
          uci: makeUci(wing ? { from, to: kingCastlesTo(position.turn, wing) } : move),
        });
      }
    }
  }
  return moves.sort((a, b) => (a.uci < b.uci ? -1 : 1));
}

/**
 * chessops knows no dead position, so this looks for a mate in every position that can arise.
 * Null if there are more than `most` of them.
 */
function isDead(start, most) {
  const seen = new Set();
  const open = [start];
  for (const position of open) {
    const key = makeFen(position.toSetup(), { epd: true });
    if (seen.has(key) || position.isInsufficientMaterial()) continue;
    if (position.isCheckmate()) return false;
    if (seen.add(key).size > most) return null;
    for (const { move } of legalMoves(position)) {
      const next = position.clone();
      next.play(move);
      open.push(next);
    }
  }
  return true;
}

/** chessops keeps no history, so repetition is counted here from its FENs. */
function verdict(position, occurrences, calledDead) {
  // A claim is checked to the end. Without one, only short forced lines are looked for.
  const forced = legalMoves(position).length <= 2;
  const dead = calledDead ? isDead(position, 100_000) : forced && isDead(position, 6);
  const ending = [
    [position.isCheckmate(), "checkmate"],
    [position.isStalemate(), "stalemate"],
    [position.isInsufficientMaterial(), "insufficient-material"],
    [occurrences >= 5, "fivefold-repetition"],
    [position.halfmoves >= 150, "seventy-five-moves"],
    [dead, "dead-position"],
  ].find(([holds]) => holds);
  if (ending)
    return {
      outcome: { winner: position.outcome()?.winner ?? null, reason: ending[1] },
      claims: [],
    };
  const claims = [
    occurrences >= 3 && "threefold-repetition",
    position.halfmoves >= 100 && "fifty-moves",
  ];
  return { outcome: null, claims: claims.filter(Boolean) };
}

function rareKind(position, { move, san }) {
  if (san.startsWith("O-O")) return "castling";
  if (move.to === position.epSquare && /^[a-h]x/.test(san)) return "en-passant";
  return move.promotion && "promotion";
}

function playGame(start, below, tally) {
  const { rules } = start;
  const game = gameAfter(start);
  const position = Chess.fromSetup(parseFen(game.status().fen).unwrap()).unwrap();
  const seen = new Map();
  for (;;) {
    const fen = makeFen(position.toSetup());
    const key = fen.split(" ", 4).join(" ");
    seen.set(key, (seen.get(key) ?? 0) + 1);
    const { fen: ours, check, outcome, claims } = game.status();
    assert.deepEqual(
      { fen: ours, check, outcome, claims },
      {
        fen,
        check: position.isCheck(),
        ...verdict(position, seen.get(key), outcome?.reason === "dead-position"),
      },
    );
    if (outcome) return tally(outcome.reason);

    const moves = legalMoves(position, rules).map((each) => ({
      ...each,
      san: makeSan(position, each.move),
    }));
    assert.deepEqual(
      game.legalMoves(),
      moves.map(({ uci }) => uci),
      fen,
    );
    for (const { uci, san } of moves) {
      const { lastMove } = game.move(san);
      game.undo();
      assert.deepEqual([lastMove.uci, lastMove.san], [uci, san], fen);
    }

    // Left to chance, castling and en passant would hardly ever be played.
    const rare = moves.filter((each) => rareKind(position, each));
    const choices = rare.length > 0 && below(2) === 0 ? rare : moves;
    const chosen = choices[below(choices.length)];
    tally(rareKind(position, chosen) ?? "ordinary");
    position.play(chosen.move);
    game.move(chosen.uci);
  }
}

for (const rules of sample(["standard", "chess960"])) {
  test(`${rules}: every legal move, SAN, FEN and outcome agrees with chessops`, (t) => {
    const below = seeded(20_260_101);
    const met = {};
    const tally = (what) => {
      met[what] = (met[what] ?? 0) + 1;
    };
    for (let i = 0; i < GAMES; i++) {
      playGame(rules === "chess960" ? { rules, number: below(960) } : { rules }, below, tally);
    }
    t.diagnostic(JSON.stringify(met));
    for (const what of [
      "castling",
      "en-passant",
      "promotion",
      "checkmate",
      "stalemate",
      "insufficient-material",
      "seventy-five-moves",
    ]) {
      assert.ok(met[what] > 0, `the games never met ${what}`);
    }
  });
}

test("a game that is called dead has no mate in any position that chessops can reach", () => {
  const below = seeded(1);
  for (const fen of ["7k/8/8/8/8/2K5/8/6Q1 w - -", "8/4k3/8/1p1p1p1p/1P1P1P2/7P/7K/8 w - -"]) {
    let dead = 0;
    for (let i = 0; i < GAMES && dead < 2; i++) {
      playGame({ rules: "standard", fen }, below, (what) => {
        if (what === "dead-position") dead++;
      });
    }
    assert.equal(dead, 2, fen);
  }
});
