import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { Outline } from "../../../web/screens/analysis/outline.js";
import { holdTimers, linkTo, openTab } from "./board.js";

beforeEach(holdTimers);

const SICILIAN =
  "1. e4 e5 (1... c5 $5 2. Nf3 (2. c3) d6 (2... Nc6 3. Bb5 g6 4. O-O Bg7) 3. d4 cxd4) (1... c6 2. Nc3) 2. Bc4 *";

async function analyse(pgn) {
  const tab = await openTab();
  await tab.visit("#/analysis", linkTo("game", { pgn }));
  const { screen } = tab;
  const hidden = () =>
    screen.outline.first.ids
      .filter((id) => screen.folds.hides(id))
      .map((id) => screen.outline.node(id).move.san)
      .join(" ");
  return { ...tab, hidden };
}

test("at a branch Up and Down choose the move that Right plays", async () => {
  const { screen, choose, san, ui } = await analyse(SICILIAN);
  choose("e4");
  screen.browse("below");
  assert.deepEqual([san(), ui.announced.at(-1)], ["e4", "1…c5, 2 of 3. Interesting move."]);
  screen.browse("next");
  assert.equal(san(), "c5");
  screen.browse("previous");
  assert.equal(screen.fork.chosen, 0);
  screen.browse("above");
  screen.browse("next");
  assert.equal(san(), "c6");
});

test("Up and Down pass through a position's moves, even one that branches", async () => {
  const { screen, choose, san } = await analyse(SICILIAN);
  choose("e5");
  screen.browse("below");
  assert.deepEqual([san(), screen.fork.choices.length], ["c5", 2]);
  screen.browse("below");
  assert.equal(san(), "c6");
});

test("a folded variation keeps its first move, and opens for the move on show", async () => {
  const { screen, choose, san, hidden, ui } = await analyse(SICILIAN);
  choose("g6");
  screen.toggleFold();
  assert.deepEqual([san(), hidden()], ["Nc6", "Bb5 g6 O-O Bg7"]);
  choose("c3");
  screen.toggleFold();
  assert.deepEqual([san(), hidden()], ["c5", "Nf3 c3 d6 Nc6 Bb5 g6 O-O Bg7 d4 cxd4"]);
  screen.browse("next");
  assert.deepEqual([san(), hidden()], ["Nf3", "Bb5 g6 O-O Bg7"]);
  choose("Nc3");
  screen.toggleFold();
  assert.match(ui.announced.at(-1), /no long variation/);
});

test("folding all spares the way to the move on show, and folds outlast a rearrangement", async () => {
  const { screen, choose, editor, hidden } = await analyse(SICILIAN);
  choose("d4");
  screen.toggleAllFolds();
  assert.equal(hidden(), "Bb5 g6 O-O Bg7");
  editor.raise("makeMainLine");
  assert.equal(hidden(), "Bb5 g6 O-O Bg7");
  choose("Nc6");
  editor.raise("makeMainLine");
  assert.deepEqual([hidden(), screen.folds.isEmpty], ["", true]);
});

test("variations are counted alike as they grow and when they are read whole", async () => {
  const { screen, choose, editor } = await analyse(SICILIAN);
  const { outline } = screen;
  choose("c3");
  editor.play(["d5", "exd5", "Qxd5", "Na3"]);
  choose("exd5");
  editor.play(["Nf6"]);
  const sizes = (each) => each.first.ids.map((id) => each.sizeOf(id)).filter(Boolean);
  assert.equal(screen.outline, outline);
  assert.deepEqual(sizes(outline), [16, 6, 1, 5, 2]);
  assert.deepEqual(sizes(new Outline(screen.study.nodes)), sizes(outline));
});

test("glyphs take the number of the right side, exclude their rivals, and are spoken", async () => {
  const { screen, editor, ui, movetext } = await analyse("1. e4 e5 $201 *");
  for (const glyph of [36, 14, 22, 1, 17, 7, 146]) editor.toggleGlyph(glyph);
  assert.deepEqual(screen.study.node.nags, [7, 17, 201, 37, 22, 146]);
  editor.toggleGlyph(36);
  screen.browse("previous");
  for (const glyph of [22, 32, 40, 44, 132, 138, 140]) editor.toggleGlyph(glyph);
  assert.equal(movetext(), "1. e4 $23 $32 $40 $44 $132 $138 $140 e5 $7 $17 $201 $22 $146 *");
  screen.browse("next");
  assert.match(ui.announced.at(-1), /Only move\. Black is better\. White is in zugzwang\. Novelty/);
});

test("the line on show goes to the repertoire, if that can hold it", async () => {
  const { screen, choose, exits, context, visit } = await analyse(SICILIAN);
  choose("c3");
  screen.flip();
  assert.ok(exits.fitsRepertoire);
  exits.toRepertoire();
  assert.equal(context.address, "#/repertoire?side=black&add=e2e4%2Cc7c5%2Cc2c3");
  for (const pgn of ["1. e4 -- *", '[FEN "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"] *']) {
    await visit("#/analysis", linkTo("game", { pgn }));
    assert.ok(!exits.fitsRepertoire, pgn);
  }
  await visit("#/analysis?rules=king-capture");
  assert.ok(!exits.fitsRepertoire);
});
