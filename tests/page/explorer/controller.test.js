import assert from "node:assert/strict";
import { test } from "node:test";
import { readAddress } from "../../../web/services/base/address.js";
import { refile } from "../../../web/services/library/collections.js";
import { claimNames } from "../../../web/services/library/own-side.js";
import { loseCoach, until } from "../library/support.js";
import { openDevice } from "../storage/device.js";
import { after, GAMES, openExplorer, tableOf } from "./support.js";

async function openWithGames() {
  const device = await openDevice();
  await device.import(GAMES);
  claimNames(["Mina"]);
  const explorer = await openExplorer(device);
  return { device, explorer, table: () => tableOf(explorer.findings.moves) };
}

test("with no games of one's own it opens on the book", async () => {
  const explorer = await openExplorer(await openDevice());
  assert.deepEqual([explorer.source.kind, explorer.band], ["book", 1400]);
  const { moves, played } = explorer.findings;
  assert.deepEqual([moves[0].san, moves[1].san], ["e4", "d4"]);
  assert.ok(played > 60_000);
  explorer.chooseBand(2200);
  assert.ok(explorer.findings.played < played / 2);
  explorer.follow(after("1. a4 h5 2. Ra3 Rh6 3. Rb3 Rg6"));
  assert.deepEqual(explorer.findings.moves, []);
});

test("it opens on the player's games, by colour, and transpositions count together", async () => {
  const { explorer, table } = await openWithGames();
  assert.deepEqual(explorer.source, { kind: "mine", side: "white", name: "" });
  assert.deepEqual(table(), ["d4 1 +0 =0 -1", "e4 1 +1 =0 -0"]);
  explorer.follow(after("1. e4 c6 2. d4"));
  assert.deepEqual(table(), ["d5 1 +1 =0 -0", "g6 1 +0 =0 -1"]);
  const { latest } = explorer.findings;
  assert.deepEqual(
    latest.map(({ entry }) => entry.black),
    ["Park", "Lee"],
  );
  const { id, query } = readAddress(explorer.addressOfGame(latest[0]));
  assert.deepEqual([id, query], [latest[0].entry.id, { ply: "3", bottom: "white" }]);
  await explorer.choose({ side: "black" });
  assert.deepEqual(table(), []);
});

test("the book's band follows the rating in the player's games", async () => {
  const { explorer } = await openWithGames();
  await explorer.choose({ kind: "book" });
  assert.equal(explorer.band, 1800);
});

test("a player is suggested by a part of the name, and counted by colour", async () => {
  const { explorer, table } = await openWithGames();
  await explorer.choose({ kind: "player", name: "EE" });
  assert.deepEqual(
    explorer.choices.playersLike("EE").map(({ name }) => name),
    ["Lee"],
  );
  assert.equal(explorer.choices.playersLike("lee"), null);
  await explorer.choose({ name: "lee", side: "black" });
  assert.deepEqual(table(), ["c4 1 +0 =0 -0", "e4 1 +1 =0 -0"]);
  await explorer.choose({ side: "" });
  assert.equal(explorer.findings.reached, 3);
});

test("a collection is a source, and the choice lasts through a reload", async () => {
  const { device, explorer, table } = await openWithGames();
  const games = (await device.library.list()).filter(({ white }) => white === "Park");
  await refile(device.library, games, { into: "Club: 2023" });
  await explorer.choose({ kind: "collection", name: "Club: 2023" });
  assert.ok(explorer.choices.collections.includes("Club: 2023"));
  assert.deepEqual(table(), ["c4 1 +0 =0 -0"]);
  assert.deepEqual((await openExplorer(device)).source, explorer.source);
});

test("a game that comes while it is on show is counted, and one in progress is not", async () => {
  const { device, explorer, table } = await openWithGames();
  await explorer.choose({ kind: "all" });
  await device.play(["start standard", "b3", "e5"]);
  assert.ok((await device.library.list())[0].playing);
  await device.import("1. c4 c5 0-1");
  await until(() => table().includes("c4 2 +0 =0 -1"));
  assert.equal(explorer.findings.reached, 5);
});

test("what cannot be fetched is said, and can be tried again", async (t) => {
  const device = await openDevice();
  const lost = loseCoach(t, device);
  const explorer = await openExplorer(device);
  assert.deepEqual([explorer.findings, explorer.fault.includes("book")], [null, true]);
  await explorer.choose({ kind: "all" });
  assert.match(explorer.fault, /could not be downloaded/);
  lost.restore();
  await explorer.choose({ kind: "book" });
  assert.deepEqual([explorer.fault, explorer.findings.moves[0].san], ["", "e4"]);
});
