import assert from "node:assert/strict";
import { test } from "node:test";
import { refile } from "../../../web/services/library/collections.js";
import { claimNames } from "../../../web/services/library/own-side.js";
import { arrange, chaptersOf, MOST_CHAPTERS } from "../../../web/services/studies/chapters.js";
import { malpan } from "../../lib/support.js";
import { settle } from "../context.js";
import { until } from "../library/support.js";
import { openDevice } from "../storage/device.js";
import { openTab } from "./board.js";

const chapter = (name, moves) =>
  `[Event "Endings: ${name}"] [Site "https://lichess.org/study/abc/${name}"]\n${moves} *\n\n`;
const STUDY = chapter("Lucena", "1. e4") + chapter("Philidor", "1. d4") + chapter("Vancura", "");

const namesIn = async (library, study) =>
  (await chaptersOf(library, study)).map(({ name }) => name).join(", ");

/** The first game of a file, on the board. */
async function openStudy(pgn = STUDY) {
  const device = await openDevice();
  await device.import(pgn);
  const tab = await openTab(device.storage);
  await tab.visit(`#/analysis/${(await tab.library.list())[0].id}`);
  return { ...tab, device, chapters: tab.screen.chapters };
}

async function submit({ ui }, values) {
  const fault = ui.submit(values);
  for (let turn = 0; turn < 3; turn++) await settle();
  return fault;
}

test("a lichess study's chapters keep their order when one is edited", async () => {
  const { chapters, editor, screen, library, arrive } = await openStudy();
  assert.deepEqual([chapters.study, chapters.place], ["Endings", 0]);
  chapters.open(chapters.list[1]);
  await arrive();
  editor.play(["d5"]);
  await screen.session.save();
  assert.equal(await namesIn(library, "Endings"), "Lucena, Philidor, Vancura");
  assert.equal(chapters.place, 1);
});

test("a file of the player's own games is no study until they make it one", async () => {
  const game = (moves) => `[White "Mina"] [Black "Jun"]\n${moves} *\n\n`;
  const tab = await openStudy(game("1. e4") + game("1. d4"));
  const { chapters } = tab;
  await chapters.read();
  const { study } = chapters;
  assert.equal(chapters.list.length, 2);
  claimNames(["Mina"]);
  await chapters.read();
  assert.deepEqual([chapters.study, chapters.list], ["", []]);
  chapters.begin();
  await submit(tab, { study });
  assert.deepEqual([chapters.study, chapters.list.length], [study, 2]);
});

test("order and names survive a reload, a backup, and an export", async () => {
  const tab = await openStudy();
  const { chapters, editor, ui, library, device } = tab;
  // It is still waiting to be saved.
  editor.play(["e5"]);
  const [lucena, , vancura] = chapters.list;
  await Promise.all([chapters.move(lucena, 1), chapters.move(lucena, 1), chapters.move(lucena, 1)]);
  chapters.rename(vancura);
  assert.equal(await submit(tab, { name: " " }), "It needs a name.");
  await submit(tab, { name: 'The "far" side' });
  editor.play(["Nf3"]);
  chapters.add();
  await submit(tab, { name: "From here", start: "here" });
  const { fen } = tab.screen.position;
  await tab.arrive();
  assert.deepEqual([chapters.place, tab.screen.position.fen, tab.screen.facts.plies], [3, fen, 0]);
  assert.deepEqual(await tab.stored(), ["*", "*", "1. d4 *", "1. e4 e5 2. Nf3 *"]);

  const order = 'Philidor, The "far" side, Lucena, From here';
  await refile(library, await library.list(), { into: "Rooks", outOf: "Endings" });
  await chapters.export();
  const [{ name, file }] = ui.downloads;
  assert.equal(name, "Rooks.pgn");
  const reloaded = await openDevice(device.storage);
  assert.equal(await namesIn(reloaded.library, "Rooks"), order);
  for (const text of [await reloaded.backUp(), await file.text()]) {
    const other = await openDevice();
    await other.import(text);
    assert.equal(await namesIn(other.library, "Rooks"), order);
  }
});

