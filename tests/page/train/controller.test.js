import assert from "node:assert/strict";
import { test } from "node:test";
import { TrainController } from "../../../web/screens/train/controller.js";
import { MINUTE } from "../../../web/services/base/time.js";
import { Deck } from "../../../web/services/cards/deck.js";
import { kindsOf } from "../../../web/services/cards/overview.js";
import { markDone, PATH } from "../../../web/services/lessons/lessons.js";
import { named, newHomework, solved, worked } from "../../../web/services/sets/homework.js";
import { keyOf } from "../../../web/services/sets/set.js";
import { HomeworkStore } from "../../../web/services/storage/homework.js";
import { openContext, settle } from "../context.js";
import { HANGS, MISSES_MATE, stopTime } from "../practice/mistakes.js";

test("the hub follows the cards and the lessons, and advises what to do first", async (t) => {
  stopTime(t);
  const context = await openContext();
  const train = await context.visit(new TrainController(context), "#/train");
  const deck = new Deck();
  const after = async (step) => {
    await step;
    await settle();
    return `${train.deck?.due} due: ${train.advice}`;
  };
  assert.equal(await after(), "0 due: learn");
  assert.equal(await after(deck.add([HANGS])), "1 due: practice");
  assert.equal(await after(deck.grade(HANGS, "failed")), "0 due: puzzles");
  assert.equal(await after(markDone(PATH[0])), "0 due: learn");
  assert.equal(await after(PATH.forEach(markDone)), "0 due: puzzles");
  assert.equal(await after(t.mock.timers.tick(10 * MINUTE)), "1 due: practice");
  assert.deepEqual(train.order, [
    "today",
    "learn",
    "puzzles",
    "practice",
    "repertoire",
    "endgames",
    "sets",
  ]);
  train.leave();
  await after(deck.add([MISSES_MATE]));
  assert.equal(train.deck, null);
});

test("the commonest kind of mistake comes first, and one of a later release is Other", async () => {
  await openContext();
  assert.deepEqual(kindsOf([MISSES_MATE, HANGS, { kind: "new", motif: "constructor" }, HANGS]), [
    ["Leaving a piece to be taken", 2],
    ["Missing mate", 1],
    ["Other", 1],
  ]);
});

test("homework comes first until it is finished or handed in", async () => {
  const context = await openContext();
  const train = new TrainController(context);
  const fen = "7k/8/6K1/8/8/8/8/R7 w - - 0 1";
  const exercise = {
    rules: "standard",
    fen,
    goal: "solution",
    prompt: "",
    solution: ["a1a8"],
    alternatives: [],
  };
  const given = newHomework({ id: "week0001", title: "Week 1", exercises: [exercise] });
  const firstWith = async (homework) => {
    await HomeworkStore.shared.change([given.id], () => homework);
    await context.visit(train, "#/train");
    await settle();
    const found = [train.order[0], train.homework?.id];
    train.leave();
    await HomeworkStore.shared.erase([given.id]);
    return found;
  };
  assert.deepEqual(await firstWith(given), ["sets", "week0001"]);
  for (const edit of [
    worked(given.attempt, keyOf(exercise), solved),
    named(given.attempt, "Mina"),
  ]) {
    assert.deepEqual(await firstWith(edit(given)), ["today", undefined]);
  }
});
