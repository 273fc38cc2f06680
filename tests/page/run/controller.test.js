import assert from "node:assert/strict";
import { test } from "node:test";
import { GAP, RunController } from "../../../web/screens/run/controller.js";
import { Deck } from "../../../web/services/cards/deck.js";
import { PuzzleCollection } from "../../../web/services/puzzles/collection.js";
import { openContext, settle } from "../context.js";
import { playSolution, tryMove } from "../exercise/support.js";
import { stopTime } from "../practice/mistakes.js";
import { fixChoice, until, wrongMoveIn } from "../puzzles/support.js";

async function open(t, name) {
  stopTime(t);
  fixChoice(t);
  const context = await openContext();
  const run = await context.visit(new RunController(context), `#/run/${name}`);
  await run.start();
  const answer = async (isRight) => {
    const { exercise, puzzle } = run;
    if (isRight) await playSolution(t, context, exercise, puzzle.solution);
    else await tryMove(context, exercise, wrongMoveIn(context.malpan, puzzle));
    t.mock.timers.tick(2 * GAP);
    await until(() => run.exercise !== exercise || run.missesLeft === 0);
    await settle();
  };
  return { context, run, answer };
}

test("a streak gets harder, ends at a miss with its reason on show, and is not rated", async (t) => {
  const { context, run, answer } = await open(t, "streak");
  for (const isRight of [true, true, true, false]) await answer(isRight);
  const ratings = run.tried.map(({ puzzle }) => puzzle.rating);
  assert.ok(ratings[3] - ratings[0] > 100);
  assert.deepEqual([run.exercise.stage, run.state], ["wrong", "running"]);
  run.finish();
  assert.match(context.ui.announced.at(-1), /^3 solved\. .*best/);
  assert.deepEqual([run.score, run.progress.best("run/streak")], [3, 3]);
  assert.deepEqual([run.progress.rating.overall.count, (await new Deck().cards()).length], [0, 1]);

  await run.start();
  await answer(true);
  run.leave();
  assert.deepEqual([run.state, run.former, run.progress.best("run/streak")], ["over", 3, 3]);
});

test("three minutes go by the clock, and allow two misses", async (t) => {
  const { context, run, answer } = await open(t, "timed");
  assert.equal(run.secondsLeft, 180);
  for (const isRight of [false, true, false]) await answer(isRight);
  assert.deepEqual([run.score, run.missesLeft, run.state], [1, 1, "running"]);
  // As in a hidden tab, whose timers have not run.
  t.mock.timers.setTime(Date.now() + 180_000);
  await playSolution(t, context, run.exercise, run.puzzle.solution.slice(0, 1));
  t.mock.timers.tick(1000);
  assert.deepEqual([run.state, run.score, run.progress.best("run/timed")], ["over", 1, 1]);
  assert.equal(context.ui.announced.at(-1), "1 solved. That is your best so far!");
});

test("a run whose next puzzle cannot be fetched ends, says why, and keeps its score", async (t) => {
  const { context, run, answer } = await open(t, "streak");
  t.mock.method(PuzzleCollection.shared, "next", async () => "offline");
  await answer(true);
  assert.deepEqual([run.state, run.progress.best("run/streak")], ["over", 1]);
  assert.match(context.ui.notice.text, /Check your connection/);
});
