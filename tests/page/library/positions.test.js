import assert from "node:assert/strict";
import { test } from "node:test";
import { claimNames } from "../../../web/services/library/own-side.js";
import { after, GAMES, openExplorer } from "../explorer/support.js";
import { loseCoach, openLibrary, until } from "./support.js";

async function openSearch(games = GAMES) {
  const opened = await openLibrary(games);
  const { screen, list } = opened;
  const dates = () => list.rows.map(({ date }) => date.slice(0, 7));
  const find = async (text) => {
    screen.search({ text });
    await until(() => !list.position.isWaiting);
    return dates();
  };
  return { ...opened, find, dates };
}

test("opening moves find their position, however they are typed or were reached", async () => {
  const { find, list } = await openSearch();
  for (const text of ["1. e4 c6 2. d4", "1.d4 c6 2.e4", "e4 c6 d4", "1. e2e4 1... c6, 2. d4 "]) {
    assert.deepEqual(await find(text), ["2024-01", "2024-03"], text);
  }
  assert.equal(list.position.plyOf(list.rows[0]), 3);
  assert.deepEqual(await find("1. e4 c6 2. d4 park"), ["2024-03"]);
  assert.deepEqual(await find("1. c4"), ["2023-01"]);
});

test("a FEN finds a position at any depth, also a game's last", async () => {
  const shuffle = "Nf3 Nf6 Ng1 Ng8 Nc3 Nc6 Nb1 Nb8 ".repeat(2);
  const long = `a3 a6 ${shuffle} b3 b6 ${shuffle} h3 h6 ${shuffle} g3`;
  const { find, list } = await openSearch(`${GAMES}\n\n[Date "2020.01.01"] ${long} *`);
  assert.deepEqual(await find(after(long).fen), ["2020-01"]);
  assert.equal(list.position.plyOf(list.rows[0]), 55);
});

test("words, dates and codes of openings are still words", async () => {
  const { find, list } = await openSearch(`${GAMES}\n\n[Date "2020.01.01"] [ECO "B40"] 1. a3 *`);
  assert.deepEqual(await find("b4"), ["2020-01"]);
  assert.deepEqual(await find("mina 2024.02"), ["2024-02"]);
  assert.deepEqual(await find("1/2-1/2"), ["2024-02"]);
  assert.equal(list.position.plyOf(list.rows[0]), undefined);
});

test("an illegal move or a bad FEN is explained", async () => {
  const { find, list } = await openSearch();
  assert.deepEqual(await find("1. c4 Ke6"), ["2023-01"]);
  assert.match(list.position.fault, /king/);
  assert.deepEqual(await find("8/8/8/8/8/8/8/8 w - -"), []);
  assert.match(list.position.fault, /king/);
  await find("lee");
  assert.equal(list.position.fault, "");
});

test("without the coach it says so, and tries again at the next search", async (t) => {
  const { find, list, device } = await openSearch();
  const lost = loseCoach(t, device);
  assert.deepEqual(await find("1. c4"), []);
  assert.match(list.position.fault, /could not be downloaded/);
  lost.restore();
  assert.deepEqual(await find("1. c4 e5"), ["2023-01"]);
});

test("the explorer's link shows the games that it counted", async () => {
  const { device, screen, list, dates } = await openSearch();
  claimNames(["Mina"]);
  const explorer = await openExplorer(device);
  explorer.follow(after("1. e4 c6"));
  await device.visit(screen, explorer.gamesAddress);
  await until(() => !list.position.isWaiting);
  assert.deepEqual([dates(), explorer.findings.reached], [["2024-01"], 1]);
  assert.equal(device.address, "#/library");
  screen.search({ source: "" });
  assert.deepEqual(dates(), ["2024-01", "2024-02"]);
});
