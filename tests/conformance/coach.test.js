// Each lichess puzzle begins with a real player's error, and goes on with its refutation.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { checkReason, replay } from "../lib/referee.js";
import { IS_FULL, sample } from "../sample.js";
import { DATA, malpan } from "./engines.js";

const COUNT = 300;
const RATES = { skip: !IS_FULL && "A sample is too small for a rate." };
const THEMES = {
  fork: "fork",
  pin: "pin",
  skewer: "skewer",
  "discovered-attack": "discoveredAttack",
  "back-rank": "backRankMate",
  promotion: "promotion",
  "hanging-piece": "hangingPiece",
};

const [columns, ...rows] = readFileSync(`${DATA}/tactics/lichess-puzzles-5000.csv`, "utf8")
  .trim()
  .split(/\r?\n/)
  .map((line) => line.split(","));
const easy = rows
  .map((row) => Object.fromEntries(columns.map((name, place) => [name, row[place]])))
  .filter(({ Rating }) => Number(Rating) < 2000)
  .slice(0, COUNT);
const puzzles = sample(easy, 30).map(({ FEN: fen, Moves, Themes }) => {
  const moves = Moves.split(" ");
  return { fen, moves, themes: Themes.split(" "), reviewed: malpan.review({ fen, moves }).moves };
});

const isGrave = ({ judgement }) => judgement === "mistake" || judgement === "blunder";

function shareOf(context, what, holds) {
  assert.equal(puzzles.length, COUNT);
  const count = puzzles.filter(({ reviewed }) => holds(reviewed)).length;
  context.diagnostic(`${what}: ${count} of ${COUNT}`);
  return (100 * count) / COUNT;
}

test(
  "the move that sets a puzzle up is a mistake or a blunder, with a reason",
  RATES,
  (context) => {
    assert.ok(shareOf(context, "marked", ([error]) => isGrave(error)) >= 85);
    assert.ok(shareOf(context, "with a reason", ([error]) => isGrave(error) && error.reason) >= 75);
  },
);

test("a puzzle's solution is not marked", RATES, (context) => {
  const marksAny = (parity) => (moves) =>
    moves.some(({ judgement }, ply) => ply > 0 && ply % 2 === parity && judgement);
  assert.ok(shareOf(context, "a move of the solver's", marksAny(1)) <= 2);
  shareOf(context, "a defence", marksAny(0));
});

test("chessops replays every reason and finds none untrue", (context) => {
  let reasons = 0;
  for (const { fen, moves, reviewed } of puzzles) {
    const positions = replay(fen, moves);
    for (const [ply, move] of reviewed.entries()) {
      if (!move.reason) continue;
      reasons++;
      assert.doesNotThrow(() => checkReason(positions[ply], move), `${fen} ${move.saved}`);
    }
  }
  context.diagnostic(`reasons: ${reasons}`);
  assert.ok(reasons >= 0.75 * puzzles.length);
});

test("a named motif is mostly one of the puzzle's themes", RATES, (context) => {
  const total = { named: 0, agreeing: 0 };
  for (const [motif, theme] of Object.entries(THEMES)) {
    const named = puzzles.filter(({ reviewed }) => reviewed[0].reason?.motif === motif);
    const themed = (list) => list.filter(({ themes }) => themes.includes(theme)).length;
    context.diagnostic(`${motif}: ${themed(named)} of ${named.length}; ${themed(puzzles)} themed`);
    total.named += named.length;
    total.agreeing += themed(named);
  }
  context.diagnostic(`all: ${total.agreeing} of ${total.named}`);
  assert.ok(total.agreeing >= 0.6 * total.named);
});
