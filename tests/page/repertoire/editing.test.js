import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { RepertoireStore } from "../../../web/services/storage/repertoire.js";
import { studyOf } from "../../bench/studies.js";
import { malpan, seeded } from "../../lib/support.js";
import { FOR_WHITE } from "../../repertoires.js";
import { openContext } from "../context.js";
import { until } from "../library/support.js";
import { openRepertoire } from "./support.js";

test("PGN that is dropped or pasted is imported, and all else is left to its own screen", async () => {
  const { screen, ui } = await openRepertoire("");
  for (const [files, text, said] of [
    [[new File(["1. e4 e5 2. Nf3 *"], "White.PGN")], "", "Imported 3 new moves, 2 of them yours."],
    [[], "1.e4 c5 2.c3", "Imported 2 new moves, 1 of them yours."],
  ]) {
    assert.equal(screen.take(files, text), true);
    await until(() => !screen.isBusy);
    assert.equal(ui.notice.text, said);
  }
  assert.equal(screen.take([new File(["{}"], "malpan.jsonl")], ""), false);
  const backup = readFileSync(
    new URL("../../browser/formats/backup-8.jsonl", import.meta.url),
    "utf8",
  );
  for (const text of ["4k3/8/8/8/8/8/8/4K2R w K - 0 1", "https://1.example/#v1-game-abc", backup])
    assert.equal(screen.take([], text), false, text);
});

for (const text of ["1. Cf3 d5", '[Event "Preface"] *\n\n[Event "Lines"] c4 e5 *']) {
  test(`the engine says what pasted text has moves: ${JSON.stringify(text)}`, async () => {
    const { screen, ui } = await openRepertoire("");
    assert.equal(screen.take([], text), true);
    await until(() => !screen.isBusy);
    assert.equal(ui.notice.text, "Imported 2 new moves, 1 of them yours.");
  });
}

test("the other colour's repertoire opens at its moves, whichever tab was left open", async () => {
  const { screen, visit } = await openRepertoire("1. e4 *");
  screen.showTab("gaps");
  screen.flip();
  await visit("?side=black");
  assert.deepEqual([screen.tab, screen.bottom], ["moves", "black"]);
});

test("moves on the board are added only when asked, and are there after a reload", async () => {
  const tab = await openRepertoire("");
  tab.play("d4 Nf6 c4 e6");
  assert.equal(tab.screen.repertoire.positions.length, 0);
  tab.screen.editor.add();
  assert.equal(tab.ui.notice.text, "Added 1.d4 Nf6 2.c4 e6.");
  tab.screen.editor.type("comment", "Toward the <b>Nimzo</b> }");
  await tab.saved();
  const reloaded = await openRepertoire("", tab.device.storage);
  assert.equal(
    await reloaded.movetext(),
    "1. d4 Nf6 2. c4 e6 { Toward the <b>Nimzo</b> &#125; } *",
  );
  reloaded.screen.showSide("black");
  assert.equal(reloaded.screen.repertoire.positions.length, 0);
});

test("transpositions merge, and a second move there is pointed out and can be settled", async () => {
  const tab = await openRepertoire("1. d4 Nf6 2. c4 e6 3. Nc3 Bb4 4. e3 *");
  const { screen, ui } = tab;
  tab.play("d4 e6 c4");
  screen.editor.add();
  const reply = screen.facts.choices.find(({ move }) => move.san === "Nf6");
  assert.equal(screen.repertoire.movesAt(reply.next)[0].move, "b1c3");
  tab.play("d4 e6 c4 Nf6 Nf3");
  screen.editor.add();
  assert.match(ui.notice.text, /already had another move in place of 3\.Nf3/);
  assert.deepEqual(screen.checks.rows.conflicts[0].names, ["3.Nc3", "3.Nf3"]);
  await ui.notice.offer.act();
  assert.equal(await tab.movetext(), "1. d4 Nf6 (1... e6 2. c4 Nf6) 2. c4 e6 3. Nf3 *");
  assert.equal(screen.checks.conflicts.length, 0);
});

test("deleting takes what only that move leads to, asks if that is much, and is undone whole", async () => {
  const tab = await openRepertoire();
  const { screen, ui } = tab;
  const before = await tab.exported();
  tab.play("e4 c6");
  await screen.editor.remove();
  assert.doesNotMatch(await tab.exported(), /Advance/);
  tab.play("e4 c6");
  screen.editor.add();
  assert.equal(screen.facts.choices.length, 0);

  tab.play("e4");
  const removing = screen.editor.remove();
  assert.match(ui.dialog.title, /Delete the 12 positions/);
  ui.answer("delete");
  await removing;
  await tab.saved();
  assert.equal((await tab.device.backUp()).trim().split("\n").length, 1);
  for (let undone = 0; undone < 3; undone++) screen.editor.undo();
  await tab.saved();
  assert.equal(await (await openRepertoire("", tab.device.storage)).exported(), before);
});

test("an export is imported as the same repertoire, and importing it again adds nothing", async () => {
  const notes = "{On 1.d4.} 1. d4 $1 {[%cal Gc2c4] One.\n\nTwo.} ({Or} 1. c4) 1... d5 *";
  const tab = await openRepertoire(notes);
  await tab.take(FOR_WHITE);
  const pgn = await tab.exported();
  assert.match(
    pgn,
    /\n\{ On 1\.d4\. \} 1\. d4 \$1.*Gc2c4.*One\.\s+Two\..*\{ Or \} 1\. c4.*The Advance/s,
  );
  await tab.take(pgn, "again.pgn");
  assert.deepEqual([tab.ui.notice.text, tab.ui.notice.offer], ["No move was new.", undefined]);
  assert.equal(await tab.exported(), pgn);
  assert.equal(await (await openRepertoire(pgn)).exported(), pgn);
});

