// Whatever is written must be read back the same, as text and as an exported file.

import assert from "node:assert/strict";
import { test } from "node:test";
import { SEED } from "../sample.js";
import { randomTree } from "./random-trees.js";
import { contentsOf, isRefusal, malpan, seeded } from "./support.js";

const ROSTER = { Event: "?", Site: "?", Date: "????.??.??", Round: "?", White: "?", Black: "?" };

/** Text that the reader would act on, if it stood outside a comment or a tag. */
const LURES = [
  ...["<p>", "<br />", "</b>", "<!--", "&amp;", "&quot;", "&#125;", "&nbsp;", "[pgn]", "<>"],
  ...["0-0", "1-0", "Sf3", "Крe5", "Ke5", " D ", "~", "(0:03)", "4:58", "(", ")", "{", "}", "\\}"],
  ...['[%tqu "a]"]', '[%x "', '"]', "]]", '[Event "x"]', "1. e4", "%", ";", "\\", "é", "😀"],
  ...["8/8/8/8/8/8/8/8 w - -", "\n\n", "\n", " ", "\ufeff", "\0", "\x1b$B", "x".repeat(90)],
];

/** Each is checked by itself, and then all as one file whose encoding must be found. */
async function expectReadBack(trees) {
  const texts = trees.map((tree) => tree.pgn());
  const stream = await malpan.streamPgn(new Blob(texts.map((text) => `${text}\n\n`)));
  for (const [index, tree] of trees.entries()) {
    const text = texts[index];
    const hint = `seed ${SEED}: ${text.slice(0, 4000)}`;
    const { error, warnings = [] } = await stream.read();
    assert.deepEqual([error, warnings], [undefined, []], hint);
    for (const again of [malpan.createTree({ pgn: text }), stream.tree()]) {
      assert.ok(again.pgn() === text, hint);
      assert.deepEqual(contentsOf(again), contentsOf(tree), hint);
      assert.deepEqual({ ...again.summary(), end: 0 }, { ...tree.summary(), end: 0 }, hint);
      const given = ({ FEN, SetUp, Variant, Result, ...others }) => ({ ...ROSTER, ...others });
      assert.deepEqual(given(again.tags()), given(tree.tags()), hint);
      again.dispose();
    }
  }
  assert.equal(await stream.read(), null);
  stream.dispose();
  for (const tree of trees) tree.dispose();
}

const pickerOf = (below) => (list) => list[below(list.length)];

test("games edited at random, with text that looks like what the reader is lenient about", async () => {
  const below = seeded(SEED + 1);
  const pick = pickerOf(below);
  const lure = () => Array.from({ length: 1 + below(12) }, () => pick(LURES)).join(pick(["", " "]));
  const trees = Array.from({ length: 60 }, (_, round) => {
    const tree = randomTree(below, { rules: ["standard", "chess960", "king-capture"][round % 3] });
    for (let edit = 0; edit < 25; edit++) {
      const { id } = pick(tree.nodes());
      pick([
        () => tree.annotate(id, { comment: lure(), nags: [below(256)] }),
        () => tree.annotate(0, { comment: lure(), nags: [below(256)] }),
        () => id > 0 && tree.annotate(id, { commentBefore: lure() }),
        () => tree.setTag(pick(["Event", "Black", "pgn", "0", "_", "Opening"]), lure()),
        () => tree.setTag("Result", pick(["1-0", "0-1", "1/2-1/2", "*", null])),
        () => !tree.position(id).check && tree.position(id).legalMoves[0] && tree.play(id, "--"),
        () => tree.makeMainLine(id),
        () => below(4) === 0 && tree.remove(id),
      ])();
    }
    return tree;
  });
  await expectReadBack(trees);
});

