import assert from "node:assert/strict";
import { test } from "node:test";
import { OTHER_SIDE, SIDES } from "../../web/services/base/sides.js";
import { reconcile } from "../../web/services/links/reconcile.js";
import { malpan, START, seeded } from "./support.js";

/** A draw can be claimed, and White can mate, stalemate or reset the count. */
const TENSE = "7k/8/6K1/8/8/8/P7/5Q2 w - - 100 80";

const resigned = (side) => ({ winner: OTHER_SIDE[side], reason: "resignation" });
const CLAIM = { winner: null, reason: "fifty-moves" };
const MATE = { winner: "white", reason: "checkmate" };
const DRAW = { winner: null, reason: "agreement" };

const game = malpan.createGame();

/** As `side` would save it. The engine throws if it is no legal game. */
function seenBy(side, fen, { moves, outcome }) {
  game.restore({ version: 1, rules: "standard", fen, moves, outcome, friend: OTHER_SIDE[side] });
  return game.save();
}

const course = (moves, outcome = null) => ({ moves: moves.split(" ").filter(Boolean), outcome });

function open(side, fen, mine, theirs) {
  const { standing, game: next } = reconcile(seenBy(side, fen, mine), seenBy(side, fen, theirs));
  const { moves, outcome } = seenBy(side, fen, next);
  return { standing, course: { moves, outcome } };
}

test("each pair of things that can cross gives both players one game", () => {
  for (const [white, black, expected] of [
    [course("a2a3"), course("", resigned("black")), course("a2a3", resigned("black"))],
    [course("", resigned("white")), course("", resigned("black")), course("", DRAW)],
    [course("a2a3", resigned("white")), course("", resigned("black")), course("a2a3", DRAW)],
    [course("a2a3"), course("", CLAIM), course("", CLAIM)],
    [course("a2a3", resigned("white")), course("", CLAIM), course("", CLAIM)],
    [course("f1f2", CLAIM), course("", CLAIM), course("", CLAIM)],
    [course("f1f8", MATE), course("", CLAIM), course("f1f8", MATE)],
    [course("f1f8", MATE), course("", resigned("black")), course("f1f8", MATE)],
  ]) {
    assert.deepEqual(open("white", TENSE, white, black).course, expected);
    assert.deepEqual(open("black", TENSE, black, white).course, expected);
  }
});

test("what the friend could not have done alone is asked about", () => {
  const standing = (mine, theirs) => open("white", START, mine, theirs).standing;
  assert.equal(standing(course("e2e4"), course("e2e4")), "same");
  assert.equal(standing(course("e2e4 e7e5"), course("e2e4")), "older");
  assert.equal(standing(course("e2e4"), course("e2e4 e7e5")), "reply");
  assert.equal(standing(course("e2e4"), course("", resigned("black"))), "crossed");
  assert.equal(standing(course(""), course("e2e4")), "ahead");
  assert.equal(standing(course("e2e4"), course("e2e4 e7e5 d2d4")), "ahead");
  assert.equal(standing(course("e2e4"), course("d2d4")), "contradiction");
  assert.equal(standing(course("e2e4"), course("e2e4", resigned("white"))), "contradiction");
  assert.equal(standing(course("e2e4"), course("e2e4", DRAW)), "contradiction");
  assert.equal(standing(course("", resigned("black")), course("", DRAW)), "contradiction");
  const longAgo = open("white", TENSE, course("a2a3 h8g8 a3a4"), course("", CLAIM));
  assert.equal(longAgo.standing, "contradiction");
});

test("friends who act at any time and open links in any order agree, and are never asked", () => {
  const below = seeded(1);
  const endings = new Set();
  for (let round = 0; round < 300; round++) {
    const kept = { white: course(""), black: course("") };
    const post = { white: [], black: [] };
    const read = (side, link) => {
      const opened = open(side, TENSE, kept[side], link);
      assert.doesNotMatch(opened.standing, /ahead|contradiction/, JSON.stringify([kept, link]));
      kept[side] = opened.course;
    };
    for (let step = 0; step < 12; step++) {
      const side = SIDES[below(2)];
      const choice = below(10);
      if (choice < 4 && post[side].length > 0) read(side, post[side][below(post[side].length)]);
      seenBy(side, TENSE, kept[side]);
      const { phase, friendToMove, claims } = game.snapshot();
      if (phase === "over") continue;
      const moves = game.legalMoves();
      if (choice === 9) game.resign();
      else if (choice === 8 && claims.length > 0) game.draw();
      else if (choice >= 3 && !friendToMove) game.move(moves[below(moves.length)]);
      const { moves: played, outcome } = game.save();
      kept[side] = { moves: played, outcome };
      post[OTHER_SIDE[side]].push(kept[side]);
    }
    for (const side of SIDES) {
      while (post[side].length > 0) read(side, ...post[side].splice(below(post[side].length), 1));
    }
    assert.deepEqual(kept.white, kept.black);
    endings.add(kept.white.outcome?.reason);
  }
  for (const ending of ["resignation", "agreement", "fifty-moves", "checkmate", "stalemate"]) {
    assert.ok(endings.has(ending), ending);
  }
});
