import assert from "node:assert/strict";
import { test } from "node:test";
import { LibraryController } from "../../../web/screens/library/controller.js";
import { moveToBin, putBack } from "../../../web/services/library/bin.js";
import { claimNames } from "../../../web/services/library/own-side.js";
import { StorageError } from "../../../web/services/storage/failure.js";
import { saveTabState } from "../../../web/services/storage/tab-state.js";
import { manyGames } from "../../browser/storage.js";
import { SCHOLARS, settle } from "../storage/device.js";
import { GAMES, loseCoach, openLibrary, until } from "./support.js";

const RETI = "Réti, Richard";
const exported = ({ ui }) => ui.downloads.at(-1).file.text();

test("games are found by player, opening, result and date, and only those are exported", async () => {
  const { screen, list, whites, device } = await openLibrary();
  for (const [text, found] of [
    ["reti", [RETI]],
    ["민준", ["김민준"]],
    ["LEE", ["김민준", "Lee"]],
    ["lee sicilian", ["김민준"]],
    ["2024.11", ["Lee"]],
    ["nobody", []],
  ]) {
    screen.search({ text });
    assert.deepEqual(whites(), found, text);
  }
  screen.search({ text: "", result: "1/2-1/2" });
  assert.deepEqual(whites(), ["Lee"]);
  screen.search({ result: "", from: "1910-03-15", to: "2024-05-06" });
  assert.deepEqual([whites(), list.total], [[RETI, "김민준"], 3]);
  await screen.export(list.found);
  assert.deepEqual((await exported(device)).match(/Réti|Seoul|Park/g), ["Réti", "Seoul"]);
});

test("the search outlasts a visit to a game and a reload, unless it is nonsense", async () => {
  const { screen, device, whites } = await openLibrary();
  screen.search({ text: "lee", result: "0-1" });
  screen.leave();
  await device.visit(screen, "#/library");
  assert.deepEqual(whites(), ["김민준"]);
  const reload = () => device.visit(new LibraryController(device), "#/library");
  assert.equal((await reload()).list.found.length, 1);
  saveTabState({ librarySearch: { text: 5, result: "2-0" } });
  assert.equal((await reload()).list.found.length, 3);
});

test("the list comes back to the game that was opened, once", async () => {
  const { screen, device, row } = await openLibrary();
  screen.review(row("Lee"));
  assert.equal(device.address, `#/review/${row("Lee").id}`);
  for (const id of [row("Lee").id, ""]) {
    screen.leave();
    await device.visit(screen, "#/library");
    assert.equal(screen.placeId, id);
  }
});

test("a row gains its last position, its ratings and its address", async () => {
  const { list, row } = await openLibrary();
  const entry = row("김민준");
  await until(() => list.previews.of(entry));
  const { end, ratings, address } = list.previews.of(entry);
  assert.deepEqual([end.pieces.c5, end.pieces.e5], [{ side: "black", kind: "pawn" }, undefined]);
  assert.deepEqual(ratings, { white: "1850", black: "" });
  assert.equal(address, `#/analysis/${entry.id}`);
});

test("only the records on show are read, and no coach is fetched without a review", async (t) => {
  const { device, list, screen } = await openLibrary(manyGames(300));
  const loads = loseCoach(t, device);
  const read = () => list.games.filter((entry) => list.previews.of(entry)).length;
  await until(() => read() >= 50);
  await settle();
  assert.deepEqual([list.rows.length, read()], [50, 50]);
  screen.showMore();
  await until(() => read() === 250);
  assert.equal(loads.callCount(), 0);
});

test("a review gives a row its accuracy, until the moves are changed", async () => {
  const { device, list } = await openLibrary(`${SCHOLARS.join(" ")} 1-0`);
  const [entry] = list.rows;
  const preview = () => list.previews.of(entry);
  await until(preview);
  await device.review(entry.id);
  await until(() => preview().accuracy);
  assert.ok(preview().accuracy.white > preview().accuracy.black);
  await device.edit(entry.id, (tree) => tree.remove(tree.summary().end));
  await until(() => preview().end.lastMove.san === "Nf6" && !preview().review);
  assert.equal(preview().accuracy, undefined);
});

