import assert from "node:assert/strict";
import { test } from "node:test";
import { pastImports } from "../../../web/services/library/import-job.js";
import { writeSetFile } from "../../../web/services/sets/set-file.js";
import { saveSetting, setting } from "../../../web/services/storage/settings.js";
import { manyGames } from "../../browser/storage.js";
import { coach, SET } from "../solve/support.js";
import { openDevice, SCHOLARS } from "../storage/device.js";
import { filesOf, GAMES, loseCoach, openLibrary, until } from "./support.js";

const openEmpty = () => openLibrary(() => {});

test("files and text that arrive with the address are imported, and nothing hides them", async () => {
  const { device, screen, importer, list, ui } = await openEmpty();
  screen.search({ text: "nobody" });
  await device.visit(screen, "#/library", { files: filesOf({ "a.pgn": GAMES }) });
  await until(() => !screen.isBusy);
  assert.deepEqual([ui.announced.at(-1), list.rows.length], ["Added 3 games.", 3]);
  assert.equal(importer.mayBeMisread, false);

  const again = GAMES.replaceAll("\n", "\r\n").replace("Vienna", "Wien");
  await device.visit(screen, "#/library", { text: `${again}\n\n1. b3 *` });
  await until(() => !screen.isBusy);
  assert.equal(importer.run.job.summary(), "Added 1 game. 3 were already in My games.");
});

test("an exercise set's file goes to the sets, where a pupil is not shown its answers", async () => {
  const { device, importer, list, choose } = await openEmpty();
  await choose({ "week.pgn": writeSetFile(coach, SET) });
  assert.deepEqual([device.address, device.cargo.files.length], ["#/sets", 1]);
  assert.deepEqual([list.rows, importer.run], [[], null]);
});

test("text with a fault is offered again, and a position or a link goes to its screen", async () => {
  const { device, screen, importer } = await openEmpty();
  await importer.takeText("1. e4 e5 2. Nf6");
  assert.match(importer.run.job.remarks[0], /line 1, column 13.*f6/);
  assert.equal(importer.unread, "1. e4 e5 2. Nf6");
  await importer.takeText("1. e4 e5 2. Nf3");
  assert.equal(importer.unread, "");
  for (const [text, address] of [
    ["4k3/8/8/8/8/8/8/4K2R w K - 0 1", "#/setup"],
    ["https://example.org/#v1-abc", "#v1-abc"],
    ["1. e4", "#/library"],
  ]) {
    screen.importText(text);
    assert.equal(device.address, address);
  }
});

test("an import is read again in another encoding, taken up to an error, and undone", async () => {
  const { screen, importer, list, ui, whites, choose } = await openEmpty();
  const pgn =
    '[White "\xca\xe0\xf0\xef\xee\xe2"]\n\n1. c4 *\n\n[White "B"]\n\n1. e4 e5 2. Ke3 d5 *';
  await choose({ "old.pgn": Buffer.from(pgn, "latin1") });
  assert.deepEqual([whites(), importer.mayBeMisread], [["Карпов"], true]);
  importer.askForEncoding();
  ui.submit({ encoding: "windows-1252" });
  await until(() => whites().join() === "Êàðïîâ" && !screen.isBusy);
  await importer.takeUpToErrors();
  assert.deepEqual([whites(), list.rows[0].plies], [["B", "Êàðïîâ"], 2]);
  await importer.undo();
  assert.deepEqual([whites(), importer.run], [["Êàðïîâ"], null]);
  await screen.takeAll("remove", pastImports(list.games)[0].games);
  assert.deepEqual(whites(), []);
});

test("an encoding is for the files chosen next, and is forgotten if none are", async () => {
  const { screen, whites, choose } = await openEmpty();
  const files = { "a.pgn": Buffer.from('[White "\xca\xe0\xf0\xef\xee\xe2"]\n\n1. c4 *', "latin1") };
  screen.encoding = "windows-1252";
  await choose(files);
  screen.encoding = "KOI8-R";
  await choose({});
  await choose(files);
  assert.deepEqual(whites().sort(), ["Êàðïîâ", "Карпов"]);
});

test("each file's faults are named, and the other games load", async () => {
  const { whites, choose } = await openEmpty();
  const korean = Buffer.from(
    '[Event "\xbc\xad\xbf\xef \xc3\xbc\xbd\xba \xb4\xeb\xc8\xb8"]\n[White "\xb1\xe8\x8cc\xb9\xe6"]\n[Black "\xc0\xcc\xbc\xad\xbf\xac"]\n\n1. c4 *',
    "latin1",
  );
  const job = await choose({
    "mixed.pgn": `[Variant "Atomic"]\n\n1. e4 *\n\n${GAMES}`,
    "wide.pgn": Buffer.from("\ufeff1. g3 *", "utf16le"),
    "korean.pgn": korean,
    "empty.pgn": "",
    "photo.png": Buffer.from("89504e470d0a1a0a0000000d49484452", "hex"),
  });
  assert.match(job.summary(), /^Added 5 games\. 1 was left out for an error\./);
  assert.match(
    job.remarks.join("\n"),
    /^mixed.pgn: Game 1, line 1.*Atomic.*\nempty.pgn: There is no game in it\.\nphoto.png: .*not.*text.*$/,
  );
  assert.equal(whites().at(-1), "김똠방");
});