test("games that were read leniently, or only in part, and then reviewed", async () => {
  const below = seeded(SEED + 1);
  const pick = pickerOf(below);
  const games = [
    '[Result "0-0"] 1. e4 e5 2. Sf3 Sf6 3. Lc4 Lc5 4. 0-0 0-0',
    "<p>1. e4 (1... e5 {a}) e5 2. Cf3 {x} Cc6 3. Fb5 Rd5 {[%clk 0:01:00]} 1-0</p>",
    "1. f3 (0:01) e5 (0:02) 2. g4 D ~ Qh4# {[%tqu] [%x y]} 0-1",
    '[FEN "1r3kr1/p4pp1/8/8/8/8/P7/1R3KR1 w KQkq - 0 999999"] 1. O-O Ke7 2. a4 *',
  ];
  const trees = [];
  for (let round = 0; round < 400; round++) {
    const words = pick(games).split(" ");
    for (let n = below(4); n > 0; n--) words.splice(below(words.length + 1), 0, pick(LURES));
    const reader = malpan.openPgn(words.join(" ").replaceAll("\0", ""));
    for (const _ of reader) trees.push(reader.tree());
    reader.dispose();
  }
  for (const pgn of games) {
    const tree = malpan.createTree({ pgn });
    const { rules, fen } = tree.summary();
    const moves = tree.mainLine().map((id) => tree.node(id).move.uci);
    tree.addReview(malpan.review({ rules, fen, moves }).moves.map(({ saved }) => saved));
    trees.push(tree);
  }
  await expectReadBack(trees);
});

const manyTags = (count) => Array.from({ length: count }, (_, n) => `[T${n} "x"]`).join("\n");

test("a game with 1,000 tags, to which the writer and a review add their own", async () => {
  const tree = malpan.createTree({ rules: "chess960", moves: ["f3", "e5", "g4"] });
  for (let n = 0; n < 1000; n++) tree.setTag(`T${n}`, "x");
  assert.throws(() => tree.setTag("More", "x"), isRefusal("too-large"));
  tree.setTag("White", "A");
  const { rules } = tree.summary();
  const { moves } = malpan.review({ rules, moves: ["f3", "e5", "g4"] });
  tree.addReview(moves.map(({ saved }) => saved));
  const full = ["1. e4 1-0", '[Result "0-0"]\n0-0'].map((rest) =>
    malpan.createTree({ pgn: `${manyTags(1000)}\n${rest}` }),
  );
  await expectReadBack([tree, ...full]);
  assert.equal(malpan.readPgn(`${manyTags(1001)}\n*`)[0].error.code, "too-large");
});

test("games at the limits of depth, of plies and of moves", async () => {
  const shuffle = "Nf3 Nf6 Ng1 Ng8 ";
  const deep = `1. e4 ${"(1. d4 ".repeat(1000)}${")".repeat(1000)}`;
  const sunk = `${"Nf3 (Nc3 Nf6 Nb1 Ng8 ".repeat(1000)}e4${")".repeat(1000)}`;
  const longest = shuffle.repeat(5000);
  await expectReadBack([deep, sunk, longest].map((pgn) => malpan.createTree({ pgn })));

  const fullest = `Nf3 ${`(${longest}) `.repeat(9)}${longest.slice(4)}`;
  const text = malpan.createTree({ pgn: fullest }).pgn();
  const again = malpan.createTree({ pgn: text });
  assert.ok(again.pgn() === text);
  assert.throws(() => again.play(0, "e4"), isRefusal("too-large", /200,?000/));
});

test("a game whose comments grow past the limit on being written is refused, not written", () => {
  const tree = malpan.createTree({ pgn: "Nf3 Nf6 Ng1 Ng8 ".repeat(3) });
  const braces = { comment: "}".repeat(1_000_000) };
  const [last, ...others] = tree.mainLine();
  for (const id of others) tree.annotate(id, braces);
  const [{ error, plies }] = malpan.readPgn(tree.pgn());
  assert.deepEqual([error, plies], [undefined, 12]);
  tree.annotate(last, braces);
  assert.throws(() => tree.pgn(), isRefusal("too-large", /64 MiB/));
  tree.dispose();
});
