import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { listDetails } from "../../../web/screens/analysis/details.js";
import { holdTimers, linkTo, MATE, openTab } from "./board.js";

beforeEach(holdTimers);

async function openBoard(...moves) {
  const tab = await openTab();
  await tab.visit("#/analysis");
  for (const move of moves) tab.editor.play([move]);
  return tab;
}

test("variations are added, promoted and deleted, with undo", async () => {
  const tab = await openBoard("e4", "e5");
  const { screen, editor } = tab;
  screen.browse("previous");
  editor.play(["c5", "Nf3"]);
  screen.browse("previous");
  editor.play(["c3"]);
  assert.equal(tab.movetext(), "1. e4 e5 (1... c5 2. Nf3 (2. c3)) *");
  editor.raise("promote");
  assert.equal(tab.movetext(), "1. e4 e5 (1... c5 2. c3 (2. Nf3)) *");
  screen.browse("below");
  editor.raise("makeMainLine");
  const promoted = "1. e4 c5 (1... e5) 2. Nf3 (2. c3) *";
  assert.deepEqual([tab.movetext(), screen.facts.inVariation], [promoted, false]);
  tab.choose("c5");
  assert.match(tab.ui.announced.at(-1), /2 moves follow/);
  editor.remove();
  assert.deepEqual(
    [tab.movetext(), tab.ui.notice.text],
    ["1. e4 e5 *", "c5 and what followed it are deleted."],
  );
  editor.undo();
  assert.deepEqual([await tab.stored(), tab.san(), tab.ui.notice], [[promoted], "c5", null]);
});

test("a move is spoken and sounded, and an illegal one is explained", async () => {
  const { editor, ui, movetext } = await openBoard("e4", "d5", "exd5");
  assert.deepEqual(ui.sounds, ["move", "move", "capture"]);
  assert.match(ui.announced.at(-1), /d5.*Black to move/);
  editor.play(["e8e6"]);
  assert.match(ui.notice.text, /a king moves one square/);
  assert.deepEqual([ui.notice.tone, movetext()], ["refusal", "1. e4 d5 2. exd5 *"]);
});

