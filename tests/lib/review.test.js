import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { load } from "../../dist/lib/malpan.js";
import { isRefusal, malpan } from "./support.js";

const SCHOLAR = { moves: ["e4", "e5", "Bc4", "Nc6", "Qh5", "Nf6", "Qxf7#"] };
const review = malpan.review(SCHOLAR);
const saved = review.moves.map((move) => move.saved);

test("a review judges each move, and names the moment that decided the game", () => {
  const { move, best, judgement, reason, score, bestLine } = review.moves[5];
  assert.deepEqual(
    { move, judgement, reason, score },
    {
      move: "g8f6",
      judgement: "blunder",
      reason: {
        kind: "allows-mate",
        motif: "ignored-threat",
        motifs: ["ignored-threat"],
        text: "White was threatening Qxf7#, and Nf6 does nothing about it. That is mate in 1.",
        plainText: "You can be checkmated by the queen. That threat was there before your move.",
        line: ["h5f7"],
        bestLine,
        facts: [],
        shapes: [
          { from: "h5", to: "f7", colour: "red" },
          { from: "e8", to: "e8", colour: "yellow" },
        ],
      },
      score: { mate: 1 },
    },
  );
  assert.equal(bestLine[0], best);
  assert.deepEqual(review.keyMoments, [5]);
  assert.deepEqual([review.moves[6].judgement, review.moves[6].winChance], [null, 97.5]);
  assert.ok(
    review.accuracy.white > 85 && review.accuracy.black < 50,
    JSON.stringify(review.accuracy),
  );
});

test("a review repeats, whatever was searched before it", () => {
  malpan.search({ movetime: 30 });
  assert.deepEqual(malpan.review(SCHOLAR), review);
});

test("a saved review comes back without a search, in the language of the day", async () => {
  const onProgress = () => assert.fail("it searched");
  assert.deepEqual(malpan.review({ ...SCHOLAR, saved, onProgress }), review);
  const korean = (await load({ lang: "ko" })).review({ ...SCHOLAR, saved });
  assert.equal(
    korean.moves[5].reason.text,
    "백이 Qxf7#을 노리고 있었는데, Nf6은 이를 막지 못합니다. 1수 메이트입니다.",
  );
  assert.throws(
    () => malpan.review({ moves: ["d4"], saved: [saved[0]] }),
    isRefusal("invalid-saved-game"),
  );
});

test("a tree takes a review of its own main line, and no other", () => {
  const tree = malpan.createTree(SCHOLAR);
  tree.addReview(saved);
  assert.deepEqual(tree.node(tree.mainLine()[5]).nags, [4]);
  assert.equal(Number(tree.tags().BlackAccuracy), review.accuracy.black);
  assert.throws(() => malpan.createTree().addReview(saved), isRefusal("invalid-saved-game"));
});

test("progress rises to 1, and a listener can stop the review", () => {
  const heard = [];
  malpan.review({ ...SCHOLAR, skip: 5, onProgress: ({ fraction }) => heard.push(fraction) });
  assert.deepEqual(
    heard,
    [...heard].sort((a, b) => a - b),
  );
  assert.equal(heard.at(-1), 1);
  assert.throws(() => malpan.review({ ...SCHOLAR, onProgress: () => false }), isRefusal("stopped"));
  const onProgress = () => malpan.search({ depth: 1 });
  assert.throws(() => malpan.review({ ...SCHOLAR, onProgress }), isRefusal("wrong-phase"));
  assert.equal(malpan.search({ depth: 1 }).depth, 1);
});

test("skipped moves, null moves and sides that never move are left out", () => {
  const last = malpan.review({ ...SCHOLAR, skip: 6 });
  assert.deepEqual([last.moves.length, last.accuracy], [1, { white: 100, black: null }]);
  const passed = malpan.review({ moves: ["e4", "--", "d4"] });
  assert.deepEqual([passed.moves[1].judgement, passed.accuracy.black], [null, null]);
  assert.deepEqual(malpan.review({ moves: [] }).moves, []);
});

