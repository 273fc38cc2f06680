import assert from "node:assert/strict";
import { test } from "node:test";
import { DAY } from "../../../web/services/base/time.js";
import { queueOf } from "../../../web/services/cards/queue.js";
import { Progress } from "../../../web/services/progress/progress.js";
import { saveSetting } from "../../../web/services/storage/settings.js";
import { stopTime } from "../practice/mistakes.js";
import { exercises, openDevice } from "./device.js";

const puzzle = (id, score) => ({ id: `puzzle/${id}`, rating: 1200, themes: ["fork"], score });

async function deviceWith(t, results) {
  const device = await openDevice();
  const progress = Progress.of(() => {});
  await progress.ready;
  for (const result of results) {
    t.mock.timers.tick(1000);
    await progress.record(result);
  }
  return Object.assign(device, { progress });
}

test("two devices' training merges to the same, whichever is restored into which", async (t) => {
  stopTime(t);
  const ofOne = [
    puzzle("a", 0),
    puzzle("b", null),
    { id: "run/streak", score: 9 },
    { id: "lesson/rook/1", score: 1 },
  ];
  const ofOther = [
    puzzle("a", 1),
    puzzle("b", 1),
    puzzle("c", 1),
    { id: "run/streak", score: 4 },
    { id: "lesson/rook/1", score: 3 },
  ];
  const [one, other] = [await deviceWith(t, ofOne), await deviceWith(t, ofOther)];
  const [first, second] = [await one.backUp(), await other.backUp()];
  const before = one.progress.rating.of();
  assert.match((await one.import(second)).summary(), /Restored 3 training results\./);
  await other.import(first);
  assert.deepEqual(await one.results.everything(), await other.results.everything());
  for (const { progress } of [one, other]) {
    const scores = ["puzzle/a", "puzzle/b", "run/streak", "lesson/rook/1"].map((id) =>
      progress.best(id),
    );
    assert.deepEqual([scores, progress.rating.overall.count], [[0, 1, 9, 3], 3]);
    assert.equal(progress.rating.of(), other.progress.rating.of());
  }
  assert.ok(one.progress.rating.of() > before);
  assert.equal((await one.import(second)).restored.size, 0);
});

test("a damaged result is named and left out, and a backup that is cut says so", async (t) => {
  stopTime(t);
  const backup = await (await deviceWith(t, [puzzle("a", 1), puzzle("b", 0)])).backUp();
  const [heading, a, b] = backup.trim().split("\n");
  const device = await deviceWith(t, []);
  const damaged = await device.import([heading, a.replace("1200", '"x"'), b].join("\n"));
  assert.match(damaged.remarks.join(), /Training result 1 of the backup is damaged/);
  assert.deepEqual(
    [device.progress.has("puzzle/a"), device.progress.has("puzzle/b")],
    [false, true],
  );
  const cut = await device.import([heading, a].join("\n"));
  assert.match(cut.remarks.join(), /1 of its 2 training results/);
});

test("only so many new cards come in a day, and those that return are not counted", async (t) => {
  stopTime(t);
  const { deck } = await openDevice();
  saveSetting("newCards", 5);
  t.after(() => saveSetting("newCards", 10));
  const cards = exercises(8);
  await deck.add(cards);
  const queue = async () => {
    const { due, heldBack } = queueOf(await deck.cards());
    return [due.length, heldBack];
  };
  assert.deepEqual(await queue(), [5, 3]);
  for (const card of cards.slice(0, 5)) await deck.grade(card, "failed");
  assert.deepEqual(await queue(), [0, 3]);
  t.mock.timers.tick(11 * 60_000);
  assert.deepEqual(await queue(), [5, 3]);
  saveSetting("newCards", 0);
  assert.deepEqual(await queue(), [8, 0]);
  saveSetting("newCards", 5);
  t.mock.timers.tick(DAY);
  assert.deepEqual(await queue(), [8, 0]);
});