test("comments, glyphs and arrows are kept in the PGN, and read back", async () => {
  const tab = await openBoard("e4");
  const { editor, ui } = tab;
  editor.type("Best by {test} [%clk 1] ");
  assert.equal(editor.comment, "Best by {test} [%clk 1] ");
  editor.toggleBefore();
  assert.equal(editor.comment, "");
  editor.type("First");
  for (const nag of [4, 4, 2, 1]) editor.toggleGlyph(nag);
  editor.nextPen();
  for (const move of ["g1f3", "a2a4", "e5e5", "a2a4"]) {
    editor.draw({ from: move.slice(0, 2), to: move.slice(2), colour: editor.pen });
  }
  assert.deepEqual(ui.announced.slice(-2), ["Drawn: ring on e5.", "Removed: arrow from a2 to a4."]);
  tab.screen.leave();
  const [pgn] = await tab.stored();
  assert.match(pgn, /\{ ?First ?\} 1\. e4( \$1|!) \{ ?\[%csl Re5\] \[%cal Rg1f3\]/);

  const again = await openTab(tab.context.storage);
  await again.visit(tab.context.address);
  const { comment, commentBefore, nags, shapes } = again.screen.study.node;
  assert.deepEqual(
    [comment, commentBefore, nags, shapes.length],
    ["Best by {test} [%clk 1]", "First", [1], 2],
  );
});

test("the comment box follows the move, and drawing ends with its tab", async () => {
  const { screen, editor } = await openBoard("e4");
  screen.showTab("notes");
  editor.type("one");
  editor.play(["e5"]);
  editor.type("two");
  screen.browse("previous");
  assert.equal(editor.comment, "one");
  editor.toggleBefore();
  screen.browse("first");
  assert.equal(editor.field, "comment");
  editor.toggleDrawing();
  screen.showTab("notes");
  assert.equal(editor.isDrawing, true);
  screen.showTab("moves");
  assert.equal(editor.isDrawing, false);
});

test("details are checked and listed, and a result entered before the moves stays", async () => {
  const tab = await openBoard();
  assert.deepEqual(listDetails(tab.screen.study.tree), []);
  tab.editor.editDetails();
  assert.match(tab.ui.submit({ Date: "3 July" }), /year, month and day/);
  tab.ui.submit({ White: 'Bobby "F"', Date: "1972-7-3", Result: "1-0" });
  assert.deepEqual(listDetails(tab.screen.study.tree), [
    ["White", 'Bobby "F"'],
    ["Result", "1–0"],
    ["Date", "1972.07.03"],
  ]);
  tab.editor.play(["e4", "e5"]);
  tab.screen.leave();
  await tab.stored();
  const next = await openTab(tab.context.storage);
  await next.visit(tab.context.address);
  next.editor.play(["Nf3"]);

  await next.storeImport("pairing", '[White "Lee"]\n[Result "0-1"]\n\n0-1');
  for (const move of ["d4", "d5"]) {
    await next.visit("#/analysis/pairing");
    next.editor.play([move]);
    await next.visit("#/analysis");
  }
  assert.deepEqual(await next.stored(), ["1. d4 d5 0-1", "1. e4 e5 2. Nf3 1-0"]);
});

test("a game that was played here takes notes in place, and its result cannot be edited", async () => {
  const tab = await openTab();
  await tab.storeGame("g", ["e4", "e5", "resign"]);
  await tab.visit("#/analysis/g");
  tab.editor.editDetails();
  assert.equal(tab.ui.dialog.fields.Result, undefined);
  tab.editor.type("Too soon.");
  tab.screen.leave();
  assert.deepEqual(await tab.stored(), ["1. e4 e5 { Too soon. } 0-1"]);
});

test("no edit changes what was played: the address follows its copy, and undo", async () => {
  const tab = await openTab();
  const { editor, context } = tab;
  await tab.storeGame("g", MATE);
  await tab.visit("#/analysis/g?ply=3");
  editor.play(["a6"]);
  const played = "1. f3 e5 2. g4 Qh4# (2... a6) 0-1";
  for (const [move, act, copy] of [
    ["a6", () => editor.raise("promote"), "1. f3 e5 2. g4 a6 (2... Qh4#) *"],
    ["a6", () => editor.raise("makeMainLine"), "1. f3 e5 2. g4 a6 (2... Qh4#) *"],
    ["g4", () => editor.remove(), "1. f3 e5 *"],
  ]) {
    tab.choose(move);
    act();
    assert.match(tab.ui.notice.text, /into a copy/);
    assert.match(context.address, /^#\/analysis\/..+/);
    assert.deepEqual(await tab.stored(), [played, copy].sort());
    editor.undo();
    assert.deepEqual([await tab.stored(), context.address], [[played], "#/analysis/g"]);
  }
  editor.undo();
  assert.deepEqual(await tab.stored(), ["1. f3 e5 2. g4 Qh4# 0-1"]);
});

test("a copy is put down to nobody, and has no result but the board's", async () => {
  const tab = await openTab();
  const tags = '[White "Kim"]\n[Black "Lee"]\n[Termination "time forfeit"]\n\n';
  await tab.storeImport("a", `${tags}1. f3 e5 2. g4 a6 (2... Qh4#) 1-0`);
  await tab.visit("#/analysis/a");
  tab.choose("Qh4#");
  tab.editor.raise("promote");
  assert.deepEqual(listDetails(tab.screen.study.tree), [
    ["Result", "0–1"],
    ["Event", "Kim – Lee"],
  ]);
  assert.match((await tab.library.get("a")).pgn, /Kim.*Termination.*1-0/s);
});

test("moves past the end of a link's game go into a copy, and undo leaves it unsaved", async () => {
  const tab = await openTab();
  await tab.visit("#/analysis", linkTo("game", { pgn: "1. e4 e5 2. Nf3 1-0" }));
  tab.editor.play(["f6"]);
  assert.match(tab.ui.notice.text, /further moves go into a copy/);
  tab.editor.play(["a3"]);
  tab.screen.session.flush();
  assert.deepEqual(await tab.stored(), ["1. e4 e5 2. Nf3 f6 3. a3 *"]);
  tab.editor.undo();
  tab.editor.undo();
  assert.deepEqual([await tab.stored(), tab.context.address], [[], "#/analysis"]);
  const next = await openTab(tab.context.storage);
  await next.visit("#/analysis");
  assert.equal(next.movetext(), "1. e4 e5 2. Nf3 1-0");
});
