// A file of its own, since a stage that is done stays done for as long as the process.

import assert from "node:assert/strict";
import { test } from "node:test";
import { TrainController } from "../../../web/screens/train/controller.js";
import { Deck } from "../../../web/services/cards/deck.js";
import { markDone, nextStage, PATH } from "../../../web/services/lessons/lessons.js";
import { openContext, settle } from "../context.js";
import { HANGS } from "../practice/mistakes.js";

test("the lessons come before Today and the cards, until a beginner knows the rules", async () => {
  const context = await openContext();
  const train = new TrainController(context);
  const firstTwo = async () => {
    train.leave();
    await context.visit(train, "#/train");
    await settle();
    return train.order.slice(0, 2);
  };
  await new Deck().add([HANGS]);
  markDone("rook");
  assert.deepEqual(await firstTwo(), ["learn", "today"]);
  markDone("mate");
  assert.deepEqual(await firstTwo(), ["learn", "today"]);
  markDone("stalemate");
  assert.deepEqual(await firstTwo(), ["today", "practice"]);
  train.leave();
});

test("a game that was passed over waits until the other stages are done", async () => {
  await openContext();
  PATH.slice(0, PATH.indexOf("pawnRace")).forEach(markDone);
  assert.equal(nextStage(), "pawnRace");
  markDone("capture");
  assert.equal(nextStage(), "defend");
  PATH.filter((stage) => stage !== "pawnRace").forEach(markDone);
  assert.equal(nextStage(), "pawnRace");
});