test("without the coach a row stands, an export says what it lacks, and a backup is whole", async (t) => {
  let loads;
  const { device, list, screen, ui } = await openLibrary(async (device) => {
    await device.review(await device.play(["start standard", ...SCHOLARS]));
    loads = loseCoach(t, device);
  });
  await until(() => loads.callCount() > 0);
  assert.deepEqual([list.previews.of(list.rows[0]).end.lastMove.san, ui.notice], ["Qxf7#", null]);
  await screen.export(list.found);
  assert.match(await exported(device), /3\. Qh5 Nf6 4\. Qxf7#/);
  assert.match(ui.notice.text, /^1 game was exported without its review\. The coach could not/);
  await screen.backups.save();
  assert.match(await exported(device), /"review":\["/);

  loads.restore();
  await screen.export(list.found);
  assert.match(await exported(device), /Blunder\./);
});

test("a second press makes no second file", async () => {
  const { screen, list, ui } = await openLibrary();
  await Promise.all([screen.export(list.found), screen.export(list.found)]);
  await Promise.all([screen.backups.save(), screen.backups.save()]);
  assert.deepEqual(
    ui.downloads.map(({ name }) => name.split(".")[1]),
    ["pgn", "jsonl"],
  );
});

test("a name outlasts the moves that follow it", async () => {
  const { device, screen, list, ui } = await openLibrary((device) =>
    device.play(["start standard", "e4"]),
  );
  const [{ id }] = list.rows;
  screen.rename(list.rows[0]);
  ui.submit({});
  await settle();
  assert.equal(list.rows[0].title, "", "the players' names are no title");
  screen.rename(list.rows[0]);
  ui.submit({ title: "With Grandpa" });
  await device.play(["e5", "Nf3"], id);
  await until(() => list.rows[0].plies === 3);
  assert.equal(list.rows[0].title, "With Grandpa");
});

test("a deleted game can be had back at once, or from the bin", async () => {
  const { device, screen, list, ui, row, whites } = await openLibrary();
  await screen.takeRow("remove", row("김민준"));
  assert.equal(ui.notice.text, "Deleted “김민준 – Lee”. The bin keeps it for 30 days.");
  assert.equal(screen.placeId, row("Lee").id);
  await ui.notice.offer.act();
  assert.equal(list.rows.length, 3);

  screen.select(list.found);
  screen.toggle(row(RETI));
  await screen.takeAll("remove", screen.selected);
  assert.match(ui.notice.text, /^Deleted 2 games\./);
  assert.deepEqual([whites(), screen.selection], [[RETI], null]);
  await device.visit(screen, "#/library?bin");
  assert.deepEqual([whites(), device.address], [["김민준", "Lee"], "#/library?bin"]);
  assert.equal(ui.announced.at(-1), "Bin.");
  await screen.takeRow("putBack", row("Lee"));
  const erased = screen.takeAll("erase", list.found);
  assert.equal(ui.dialog.title, "Delete 1 game for good?");
  ui.answer("erase");
  await erased;
  await device.visit(screen, "#/library");
  assert.deepEqual([whites(), list.bin], [[RETI, "Lee"], []]);
});

test("what the search hides is not deleted, though it was selected", async () => {
  const { screen, list } = await openLibrary();
  screen.select(list.found);
  screen.search({ text: "reti" });
  await screen.takeAll("remove", screen.selected);
  assert.equal(list.games.length, 2);
});

test("a question about a game goes when another tab moves the game", async () => {
  const { device, screen, list, ui, row } = await openLibrary();
  const entry = row("Lee");
  screen.rename(entry);
  assert.equal(ui.dialog.title, "Rename");
  await moveToBin(device.library, [entry.id]);
  await until(() => ui.dialog === null);

  await device.visit(screen, "#/library?bin");
  const erased = screen.takeRow("erase", list.rows[0]);
  assert.equal(ui.dialog.title, "Delete “Lee – Park” for good?");
  await putBack(device.library, [entry.id]);
  await erased;
  assert.equal(list.games.length, 3);
});

test("with no room for the bin, Delete offers to delete for good", async (t) => {
  const { device, screen, list, ui, row } = await openLibrary();
  t.mock.method(device.library, "change", () => Promise.reject(new StorageError("full")));
  const removed = screen.takeRow("remove", row("Lee"));
  await settle();
  assert.match(ui.dialog.text, /^Storage is too full/);
  ui.answer("erase");
  await removed;
  assert.deepEqual([list.games.length, list.bin], [2, []]);
});

test("a list that cannot be read is not shown as empty", async (t) => {
  const { list } = await openLibrary(async (device) => {
    await device.import(GAMES);
    t.mock.method(device.library, "list", () => Promise.reject(new StorageError("unreadable")));
  });
  assert.equal(list.isUnreadable, true);
});

test("the record counts only games that were played out, and follows them while it is open", async () => {
  const { device, screen, list } = await openLibrary(async (device) => {
    await device.play(["start standard fen 6k1/5ppp/8/8/8/8/8/R3K3 w - - vs 4", "Ra8"]);
    await device.play(["start vs 4", "e4", "end"]);
    await device.play(["start vs 9", "e4", "resign"]);
    await device.play(["start vs 9", "e4"]);
  });
  const { tally } = screen;
  assert.equal(list.rows.length, 4);
  assert.deepEqual(await Promise.all([tally.open(), tally.open()]), [true, false]);
  assert.deepEqual(tally.figures, {
    rows: [{ opponent: { level: 9 }, counts: [0, 0, 1] }],
    leftOut: 2,
  });
  await device.play(["start standard vs 2", ...SCHOLARS]);
  await until(() => tally.figures.rows.length === 2);
  assert.deepEqual(tally.figures.rows[0], { opponent: { level: 2 }, counts: [1, 0, 0] });
  await device.play(["start vs pip", ...SCHOLARS]);
  await until(() => tally.figures.rows.length === 3);
  assert.deepEqual(tally.figures.rows[2].opponent, { character: "pip", rating: 400 });
});

const gamesOf = (...pairings) =>
  pairings
    .map((each) => each.split(" "))
    .map(([white, black, result]) => `[White "${white}"] [Black "${black}"]\n1. e4 ${result}`)
    .join("\n\n");
const KIMS = ["Kim A 1-0", "B Kim 0-1", "C Kim 1-0", "Kim D 1/2-1/2", "E Kim 0-1"];
const strangers = (count) => Array.from({ length: count }, (_, n) => `White${n} Black${n} 1-0`);

test("an imported history is won and lost by the player whose it is", async () => {
  const { list, row, whites } = await openLibrary(gamesOf(...KIMS, "A B 1-0"));
  assert.equal(list.sideOf(row("Kim")), null);
  claimNames(["kim"]);
  assert.deepEqual(
    ["Kim", "B", "A"].map((white) => list.sideOf(row(white))),
    ["white", "black", null],
  );
  list.search({ result: "won" });
  assert.deepEqual(whites().sort(), ["B", "E", "Kim"]);
  list.search({ result: "lost" });
  assert.deepEqual(whites(), ["C"]);
});

test("a few old games, or a small part of a collection, are not proposed as the player's", async () => {
  for (const games of [KIMS.slice(1), [...KIMS, ...strangers(11)]]) {
    const { screen } = await openLibrary(gamesOf(...games));
    assert.deepEqual(screen.identity.standing.proposal, []);
  }
});

test("without the coach the speed filter says why it finds nothing, until it can", async (t) => {
  const { device, list, screen } = await openLibrary('[TimeControl "180+0"]\n\n1. e4 1-0');
  const lost = loseCoach(t, device);
  screen.search({ speed: "blitz" });
  assert.deepEqual([list.lacksSpeeds, list.fault], [true, ""]);
  await settle();
  assert.match(list.fault, /^The coach could not be started/);
  lost.restore();
  screen.search({ speed: "blitz" });
  await settle();
  assert.deepEqual([list.lacksSpeeds, list.fault, list.found.length], [false, "", 1]);
});
