import assert from "node:assert/strict";
import { test } from "node:test";
import { replay } from "../referee/board.js";
import { checkSilentOn } from "../referee/defence.js";
import { checkReason } from "../referee/reason.js";
import { sample } from "../sample.js";
import { RATES, shareOf } from "./coach-support.js";
import { lichessPuzzles, likeliestWrongTry } from "./lichess-puzzles.js";

// The reasons were tuned on other rows.
const heldOut = lichessPuzzles((place) => place % 270 === 134).slice(0, 500);
const tries = sample(heldOut, 25).flatMap(likeliestWrongTry);

test("no reason for a wrong try is untrue, or gives the solution away", (context) => {
  const faults = [];
  const counts = {};
  for (const tried of tries.filter(({ reason }) => reason)) {
    const { fen, solution, reason } = tried;
    const history = replay(fen, []);
    counts[reason.kind] = (counts[reason.kind] ?? 0) + 1;
    try {
      checkReason(history, tried);
      checkSilentOn(history[0], tried, solution[0]);
    } catch ({ message }) {
      faults.push(`${message.split("\n")[0]}: ${fen} ${solution} ${reason.text}`);
    }
  }
  context.diagnostic(`reasons: ${JSON.stringify(counts)}`);
  assert.deepEqual(faults, []);
  assert.ok(counts["allows-defence"] > 0);
});

test(
  "the likeliest wrong try is told what it loses, or how the opponent escapes",
  RATES,
  (context) => {
    shareOf(context, "called good", tries, ({ verdict }) => verdict === "good");
    assert.ok(shareOf(context, "with a reason", tries, ({ reason }) => reason) >= 85);
    const saysWhat = ({ reason }) => reason && !reason.text.includes("time for");
    assert.ok(shareOf(context, "that says what the reply does", tries, saysWhat) >= 85);
  },
);
