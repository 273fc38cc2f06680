import assert from "node:assert/strict";
import { test } from "node:test";
import { PracticeController } from "../../../web/screens/practice/controller.js";
import { PuzzlesController } from "../../../web/screens/puzzles/controller.js";
import { MINUTE } from "../../../web/services/base/time.js";
import { Deck } from "../../../web/services/cards/deck.js";
import { markDone } from "../../../web/services/lessons/lessons.js";
import { PuzzleCollection } from "../../../web/services/puzzles/collection.js";
import { wordsOf } from "../../../web/services/review/saying.js";
import { openContext, settle } from "../context.js";
import { playSolution, tryMove } from "../exercise/support.js";
import { stopTime } from "../practice/mistakes.js";
import { BANDS, fixChoice, until, wrongMoveIn } from "./support.js";

const FORK = BANDS[3].find(({ themes }) => themes.join() === "fork");

async function open(t, address, storage) {
  if (!storage) stopTime(t);
  fixChoice(t);
  const context = await openContext(storage);
  const puzzles = await context.visit(new PuzzlesController(context), address);
  await until(() => puzzles.exercise || puzzles.delay !== "loading");
  return {
    context,
    puzzles,
    said: () => wordsOf(puzzles.saying()),
    solve: () => playSolution(t, context, puzzles.exercise, puzzles.puzzle.solution),
    fail: () => tryMove(context, puzzles.exercise, wrongMoveIn(context.malpan, puzzles.puzzle)),
  };
}

test("a puzzle that is solved raises the rating, and is explained", async (t) => {
  const { context, puzzles, said, solve } = await open(t, `#/puzzles/${FORK.id}`);
  assert.match(context.ui.announced.at(-1), /^(White|Black) .*\. Find the best move for/);
  await solve();
  assert.match(said(), /^Solved! \+2\d\d\. The idea is .* forks .*rated 10\d\d\. Themes: Fork\.$/);
  assert.ok(context.ui.announced.at(-1).endsWith(said()));
  await puzzles.next();
  assert.ok(Math.abs(puzzles.puzzle.rating - puzzles.progress.rating.of()) < 30);
  assert.deepEqual(
    [context.address, await new Deck().cards()],
    [`#/puzzles/${puzzles.puzzle.id}`, []],
  );
});

test("a wrong try lowers it once, even after a reload, and the puzzle returns as a card", async (t) => {
  const { context, puzzles, said, fail } = await open(t, `#/puzzles/${FORK.id}`);
  await fail();
  assert.match(said(), /^That is not it\. −2\d\d\. \w/);
  await settle();
  const reloaded = await open(t, context.address, context.storage);
  assert.match(reloaded.said(), /not rated/);
  await reloaded.solve();
  assert.equal(reloaded.puzzles.progress.rating.of(), puzzles.progress.rating.of());

  const practice = await reloaded.context.visit(
    new PracticeController(reloaded.context),
    "#/practice",
  );
  assert.equal(practice.rest, "done");
  t.mock.timers.tick(10 * MINUTE);
  await settle();
  await playSolution(t, reloaded.context, practice.exercise, puzzles.puzzle.solution);
  assert.match(wordsOf(practice.saying()), /^Solved!.*due again in 2 days/);
});

test("a hint names the theme and halves the score, and Answer is a failure", async (t) => {
  const { puzzles, said, solve } = await open(t, `#/puzzles/${FORK.id}`);
  puzzles.exercise.hint();
  assert.match(said(), /It is about: Fork\./);
  await solve();
  assert.ok(Math.abs(puzzles.change) < 40);
  await puzzles.next();
  puzzles.exercise.showAnswer();
  assert.ok(puzzles.change < -100);
});

test("a theme is kept to, and no puzzle comes twice, until none is left", async (t) => {
  const { context, puzzles } = await open(t, "#/puzzles?theme=xRayAttack");
  const seen = [];
  while (puzzles.puzzle) {
    assert.ok(puzzles.puzzle.themes.includes("xRayAttack"));
    assert.match(context.address, /\?theme=xRayAttack$/);
    seen.push(puzzles.puzzle.id);
    await puzzles.next();
  }
  const all = BANDS.flat().filter(({ themes }) => themes.includes("xRayAttack"));
  assert.deepEqual(seen.sort(), all.map(({ id }) => id).sort());
  assert.deepEqual([puzzles.delay, puzzles.progress.rating.overall.count], ["exhausted", 0]);
});

test("coming back finds the puzzle as it was, and an unknown one gives way", async (t) => {
  const { context, puzzles, solve } = await open(t, "#/puzzles");
  const { address } = context;
  await solve();
  puzzles.leave();
  await context.visit(puzzles, address);
  assert.equal(puzzles.exercise.stage, "solved");
  await context.visit(puzzles, "#/puzzles/nosuch");
  await until(() => context.ui.notice);
  assert.match(context.ui.notice.text, /no such puzzle/);
  assert.equal(puzzles.exercise.stage, "asking");
});

test("once a band has failed, the others are asked for together and not waited for in turn", async (t) => {
  const collection = new PuzzleCollection();
  let [asked, askedBySecond, failed] = [0, 0, 0];
  t.mock.method(AbortSignal, "timeout", () => void asked++);
  t.mock.method(JSON, "parse", () => {
    if (++failed === 2) askedBySecond = asked;
    throw new SyntaxError("Not a band");
  });
  assert.equal(await collection.find("nosuch", 900), "offline");
  assert.equal(askedBySecond, BANDS.length);
});

test("if the puzzles cannot be fetched it says so, and fetches them again", async (t) => {
  PuzzleCollection.shared = new PuzzleCollection();
  const decode = t.mock.method(TextDecoder.prototype, "decode", () => "<html>");
  assert.equal(await PuzzleCollection.shared.next({ rating: 900, isSeen: () => false }), "offline");
  decode.mock.restore();
  const next = t.mock.method(PuzzleCollection.shared, "next", async () => "offline");
  const { puzzles } = await open(t, "#/puzzles");
  assert.equal(puzzles.delay, "offline");
  next.mock.restore();
  await puzzles.retry();
  assert.equal(puzzles.exercise.stage, "asking");
});

test("a beginner starts with the easiest puzzles, explained in plain words", async (t) => {
  const { puzzles, said, solve } = await open(t, "#/puzzles");
  markDone("rook");
  await puzzles.next();
  const first = puzzles.puzzle.rating;
  await solve();
  assert.doesNotMatch(said(), /[a-h][1-8]|[+−]\d/);
  await puzzles.next();
  const second = puzzles.puzzle.rating;
  assert.ok(first < 450 && first < second && second < 600, `${first} ${second}`);
});
