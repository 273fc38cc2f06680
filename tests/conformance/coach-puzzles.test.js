// Each lichess puzzle begins with a real player's error, and goes on with its refutation.

import assert from "node:assert/strict";
import { test } from "node:test";
import { sample } from "../sample.js";
import { isGrave, RATES, refereeAll, shareOf } from "./coach-support.js";
import { malpan } from "./engines.js";
import { lichessPuzzles } from "./lichess-puzzles.js";

const THEMES = {
  fork: "fork",
  pin: "pin",
  skewer: "skewer",
  "discovered-attack": "discoveredAttack",
  "double-check": "doubleCheck",
  "hanging-piece": "hangingPiece",
  "trapped-piece": "trappedPiece",
  deflection: "deflection",
  attraction: "attraction",
  "removing-the-defender": "capturingDefender",
  "in-between-move": "intermezzo",
  "back-rank": "backRankMate",
  "smothered-mate": "smotheredMate",
  promotion: "promotion",
};

// The detectors were tuned on rows whose place divides by 10 or by 97.
const heldOut = lichessPuzzles((place) => place % 100 === 51 && place % 97 !== 0);
const puzzles = sample(heldOut, 30).map(({ FEN: fen, Moves, Themes }) => {
  const reviewed = malpan.review({ fen, moves: Moves.split(" ") }).moves;
  return { fen, themes: Themes.split(" "), reviewed, error: reviewed[0] };
});

test(
  "the move that sets a puzzle up is a mistake or a blunder, with a reason",
  RATES,
  (context) => {
    assert.ok(shareOf(context, "marked", puzzles, ({ error }) => isGrave(error)) >= 85);
    assert.ok(
      shareOf(context, "with a reason", puzzles, ({ error }) => isGrave(error) && error.reason) >=
        85,
    );
  },
);

test("a puzzle's solution is not marked", RATES, (context) => {
  const isMarked = ({ reviewed }) =>
    reviewed.some(({ judgement }, ply) => ply % 2 === 1 && judgement);
  assert.ok(shareOf(context, "a move of the solver's", puzzles, isMarked) <= 2);
});

test("the referee finds no reason untrue in puzzles", (context) => refereeAll(context, puzzles));

test("a puzzle's themes are named, and little else", RATES, (context) => {
  const pairs = Object.entries(THEMES).flatMap(([motif, theme]) => {
    const own = puzzles.map(({ error, themes }) => ({
      isNamed: error.reason?.motifs.includes(motif),
      isThemed: themes.includes(theme),
    }));
    const count = (...flags) => own.filter((pair) => flags.every((flag) => pair[flag])).length;
    context.diagnostic(
      `${motif}: ${count("isNamed")} named, ${count("isThemed")} themed, ${count("isNamed", "isThemed")} both`,
    );
    return own;
  });
  const named = shareOf(
    context,
    "themes named",
    pairs.filter(({ isThemed }) => isThemed),
    ({ isNamed }) => isNamed,
  );
  const themed = shareOf(
    context,
    "motifs that are themes",
    pairs.filter(({ isNamed }) => isNamed),
    ({ isThemed }) => isThemed,
  );
  assert.ok(named >= 75 && themed >= 75);
});