test("giving a won game away by repetition is a blunder, and moves past a draw are taken", () => {
  const shuffle = ["Kh1", "Kf8", "Kg1", "Kg8"];
  const fen = "6k1/pp3ppp/8/8/8/8/1Q3PPP/6K1 w - - 0 1";
  const { moves } = malpan.review({ fen, moves: [...shuffle, ...shuffle], skip: 6 });
  assert.deepEqual(
    moves.map(({ judgement }) => judgement),
    ["blunder", null],
  );
  const late = { fen: fen.replace("0 1", "160 90"), moves: shuffle.slice(0, 2) };
  assert.equal(malpan.review(late).moves.length, 2);
});

test("in King Capture, a king left to be taken is a blunder", () => {
  const options = { rules: "king-capture", moves: ["e4", "f6", "Qh5", "a6"], skip: 3 };
  const [{ judgement, reason }] = malpan.review(options).moves;
  assert.deepEqual(
    [judgement, reason.kind, reason.motif, reason.line],
    ["blunder", "allows-mate", "hanging-king", ["h5e8"]],
  );
});

test("bad arguments are refused by name", () => {
  assert.throws(() => malpan.review(), isRefusal("invalid-argument", /moves/));
  assert.throws(() => malpan.review({}), isRefusal("invalid-argument", /moves/));
  assert.throws(() => malpan.review({ moves: ["e4", "e4"] }), isRefusal("illegal-move", /Move 2/));
  assert.throws(
    () => malpan.review({ moves: [], skip: 0.5 }),
    isRefusal("invalid-argument", /skip/),
  );
  assert.throws(() => malpan.review({ moves: Array(20_001).fill("e4") }), isRefusal("too-large"));
  assert.throws(
    () => malpan.review({ moves: [], ratings: { white: "1500" } }),
    isRefusal("invalid-argument", /ratings/),
  );
  assert.throws(() => malpan.gauge({ cp: "1" }), isRefusal("invalid-argument", /score/));
});

test("a score is gauged as a review's is", () => {
  assert.deepEqual(malpan.gauge({ cp: 200 }), { score: { cp: 200 }, winChance: 67.6 });
  assert.deepEqual(malpan.gauge({ mate: -2 }), { score: { mate: -2 }, winChance: 2.5 });
});

test("the module knows the book, and praises by rating", () => {
  assert.deepEqual(
    review.moves.slice(0, 2).map(({ book }) => book),
    [true, true],
  );
  const quiet = { fen: "4B3/8/8/8/1r4pK/5kP1/8/8 b - - 0 1", moves: ["Rb6"] };
  const praiseOf = (ratings) => malpan.review({ ...quiet, ratings }).moves[0].praise;
  assert.deepEqual(praiseOf({ white: 1500 }), { kind: "only-move", text: "The only good move." });
  assert.match(praiseOf({ black: 1500 }).text, /^Few players at this level find it/);
});

test("the book is the one that its script writes", () => {
  assert.deepEqual(
    execFileSync("node", ["scripts/make-book.js"]),
    readFileSync("engine/coach/malpan.book"),
  );
});

for (const { fen, moves, saved: texts, told } of JSON.parse(
  readFileSync("tests/browser/formats/review-2.json"),
)) {
  test(`a review of version 2 opens whole: ${moves.at(-1)}`, () => {
    const read = malpan.review({ fen, moves, saved: texts }).moves;
    const toldOf = ({ judgement, reason, praise, book }) =>
      [
        judgement,
        reason?.kind,
        ...(reason?.motifs ?? []),
        reason?.facts[0]?.fact,
        praise?.kind,
        book && "book",
      ]
        .filter(Boolean)
        .join(" ");
    assert.deepEqual(read.map(toldOf), told);
  });
}