test("a chapter from a position is taken if any other leads there, and the rest is told", async () => {
  const chapters = [
    '[FEN "rnbqkbnr/pp1ppppp/8/2p5/4P3/8/PPPP1PPP/RNBQKBNR w KQkq c6 0 2"] 2. c3',
    '[Event "A"] 1. e4 c5 (1... -- 2. d4)',
    '[FEN "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"] 1. e4',
    '[Variant "Chess960"] [FEN "bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w KQkq - 0 1"] 1. d4',
    '[Event "B"] 1. e4 e5 2. Nf3 Ke3 3. Bc4',
  ];
  const tab = await openRepertoire(chapters.map((each) => `${each} *\n\n`).join(""));
  assert.match(
    tab.ui.notice.text,
    /^Imported 5 new moves, 3 of them yours\. 1 game starts .* 1 game is not standard .* 1 line is cut .*Game 5.*cannot reach e3/,
  );
  assert.equal(await tab.movetext(), "1. e4 c5 (1... e5 2. Nf3) 2. c3 *");
  assert.equal((await tab.device.backUp()).trim().split("\n").length, 1 + 4);
  await tab.take("Dear coach,");
  assert.match(tab.ui.notice.text, /^No moves were found\./);
});

test("a repertoire for the other colour is noticed, and one that is too large is refused", async () => {
  const tab = await openRepertoire("");
  const taking = tab.take("1. e4 (1. d4 d5 2. c4 (2. Bf4 c5) e6) c6 2. d4 (2. Nc3 d5) d5 *");
  await until(() => tab.ui.dialog);
  tab.ui.answer("black");
  await taking;
  assert.deepEqual([tab.screen.side, tab.screen.repertoire.ownPositions.length], ["black", 6]);
  const before = await tab.exported();
  await tab.take(studyOf(malpan, 26_000, seeded(1)));
  assert.match(tab.ui.notice.text, /at most 20,000 positions/);
  assert.equal(await tab.exported(), before);
});

test("an edit that the tab has closed on is there when it opens again", async (t) => {
  const tab = await openRepertoire("1. e4 e5 *");
  t.mock.method(RepertoireStore.shared, "update", () => new Promise(() => {}));
  tab.play("e4 c5");
  tab.screen.editor.add();
  tab.screen.editor.type("comment", "Sharp");
  tab.device.fire("pagehide");
  const device = await openContext(tab.device.storage);
  await RepertoireStore.shared.everything();
  assert.equal(localStorage.getItem("malpan.repertoire.unsaved"), null);
  const reopened = await openRepertoire("", device.storage);
  assert.equal(await reopened.movetext(), "1. e4 e5 (1... c5 { Sharp }) *");
});

test("two tabs' edits of one position are both kept", async () => {
  const first = await openRepertoire("1. e4 e5 *");
  const second = await openRepertoire("", first.device.storage);
  for (const [tab, line] of [
    [first, "e4 c5"],
    [second, "e4 c6"],
  ]) {
    tab.play(line);
    tab.screen.editor.add();
    await tab.saved();
  }
  const third = await openRepertoire("", first.device.storage);
  assert.equal(await third.movetext(), "1. e4 e5 (1... c5) (1... c6) *");
});

test("a backup brings back what was deleted, deletes nothing, and survives a damaged line", async () => {
  const tab = await openRepertoire();
  const [backup, pgn] = [await tab.device.backUp(), await tab.exported()];
  tab.play("e4 c5");
  await tab.screen.editor.remove();
  await tab.take("1. e4 d5 2. exd5 *");
  assert.match((await tab.device.import(backup)).summary(), /Restored 5 positions/);
  await until(() => tab.screen.repertoire.positions.length === 18);
  assert.match(await tab.movetext(), /1\.\.\. d5 2\. exd5.*1\.\.\. c5 2\. Nf3/);
  assert.doesNotMatch((await tab.device.import(backup)).summary(), /Restored/);

  const other = await openRepertoire("");
  const damaged = backup.replace(/"move":"c7c6"/, '"move":"c7c6","nags":[999]');
  assert.match((await other.device.import(damaged)).remarks[0], /Position \d+ .* is damaged/);
  await other.take("1. d4 *");
  other.screen.editor.undo();
  await other.device.import(backup);
  await until(() => other.screen.repertoire.positions.length === 17);
  assert.equal(await other.exported(), pgn);
});

test("the steps go along the repertoire, and an address that is wrong says why", async () => {
  const tab = await openRepertoire();
  const after = (...steps) => {
    for (const step of steps) tab.screen.browse(step);
    return tab.screen.facts.played.map(({ san }) => san).join(" ");
  };
  assert.equal(after("next", "next", "below"), "e4 c6");
  assert.equal(after("last"), "e4 c6 d4 d5 e5 Bf5 Nf3");
  assert.equal(after("first", "next", "next"), "e4 c6");
  await tab.visit("?side=black&add=d2d4,g8f6");
  tab.ui.notice.offer.act();
  assert.equal(await tab.movetext(), "1. d4 Nf6 *");
  await tab.visit("?moves=e2e5");
  assert.equal(tab.ui.notice.tone, "refusal");
});
