import assert from "node:assert/strict";
import { test } from "node:test";
import { Deck } from "../../../web/services/cards/deck.js";
import { moveToBin } from "../../../web/services/library/bin.js";
import { Backlog, RETRY } from "../../../web/services/review/backlog.js";
import { Library } from "../../../web/services/storage/library.js";
import { gameOfDay, QUIET } from "../../game-sites.js";
import { settle } from "../context.js";
import { until } from "../library/support.js";
import { FAILURES } from "../storage/conditions.js";
import { SCHOLARS } from "../storage/device.js";
import { openMine } from "./support.js";

const jobsOf = ({ workers }) => workers.filter(({ job }) => job);
const reviewedIn = async (device) =>
  (await device.games()).filter(({ review }) => review).map(({ summary }) => summary.white);

async function finishOne(device) {
  await until(() => jobsOf(device).length > 0);
  jobsOf(device)[0].finish();
  await settle();
}

const quietGames = (...days) => days.map((day) => gameOfDay(day, { moves: QUIET }));

test("only the player's games are reviewed, the newest first, and a reload goes on from there", async (t) => {
  const theirs = gameOfDay(9, { name: "Someone" });
  const device = await openMine(t, [...quietGames(1, 5, 3, 2, 4, 0), theirs], { reviewed: false });
  const backlog = Backlog.of(device);
  await backlog.read();
  assert.deepEqual([backlog.total, backlog.isPaused, jobsOf(device)], [6, true, []]);
  await backlog.turn(true);
  await finishOne(device);
  assert.deepEqual(await reviewedIn(device), ["상대5"]);
  await finishOne(device);
  assert.ok(backlog.timeLeft > 0);

  await backlog.turn(false);
  await settle();
  assert.deepEqual([jobsOf(device), backlog.waiting.length], [[], 4]);
  const reloaded = Backlog.of({ ...device, library: await new Library().open() });
  await reloaded.read();
  assert.deepEqual([reloaded.waiting.length, reloaded.isPaused], [4, true]);
  await device.library.erase((await device.games()).map(({ id }) => id));
  reloaded.read = async () => {};
});

test("it gives way to the player, and takes the game up again", async (t) => {
  const device = await openMine(t, quietGames(1), { reviewed: false });
  const backlog = Backlog.of(device);
  await backlog.turn(true);
  await until(() => jobsOf(device).length === 1);
  backlog.isPlayerBusy = () => true;
  await until(() => backlog.state === "yielding" && jobsOf(device).length === 0);
  backlog.isPlayerBusy = () => false;
  await finishOne(device);
  assert.deepEqual([await reviewedIn(device), backlog.waiting], [["상대1"], []]);
});

test("a game that is deleted meanwhile gets no review, and a failed worker stops it until asked", async (t) => {
  const device = await openMine(t, quietGames(1), { reviewed: false });
  const backlog = Backlog.of(device);
  await backlog.turn(true);
  await until(() => jobsOf(device).length === 1);
  jobsOf(device)[0].fail();
  await settle();
  assert.deepEqual([backlog.state, jobsOf(device)], ["offline", []]);
  await backlog.turn(true);
  await until(() => jobsOf(device).length === 1);
  await moveToBin(
    device.library,
    backlog.waiting.map(({ id }) => id),
  );
  await finishOne(device);
  assert.equal((await device.bin())[0].review, undefined);
});

test("a game played here makes its cards, and an imported one none", async (t) => {
  const device = await openMine(t, [gameOfDay(1)], { reviewed: false });
  const id = await device.play(["start standard", ...SCHOLARS]);
  await device.library.change([id], (values) => {
    const record = values.get(id);
    values.set(id, { ...record, summary: { ...record.summary, kind: "computer", side: "black" } });
  });
  await Backlog.of(device).turn(true);
  await finishOne(device);
  await finishOne(device);
  assert.equal((await reviewedIn(device)).length, 2);
  assert.deepEqual(
    (await new Deck().cards()).map(({ move }) => move),
    ["g8f6"],
  );
});

test("a review of other moves is made again", async (t) => {
  const device = await openMine(t, quietGames(1));
  const [{ id, review }] = await device.games();
  await device.library.attach(id, { review: review.toReversed() });
  await Backlog.of(device).turn(true);
  await finishOne(device);
  assert.match((await device.library.get(id)).review[0], /^2;d2d4;/);
});

/** Each has the state that it leads to, and what begins it, which returns what ends it. */
const OBSTACLES = {
  "the network is missing": [
    "offline",
    (_, { worker }) => {
      worker.network = { isMissing: true, fetch: async () => {} };
      return () => Object.assign(worker.network, { isMissing: false });
    },
  ],
  "the model cannot be fetched": [
    "offline",
    (t, { worker }) => {
      const { mock } = t.mock.method(worker, "fetchHumanModel", async () => false);
      return () => mock.restore();
    },
  ],
  "storage is full": ["unstored", FAILURES.full],
};

for (const [name, [state, begin]] of Object.entries(OBSTACLES)) {
  test(`while ${name} no review is kept, and it then goes on by itself`, async (t) => {
    const device = await openMine(t, quietGames(1), { reviewed: false });
    const timers = t.mock.method(globalThis, "setTimeout");
    const backlog = Backlog.of(device);
    const end = begin(t, device);
    await backlog.turn(true);
    await until(() => jobsOf(device)[0]?.finish() ?? backlog.state === state);
    assert.deepEqual(await reviewedIn(device), []);
    end();
    timers.mock.calls.findLast(({ arguments: [, wait] }) => wait === RETRY).arguments[0]();
    await finishOne(device);
    assert.deepEqual(await reviewedIn(device), ["상대1"]);
  });
}

test("a review that the player has had made meanwhile is not replaced", async (t) => {
  const device = await openMine(t, quietGames(1), { reviewed: false });
  await Backlog.of(device).turn(true);
  await until(() => jobsOf(device).length === 1);
  const [{ id }] = await device.games();
  await device.review(id);
  const review = (await device.library.get(id)).review.map((saved) => `${saved};deep`);
  await device.library.attach(id, { review });
  await finishOne(device);
  assert.deepEqual((await device.library.get(id)).review, review);
});
