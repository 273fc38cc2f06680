// Amateur games, against lichess's evaluations of them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { INITIAL_FEN } from "chessops/fen";
import { sample } from "../sample.js";
import { readAnalysedGames } from "./analysed-games.js";
import { isGrave, RATES, refereeAll, shareOf } from "./coach-support.js";
import { DATA, malpan } from "./engines.js";

// The coach was tuned on the other half.
const heldOut = readAnalysedGames(`${DATA}/games/analysed.pgn`).filter(
  (_, place) => place % 2 === 1,
);
const games = sample(heldOut, 3).map((game) => ({
  ...game,
  fen: INITIAL_FEN,
  reviewed: malpan.review({ moves: game.moves }).moves,
}));
const moves = games.flatMap(({ reviewed, losses, year }) =>
  reviewed.map((move, ply) => ({ ...move, year, theirLoss: losses[ply] })),
);

function agreementOf(context, some) {
  const rated = some.filter(({ theirLoss }) => theirLoss !== null);
  // A hung piece or a mate is marked even where the game is so decided that it costs no Win%.
  const marks = rated.filter((move) => isGrave(move) && move.loss >= 10);
  return {
    found: shareOf(
      context,
      "losses of 15 that are marked",
      rated.filter(({ theirLoss }) => theirLoss >= 15),
      isGrave,
    ),
    wrong: shareOf(context, "marks on a loss under 5", marks, ({ theirLoss }) => theirLoss < 5),
  };
}

test("the referee finds no reason untrue in games", (context) => refereeAll(context, games));

test("nine mistakes in ten have a reason, and seven inaccuracies", RATES, (context) => {
  const hasReason = ({ reason }) => reason;
  const slight = moves.filter(({ judgement }) => judgement === "inaccuracy");
  const shares = [
    shareOf(context, "mistakes and blunders", moves.filter(isGrave), hasReason),
    shareOf(context, "inaccuracies", slight, hasReason),
  ];
  assert.ok(shares[0] >= 90 && shares[1] >= 70);
});

test("the marks agree with lichess's evaluations of 2021", RATES, (context) => {
  const { found, wrong } = agreementOf(
    context,
    moves.filter(({ year }) => year >= 2021),
  );
  assert.ok(found >= 93 && wrong <= 3);
});

test(
  "and mostly with those of all years, though those of 2017 are on an older scale",
  RATES,
  (context) => {
    const { found, wrong } = agreementOf(context, moves);
    assert.ok(found >= 88 && wrong <= 5.5);
  },
);
