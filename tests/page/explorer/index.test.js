import assert from "node:assert/strict";
import { test } from "node:test";
import { openDB } from "idb";
import { LibraryIndex } from "../../../web/services/explorer/library-index.js";
import { ownGames } from "../../../web/services/explorer/own-games.js";
import { claimNames } from "../../../web/services/library/own-side.js";
import { loseCoach } from "../library/support.js";
import { FAILURES } from "../storage/conditions.js";
import { openDevice } from "../storage/device.js";
import { after, GAMES, tableOf, watchReplays } from "./support.js";

const AT_START = ["e4 2 +1 =1 -0", "c4 1 +0 =0 -0", "d4 1 +0 =0 -1"];

async function movesIn(device, moves) {
  const index = LibraryIndex.of(device);
  assert.equal(await index.update(), "");
  return tableOf(index.pick(await device.library.list()).movesAt(after(moves)));
}

async function indexedDevice() {
  const device = await openDevice();
  await device.import(GAMES);
  assert.deepEqual(await movesIn(device), AT_START);
  return device;
}

const idOf = async ({ library }, white) =>
  (await library.list()).find((entry) => entry.white === white).id;

async function withStoredShelves(work) {
  const database = await openDB("malpan.explorer");
  try {
    return await work(database, await database.getAllKeys("shelves"));
  } finally {
    database.close();
  }
}

test("after a reload no game is replayed", async (t) => {
  const again = await openDevice((await indexedDevice()).storage);
  const replayed = watchReplays(t, again);
  assert.deepEqual(await movesIn(again), AT_START);
  assert.deepEqual(replayed, []);
});

test("only a new or an edited game is replayed, and a deleted one stops counting", async (t) => {
  const device = await openDevice();
  const replayed = watchReplays(t, device);
  await device.import(GAMES);
  await movesIn(device);
  assert.equal(replayed.splice(0).length, 4);

  await device.import('[White "Kim"] 1. d4 d5 1-0');
  assert.ok((await movesIn(device)).includes("d4 2 +1 =0 -1"));
  assert.equal(replayed.splice(0).length, 1);

  const id = await idOf(device, "Park");
  await device.edit(id, (tree) => tree.makeMainLine(tree.play(0, "g3")));
  assert.deepEqual((await movesIn(device)).slice(2), ["g3 1 +0 =0 -0"]);
  assert.equal(replayed.splice(0).length, 1);

  const setDeleted = (deleted) =>
    device.library.change([id], (values) => values.set(id, { ...values.get(id), deleted }));
  await setDeleted(Date.now());
  assert.equal((await movesIn(device)).length, 2);
  await setDeleted(undefined);
  assert.equal((await movesIn(device)).length, 3);
  assert.deepEqual(replayed, []);
});

test("what is erased leaves the stored index too", async () => {
  const device = await indexedDevice();
  const id = await idOf(device, "Park");
  await device.library.erase([id]);
  await movesIn(device);
  const stored = await withStoredShelves((database) => database.getAll("shelves"));
  assert.equal(stored.flatMap(({ games }) => JSON.parse(games)).length, 3);
  await device.library.erase((await device.library.list()).map((entry) => entry.id));
  assert.deepEqual(await movesIn(device), []);
  assert.deepEqual(await withStoredShelves((_, names) => names), []);
});

for (const [name, spoil] of Object.entries({
  "a changed byte": ({ games, bytes }) => ({
    games,
    bytes: new Uint8Array(bytes).fill(7, 3, 4).buffer,
  }),
  "too few bytes": ({ games, bytes }) => ({ games, bytes: bytes.slice(0, 20) }),
  "no bytes": ({ games }) => ({ games }),
  "another shape": () => 7,
})) {
  test(`a stored index with ${name} is made again`, async (t) => {
    const { storage } = await indexedDevice();
    await withStoredShelves(async (database, [key]) => {
      await database.put("shelves", spoil(await database.get("shelves", key)), key);
    });
    assert.deepEqual(await movesIn(await openDevice(storage)), AT_START);
    const third = await openDevice(storage);
    const replayed = watchReplays(t, third);
    assert.deepEqual(await movesIn(third), AT_START);
    assert.deepEqual(replayed, []);
  });
}

test("a record that is no game does not hide the others", async () => {
  const device = await openDevice();
  await device.import(GAMES);
  const id = await idOf(device, "Park");
  await device.library.change([id], (values) => values.set(id, { ...values.get(id), pgn: "a\0b" }));
  assert.deepEqual(await movesIn(device), ["e4 2 +1 =1 -0", "d4 1 +0 =0 -1"]);
});

test("a large library tells how far it has got", async () => {
  const device = await openDevice();
  await device.import(
    Array.from({ length: 600 }, (_, n) => `[White "${n}"] 1. e4 1-0`).join("\n\n"),
  );
  const index = LibraryIndex.of(device);
  const heard = [];
  index.listen(() => heard.push(index.progress));
  assert.deepEqual(await movesIn(device), ["e4 600 +600 =0 -0"]);
  assert.deepEqual(heard, [...[0, 250, 500].map((done) => ({ done, total: 600 })), null]);
});

test("another screen can ask for the player's own moves", async (t) => {
  const device = await indexedDevice();
  claimNames(["Mina"]);
  const [white, black] = await Promise.all(
    ["white", "black"].map((side) => ownGames(device, side)),
  );
  assert.deepEqual(tableOf(white.movesAt(after("1. e4 c6"))), ["d4 1 +1 =0 -0"]);
  assert.deepEqual(tableOf(black.movesAt(after("1. e4 c6"))), ["Nf3 1 +0 =1 -0"]);
  loseCoach(t, device);
  assert.equal(await ownGames(device, "white"), null);
});

test("storage that fails while the index is made is told of, and full storage does not stop it", async (t) => {
  const device = await openDevice();
  await device.import(GAMES);
  await device.library.list();
  const end = FAILURES.unreadable(t);
  assert.equal(await LibraryIndex.of(device).update(), "Storage cannot be read just now.");
  end();
  const makeRoom = FAILURES.full(t);
  assert.deepEqual(await movesIn(device), AT_START);
  makeRoom();
  assert.deepEqual(await movesIn(await openDevice(device.storage)), AT_START);
});