test("a file of over 64 MiB is read, and a report with remarks outlasts a clean one", async () => {
  const { device, screen, importer, choose } = await openEmpty();
  const padding = " ".repeat(2 ** 20);
  const games = Array.from({ length: 65 }, (_, n) => `[Round "${n}"]\n\n1. e4 ${padding} *\n\n`);
  const job = await choose({ "huge.pgn": new Blob([...games, "1. e5 *"]) });
  assert.match(`${job.added} ${job.remarks}`, /^65 huge.pgn: Game 66/);
  screen.leave();
  await device.visit(screen, "#/library");
  assert.equal(importer.run.job, job);
  await choose({ "one.pgn": manyGames(1) });
  screen.leave();
  assert.equal(importer.run, null);
});

test("an import goes on when the screen is left, is busy to the last, and keeps what came before Cancel", async () => {
  const { device, screen, importer, list, choose } = await openEmpty();
  const [first, second] = [manyGames(50_000), GAMES].map((text) => choose({ "a.pgn": text }));
  screen.leave();
  await until(() => importer.run?.job.added > 0);
  await device.visit(screen, "#/library");
  assert.ok(importer.run.job.fraction > 0);
  importer.close();
  const job = await first;
  assert.match(job.summary(), /^Cancelled\. Added [\d,]+ games\./);
  assert.deepEqual([job.added < 50_000, screen.isBusy], [true, true]);
  await second;
  assert.deepEqual([list.total, screen.isBusy], [job.added + 3, false]);
});

test("a game that is still being deleted can be imported again", async () => {
  const { screen, list, row, choose } = await openLibrary();
  const removed = screen.takeRow("remove", row("Lee"));
  const job = await choose({ "again.pgn": GAMES });
  await removed;
  assert.deepEqual([job.added, job.duplicates, list.total], [1, 2, 3]);
});

test("files chosen in the bin lead out of it", async () => {
  const { device, screen, choose } = await openEmpty();
  await device.visit(screen, "#/library?bin");
  await choose({ "a.pgn": GAMES });
  assert.equal(device.address, "#/library");
});

test("one game is exported with its notes, under its name", async () => {
  const { screen, row, ui } = await openLibrary();
  await screen.export([row("김민준")], "Mine");
  const [{ name, file }] = ui.downloads;
  assert.equal(name, "Mine.pgn");
  assert.match(await file.text(), /^\[Event "Seoul"\][^{]*\{ ?Sharp\. ?\} \(1\.\.\. e5\) 0-1\n/);
});

test("a backup is known by its heading, in whatever order a tool has left the keys", async () => {
  const first = await openDevice();
  await first.import(GAMES);
  const reordered = (await first.backUp()).replace(/.+/g, (line) =>
    JSON.stringify(Object.fromEntries(Object.entries(JSON.parse(line)).reverse())),
  );
  const { choose } = await openEmpty();
  assert.equal((await choose({ "b.jsonl": reordered })).summary(), "Added 3 games.");
});

test("a backup restores games, clocks and settings, and overwrites nothing", async () => {
  const first = await openDevice();
  const id = await first.play(["start standard clock 5+3", "e4"]);
  await first.import(GAMES);
  saveSetting("muted", true);
  const backup = await first.backUp();
  saveSetting("muted", false);

  const { device, choose } = await openEmpty();
  const restore = (text) => choose({ "b.jsonl": text });
  assert.equal((await restore(`\ufeff${backup.replaceAll("\n", "\r\n")}`)).added, 4);
  assert.equal(setting("muted"), true);
  assert.equal((await device.library.get(id)).state.clock.remaining.white, 300_000);
  await device.play(["e5", "Nf3"], id);
  assert.equal((await restore(backup)).summary(), "Added no games. 4 were already in My games.");
  assert.equal((await device.library.get(id)).summary.plies, 3);

  const cut = await restore(backup.slice(0, backup.indexOf("\n") + 50));
  assert.match(cut.remarks.join(), /Game 1 of the backup is damaged.*1 of its 4 games/);
  const later = await restore(backup.replace('"version":8', '"version":9'));
  assert.match(later.remarks.join(), /comes from a later release/);
});

test("without the coach, a game whose review cannot be compared is kept twice, and the report says so", async (t) => {
  const device = await openDevice();
  const id = await device.play(["start standard", ...SCHOLARS]);
  const bare = await device.exportAll();
  await device.review(id);
  const [reviewed, backup] = [await device.exportAll(), await device.backUp()];
  const doubt = /^file: “White – Black” may now be in My games twice: the coach could not/;

  loseCoach(t, device);
  const known = await device.import([bare, backup]);
  assert.deepEqual([known.duplicates, known.remarks], [2, []]);
  const imported = await device.import(reviewed);
  assert.equal(imported.added, 1);
  assert.match(imported.remarks.join(), doubt);

  const other = await openDevice();
  await other.import(reviewed);
  loseCoach(t, other);
  assert.match((await other.import(backup)).remarks.join(), doubt);
  assert.equal((await other.library.get(id)).review.length, SCHOLARS.length);
});
