import assert from "node:assert/strict";
import { test } from "node:test";
import { DAY, MINUTE } from "../../../web/services/base/time.js";
import { Deck } from "../../../web/services/cards/deck.js";
import { watchCards } from "../../../web/services/cards/due.js";
import { exercises, openDevice, settle } from "./device.js";

/** How long the card rests after each showing, when it is shown as soon as it is due. */
async function restsAfter(t, showings) {
  t.mock.timers.enable({ apis: ["Date"], now: Date.UTC(2026, 0, 1) });
  const { deck } = await openDevice();
  const [exercise] = exercises(1);
  await deck.add([exercise]);
  const rests = [];
  for (const showing of showings) {
    const [{ schedule }] = await deck.grade(exercise, showing);
    rests.push(schedule.due - Date.now());
    t.mock.timers.tick(rests.at(-1));
  }
  return rests;
}

test("a card that is solved with a hint rests for a day at least, and longer each time", async (t) => {
  const rests = await restsAfter(t, Array(4).fill("helped"));
  assert.equal(rests[0], DAY);
  assert.ok(
    rests.every((rest, at) => at === 0 || rest > rests[at - 1]),
    String(rests),
  );
});

test("only a failed card comes back in minutes, whether it is new or was known", async (t) => {
  const rests = await restsAfter(t, ["failed", "helped", "solved", "failed", "failed", "helped"]);
  const kinds = rests.map((rest) => (rest >= DAY ? "days" : rest / MINUTE));
  assert.deepEqual(kinds, [10, "days", "days", 10, 10, "days"]);
});

test("a deck hears of every other deck's changes, until it is stopped", async () => {
  const { deck } = await openDevice();
  let heard = 0;
  const stop = new Deck().store.listen(() => heard++);
  await deck.add(exercises(1));
  stop();
  await deck.add(exercises(2));
  assert.equal(heard, 1);
  assert.deepEqual(await (await openDevice()).deck.cards(), []);
});

test("a watcher hears of changes, of each minute, and of a card that falls due", async (t) => {
  t.mock.timers.enable({ apis: ["Date", "setTimeout"], now: Date.UTC(2026, 0, 1) });
  const { deck } = await openDevice();
  const [first, second] = exercises(2);
  const reports = [];
  const stop = watchCards(({ total, due }) => reports.push(`${due} of ${total}`));
  const pass = (minutes) => {
    for (let minute = 0; minute < minutes; minute++) t.mock.timers.tick(MINUTE);
  };
  for (const step of [
    () => {},
    () => deck.add([first, second]),
    () => deck.grade(first, "failed"),
    () => pass(2),
    () => deck.setDiscarded(second, true),
    () => pass(8),
    () => deck.grade(first, "failed"),
    stop,
    () => pass(60),
    () => deck.setDiscarded(second, false),
  ]) {
    await step();
    await settle();
  }
  const waiting = [...Array(3).fill("1 of 2"), ...Array(8).fill("0 of 1")];
  assert.deepEqual(reports, ["0 of 0", "2 of 2", ...waiting, "1 of 1", "0 of 1"]);
});