test("a game in two studies keeps its place in one when the other is rearranged", async () => {
  const tab = await openStudy();
  const { library, device, editor, screen } = tab;
  await refile(library, await library.list(), { into: "Homework" });
  const reverse = async (study) =>
    arrange({ malpan, library }, study, (await chaptersOf(library, study)).reverse());
  const [forward, backward] = ["Lucena, Philidor, Vancura", "Vancura, Philidor, Lucena"];
  const orders = (studies, from = library) =>
    Promise.all(studies.map((study) => namesIn(from, study)));

  await reverse("Homework");
  assert.deepEqual(await orders(["Endings", "Homework"]), [forward, backward]);
  await reverse("Endings");
  await reverse("Endings");
  assert.deepEqual(await orders(["Endings", "Homework"]), [forward, backward]);

  await settle();
  editor.play(["e5"]);
  await screen.session.save();
  await refile(library, await library.list(), { into: "Week 2", outOf: "Homework" });
  const other = await openDevice();
  await other.import(await (await openDevice(device.storage)).backUp());
  assert.deepEqual(await orders(["Endings", "Week 2"], other.library), [forward, backward]);
});

test("a study that is renamed into another leaves that one's chapters in their order", async () => {
  const { library } = await openStudy();
  await refile(library, await library.list(), { into: "Homework" });
  await arrange({ malpan, library }, "Homework", (await chaptersOf(library, "Homework")).reverse());
  await refile(library, await library.list(), { into: "Homework", outOf: "Endings" });
  assert.equal(await namesIn(library, "Homework"), "Vancura, Philidor, Lucena");
  assert.equal(await namesIn(library, "Endings"), "");
});

test("a backup's study keeps its order in a library that has its games already", async () => {
  const { library, device } = await openStudy();
  const numberEndings = async () =>
    arrange({ malpan, library }, "Endings", await chaptersOf(library, "Endings"));
  await numberEndings();
  const other = await openDevice();
  await other.import(await (await openDevice(device.storage)).backUp());
  await refile(library, await library.list(), { into: "Homework" });
  await arrange({ malpan, library }, "Homework", (await chaptersOf(library, "Homework")).reverse());
  await numberEndings();
  await other.import(await (await openDevice(device.storage)).backUp());
  assert.equal(await namesIn(other.library, "Homework"), "Vancura, Philidor, Lucena");
  assert.equal(await namesIn(other.library, "Endings"), "Lucena, Philidor, Vancura");
});

test("a new board becomes the first chapter of a new study", async () => {
  const tab = await openTab();
  await tab.visit("#/analysis");
  const { chapters } = tab.screen;
  chapters.begin();
  await submit(tab, { study: "Caro-Kann", name: "Advance" });
  tab.editor.play(["e4"]);
  await tab.screen.session.save();
  assert.deepEqual([chapters.place, await tab.stored()], [0, ["1. e4 *"]]);
  assert.equal(await namesIn(tab.library, "Caro-Kann"), "Advance");
});

test("chapters with the same moves are both imported, and a deleted one comes back in its place", async () => {
  const twin = (name) => `[StudyName "Plans"] [ChapterName "${name}"] 1. e4 *\n\n`;
  const { chapters, ui, library } = await openStudy(twin("A") + twin("B") + twin("C"));
  await chapters.remove(chapters.list[1]);
  assert.equal(await namesIn(library, "Plans"), "A, C");
  await ui.notice.offer.act();
  assert.equal(chapters.list.map(({ name }) => name).join(), "A,B,C");
});

test("a database of games is no study, and cannot be made one", async () => {
  const games = Array.from({ length: MOST_CHAPTERS + 1 }, (_, n) => `[Round "${n}"] 1. e4 *\n\n`);
  const tab = await openStudy(games.join(""));
  assert.equal(tab.chapters.place, -1);
  tab.chapters.begin();
  await submit(tab, { study: "file" });
  await until(() => tab.ui.notice);
  assert.match(tab.ui.notice.text, /at most 200 chapters/);
});
