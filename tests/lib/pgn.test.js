import assert from "node:assert/strict";
import { test } from "node:test";
import { randomTree } from "./random-trees.js";
import { contentsOf, isRefusal, malpan, START, seeded } from "./support.js";

const TWO = '[White "A"]\n\n1. e4 e5 1-0\n\n[White "B"]\n\n1. d4 d5 2. Kd3 *';

test("readPgn gives an entry a game, from text or from bytes", () => {
  const [good, bad] = malpan.readPgn(TWO);
  assert.deepEqual(good, {
    tags: { White: "A", Result: "1-0" },
    plies: 2,
    fen: "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2",
    result: "1-0",
    rules: "standard",
  });
  const { message, ...place } = bad.error;
  assert.deepEqual(place, { code: "illegal-move", game: 2, line: 7, column: 13 });
  assert.match(message, /king/);
  const bytes = Buffer.from(`padding${TWO}`).subarray(7);
  for (const input of [bytes, new Uint8Array(bytes).buffer]) {
    assert.deepEqual(malpan.readPgn(input), [good, bad]);
  }
});

test("a tag's name cannot reach the prototype", () => {
  const [{ tags }] = malpan.readPgn('[__proto__ "x"]\n*');
  assert.deepEqual(Object.entries(tags), [["__proto__", "x"]]);
});

test("input is refused as a whole if it is no text or of the wrong type", () => {
  const zip = Buffer.from("PK\x03\x04\0\0\x08x");
  assert.throws(() => malpan.openPgn(zip), isRefusal("invalid-pgn", /not a text file/));
  assert.throws(() => malpan.readPgn(null), isRefusal("invalid-argument"));
});

test("reading reports progress, and can be stopped", () => {
  const heard = [];
  malpan.readPgn(TWO, { onProgress: ({ games, fraction }) => heard.push([games, fraction === 1]) });
  assert.deepEqual(heard, [
    [1, false],
    [2, true],
  ]);
  assert.throws(() => malpan.readPgn(TWO, { onProgress: () => false }), isRefusal("stopped"));
});

test("writing a tree and reading it again loses nothing", () => {
  const below = seeded(7);
  for (let round = 0; round < 150; round++) {
    const rules = ["standard", "chess960", "king-capture"][round % 3];
    const tree = randomTree(below, { rules });
    const again = malpan.createTree({ pgn: tree.pgn() });
    assert.deepEqual(contentsOf(again), contentsOf(tree), tree.pgn());
    assert.deepEqual([again.tags().White, again.summary().rules], [tree.tags().White, rules]);
  }
});

test("an edit that makes or unmakes a mate changes the result, unless it was set by hand", () => {
  const tree = malpan.createTree({ moves: ["f3", "e5", "g4", "Qh4"] });
  const [, , g4, mate] = tree.mainLine();
  const resultAfter = (edit) => [edit(), tree.summary().result][1];
  assert.equal(tree.summary().result, "0-1");
  assert.equal(
    resultAfter(() => tree.promote(tree.play(g4, "d5"))),
    "*",
  );
  assert.equal(
    resultAfter(() => tree.promote(mate)),
    "0-1",
  );
  tree.setTag("Result", "1/2-1/2");
  assert.equal(
    resultAfter(() => tree.remove(mate)),
    "1/2-1/2",
  );
});

test("a tree is walked and edited, and a refusal leaves it as it was", () => {
  const tree = malpan.createTree({ moves: ["e4", "e5"] });
  const [e4, e5] = tree.mainLine();
  const c5 = tree.play(e4, "c7c5");
  tree.annotate(tree.play(c5, "--"), { comment: "  A   pass " });
  tree.makeMainLine(c5);
  assert.deepEqual(tree.node(e4).children, [c5, e5]);
  assert.deepEqual(tree.position(e4).destinations.g8, ["f6", "h6"]);
  assert.deepEqual(tree.fens(c5, 0), [START]);
  const pgn = tree.pgn();
  assert.match(pgn, /\n1\. e4 c5 \(1\.\.\. e5\) 2\. -- \{ A pass \} \*$/);

  assert.throws(() => tree.play(e4, "e4"), isRefusal("illegal-move"));
  for (const refused of [
    () => tree.node(99),
    () => tree.node("1"),
    () => tree.setTag("FEN", START),
    () => tree.setTag("Result", "2-0"),
    () => tree.annotate(e4, { comment: "lost", nags: [256] }),
    () => tree.annotate(e4, { shapes: [{ from: "e2", to: "e4", colour: "pink" }] }),
  ]) {
    assert.throws(refused, isRefusal("invalid-argument"), String(refused));
  }
  assert.equal(tree.pgn(), pgn);
  tree.dispose();
  assert.throws(() => tree.pgn(), isRefusal("disposed"));
});
