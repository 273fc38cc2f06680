import assert from "node:assert/strict";
import { test } from "node:test";
import { DAY } from "../../../web/services/base/time.js";
import { daysLeft, eraseExpired, moveToBin, putBack } from "../../../web/services/library/bin.js";
import { pastImports } from "../../../web/services/library/import-job.js";
import { ReviewWriter } from "../../../web/services/library/review-writer.js";
import { openDevice, SCHOLARS } from "./device.js";

const game = (tags, moves = "1. e4 e5 *") => `[White "A"]\n${tags}\n\n${moves}\n\n`;

test("an export is known again, though its review is in another language or notes came later", async () => {
  const device = await openDevice();
  const id = await device.play(["start standard", ...SCHOLARS]);
  const bare = await device.exportAll();
  await device.review(id);
  const korean = await new ReviewWriter(device).pgnOf(await device.library.get(id), "ko");
  assert.match(korean, /[가-힣]/);
  await device.edit(id, (tree) => tree.play(0, "d4"));
  assert.equal((await device.import([bare, korean])).duplicates, 2);
  assert.equal((await device.import(korean.replace("1. e4", "1. e4 { Mine. }"))).added, 1);
});

test("two games with the same moves on one day are two games", async (t) => {
  t.mock.timers.enable({ apis: ["Date"], now: Date.UTC(2026, 5, 1, 12) });
  const device = await openDevice();
  for (const _ of [1, 2]) {
    await device.play(["start standard", ...SCHOLARS]);
    t.mock.timers.tick(60_000);
  }
  const exported = await device.exportAll();
  const asFirstReleased = exported.replace(/\[UTC.*\n/g, "");
  for (const files of [exported.split(/(?=\[Event)/), [asFirstReleased]]) {
    const other = await openDevice();
    assert.equal((await other.import(files)).added, 2);
    assert.equal((await other.import(files)).added, 0);
  }
});

for (const [name, first, second, added] of [
  ["a rematch with another link", game('[Link "a"]'), game('[Link "b"]'), 1],
  ["a rematch at another address", game('[Site "https://a/1"]'), game('[Site "https://a/2"]'), 1],
  ["a rematch at another time", game('[Time "10:00:00"]'), game('[Time "10:01:00"]'), 1],
  ["another site's copy", game('[Link "a"]\n[Event "Wien"]'), game('[Event "Vienna"]'), 0],
  ["a copy with fewer notes", game("", "1. e4 $1 {Good.} (1. d4) e5 *"), game(""), 0],
  ["a copy with a variation", game(""), game("", "1. e4 (1. d4) e5 *"), 1],
  ["a copy with another program's command", game(""), game("", "1. e4 {[%emt 0:00:05]} e5 *"), 1],
  ["a transposition", game("", "1. e4 e5 2. d4 *"), game("", "1. d4 e5 2. e4 *"), 1],
  ["another question on one position", game('[Theme "a"]', "*"), game('[Theme "b"]', "*"), 1],
]) {
  test(`${name} is ${added ? "added" : "a duplicate"}`, async () => {
    const [later, together] = [await openDevice(), await openDevice()];
    await later.import(first);
    assert.equal((await later.import(second)).added, added);
    assert.equal((await together.import([first + first, second])).added, 1 + added);
  });
}

test("a game with an illegal move is left out, and can then be taken up to it", async () => {
  const device = await openDevice();
  const file =
    game("", "1. e4 e5 2. Qxf7 Kxf7 3. d4 *") + game("", "1. Ke2 e5 *") + game("", "1. c4 *");
  const job = await device.import(file);
  assert.deepEqual([job.added, job.failed, job.partial], [1, 2, 1]);
  const [id] = (await device.import(file, { partial: true })).addedIds;
  assert.match((await device.library.get(id)).pgn, /\n1\. e4 e5 \*$/);
  assert.equal((await device.games()).length, 2);
});

test("the encoding is named, and can be chosen", async () => {
  const device = await openDevice();
  const bytes = Buffer.from('[White "\xca\xe0\xf0\xef\xee\xe2"]\n\n1. e4 *', "latin1");
  assert.match((await device.import(bytes)).summary(), /Encoding: windows-1251\./);
  await device.import(bytes, { encoding: "latin1" });
  const names = (await device.library.list()).map(({ white }) => white);
  assert.deepEqual(names.sort(), ["Êàðïîâ", "Карпов"]);
});

test("an import is undone as a whole, and comes back in its order", async () => {
  const device = await openDevice();
  const { library } = device;
  await device.play(["start standard", "e4"]);
  await device.import(Array.from({ length: 300 }, (_, n) => game(`[Round "${n}"]`)).join(""));
  const before = await device.games();
  const [{ games }, ...others] = pastImports(await library.list());
  const ids = games.map(({ id }) => id);
  assert.deepEqual([ids.length, others], [300, []]);
  await moveToBin(library, ids);
  assert.equal((await library.list()).length, 1);
  await putBack(library, ids);
  assert.deepEqual(await device.games(), before);
});

test("a game waits in the bin for 30 days, where nothing resumes it", async (t) => {
  t.mock.timers.enable({ apis: ["Date"], now: Date.now() });
  const device = await openDevice();
  const { library } = device;
  const id = await device.play(["start standard", "e4"]);
  await moveToBin(library, [id]);
  assert.deepEqual([await library.get(id), await library.latestUnfinished()], [null, null]);
  await putBack(library, [id]);
  assert.equal((await library.latestUnfinished()).id, id);

  await moveToBin(library, [id]);
  t.mock.timers.tick(30 * DAY - 1);
  await eraseExpired(library);
  assert.deepEqual((await library.listBin()).map(daysLeft), [1]);
  t.mock.timers.tick(1);
  await eraseExpired(library);
  assert.deepEqual(await library.getMany([id]), [undefined]);
});

test("importing a game that is in the bin brings it back with its name", async () => {
  const device = await openDevice();
  const [id] = (await device.import(game(""))).addedIds;
  await device.library.attach(id, { title: "Mine" });
  await moveToBin(device.library, [id]);
  assert.deepEqual((await device.import(game(""))).addedIds, [id]);
  assert.deepEqual([(await device.library.get(id)).title, await device.bin()], ["Mine", []]);
});

test("an export is known again though the coach has been reworded, but not with a note added", async () => {
  const device = await openDevice();
  const fen = "3rkb1r/p2nqppp/5n2/1B2p1B1/4P3/1Q6/PPP2PPP/2KR3R w k - 3 13";
  await device.import(game(`[FEN "${fen}"]`, "13. Qa4 {Mine.} *"));
  const [{ id }] = await device.games();
  const review = [
    "1;b3a4;-278;635;d1d7 f6d7 g5e7 f8e7 h1d1 e8g8;blunder;missed-material;d1d7 f6d7 g5e7 f8e7",
  ];
  await device.library.attach(id, { review });
  // As 0.1.0 wrote it.
  const reason = "Qa4 misses Rxd7 Nxd7 Bxe7 Bxe7. White would get a queen for a rook.";
  const exportWith = (comment) =>
    game(`[FEN "${fen}"]`, `13. Qa4 $4 {[%eval 2.78] ${comment}} (13. Rxd7 Nxd7 14. Bxe7 Bxe7) *`);
  assert.ok(!(await device.exportAll()).replaceAll("\n", " ").includes(reason));
  for (const [comment, added] of [
    [`Blunder. ${reason} Mine.`, 0],
    [`Blunder. ${reason} Mine. I was tired.`, 1],
    [`Blunder. ${reason} I was tired. Mine.`, 1],
    [`Blunder. Qa4 misses Rxd7. I was tired. Mine.`, 1],
    [`Oh dear. ${reason} Mine.`, 1],
  ]) {
    assert.equal((await device.import(exportWith(comment))).added, added, comment);
  }
});
