import assert from "node:assert/strict";
import { test } from "node:test";
import { isDone, markDone, nextStage, STAGE_NAMES } from "../../../web/services/lessons/lessons.js";
import { restoreSettings } from "../../../web/services/storage/settings.js";
import { openDevice } from "../storage/device.js";

const KEY = "malpan.settings";
const store = (lessons) => localStorage.setItem(KEY, JSON.stringify({ lessons }));
const stored = () => JSON.parse(localStorage.getItem(KEY)).lessons;
const done = () => STAGE_NAMES.filter(isDone);

test("a stored value that makes no sense is no progress", () => {
  for (const value of [null, 7, "rook", { rook: true }, [1, null, ["rook"], "castle"]]) {
    store(value);
    assert.deepEqual([done(), nextStage()], [[], "rook"]);
  }
});

test("progress is only added to: by this tab, another, a later release and a restore", async () => {
  const first = await openDevice();
  store(["pawn"]);
  const backup = await first.backUp();

  const second = await openDevice();
  markDone("rook");
  store(["bishop", "zugzwang"]);
  await second.import(backup);
  assert.deepEqual(done(), ["rook", "bishop", "pawn"]);
  for (const lessons of [[], null, "queen", [3]]) restoreSettings({ lessons });
  assert.deepEqual(stored(), ["bishop", "pawn", "rook", "zugzwang"]);
});

test("each lesson that an earlier release has stored as done is a stage that is done", async () => {
  await openDevice();
  const names =
    "rook bishop queen knight king pawn pawnTakes promotion check mate stalemate castling enPassant notation kingCapture chess960";
  store(names.split(" "));
  assert.deepEqual(done().sort(), names.split(" ").sort());
  assert.equal(nextStage(), "pawnRace");
});
