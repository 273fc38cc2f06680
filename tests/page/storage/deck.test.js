import assert from "node:assert/strict";
import { test } from "node:test";
import { exercises, openDevice } from "./device.js";

const [MINUTE, DAY] = [60_000, 86_400_000];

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
