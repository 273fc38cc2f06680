import assert from "node:assert/strict";
import { test } from "node:test";
import { LESSONS } from "../../../web/services/lessons/lessons.js";
import { lessonProgress, markDone } from "../../../web/services/lessons/progress.js";
import { restoreSettings } from "../../../web/services/storage/settings.js";
import { openDevice } from "../storage/device.js";

const KEY = "malpan.settings";
const store = (lessons) => localStorage.setItem(KEY, JSON.stringify({ lessons }));
const stored = () => JSON.parse(localStorage.getItem(KEY)).lessons;
const done = () => lessonProgress().done.map(({ name }) => name);

test("a stored value that makes no sense is no progress", () => {
  for (const value of [null, 7, "rook", { rook: true }, [1, null, ["rook"], "castle"]]) {
    store(value);
    assert.deepEqual(lessonProgress(), { done: [], next: LESSONS[0] });
  }
});

test("progress is only added to: by this tab, another, a later release and a restore", async () => {
  const first = await openDevice();
  store(["pawn"]);
  const backup = await first.backUp();

  const second = await openDevice();
  markDone(LESSONS[0]);
  store(["bishop", "zugzwang"]);
  await second.import(backup);
  assert.deepEqual(done(), ["rook", "bishop", "pawn"]);
  for (const lessons of [[], null, "queen", [3]]) restoreSettings({ lessons });
  assert.deepEqual(stored(), ["bishop", "pawn", "rook", "zugzwang"]);
});
