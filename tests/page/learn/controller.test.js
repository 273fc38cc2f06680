import assert from "node:assert/strict";
import { test } from "node:test";
import { LINGER } from "../../../web/components/exercise/controller.js";
import { LearnController } from "../../../web/screens/learn/controller.js";
import { isDone, lessonsOf, starsOfStage } from "../../../web/services/lessons/lessons.js";
import { saveSetting, setting } from "../../../web/services/storage/settings.js";
import { openContext, settle } from "../context.js";
import { hintedMove, playSolution, tryMove } from "../exercise/support.js";
import { stopTime } from "../practice/mistakes.js";

async function open(t, address) {
  stopTime(t);
  const context = await openContext();
  const learn = await context.visit(new LearnController(context), address);
  const play = async (moves) => {
    for (const move of moves.split(" ")) await tryMove(context, learn.exercise, move);
  };
  const shown = () => JSON.stringify([learn.saying(), context.ui.notice?.text]);
  return { context, learn, ui: context.ui, play, shown };
}

test("a lesson shows no square's name, and a screen reader is told them", async (t) => {
  const { learn, ui, play, shown } = await open(t, "#/learn/rook");
  assert.equal(
    ui.announced[0],
    "The rook. This is a rook. Move it to the star. White: rook e2. Black: no pieces. Stars: e7.",
  );
  assert.match(shown(), /Press the rook, and then press the star/);
  assert.deepEqual(learn.exercise.board().stars, ["e7"]);
  await play("e2f3");
  assert.equal(ui.notice.text, "A rook goes only in straight lines.");
  await learn.exercise.hint();
  assert.match(shown(), /Follow the arrow/);
  assert.equal(ui.announced.at(-1), "Move from e2 to e7.");
});

test("a wrong move gets the coach's plain reason, and the task again", async (t) => {
  const { learn, play, shown } = await open(t, "#/learn/capture");
  learn.goTo(3);
  await play("d4b4");
  assert.match(shown(), /Your rook can be taken by the pawn\..*so take the knight/);
  assert.doesNotMatch(shown(), /[a-h][1-8]/);
  learn.goTo(3);
  await play("g1h1");
  assert.match(shown(), /not the move asked for/);
});

test("stars fall with slips and extra moves, and the best are kept", async (t) => {
  const { learn, play } = await open(t, "#/learn/rook");
  const starsAfter = async (moves) => {
    learn.goTo(0);
    await play(moves);
    return [learn.stars, learn.progress.best("lesson/rook/1")];
  };
  assert.deepEqual(await starsAfter("e2e3 e3e4 e4e5 e5e7"), [1, 1]);
  assert.deepEqual(await starsAfter("e2e7"), [3, 3]);
  assert.deepEqual(await starsAfter("e2e3 e3e7"), [2, 3]);
});

test("a pawn that passes its star is taken back", async (t) => {
  const { learn, play, shown } = await open(t, "#/learn/pawn");
  learn.goTo(3);
  await play("d2d4");
  assert.match(shown(), /cannot reach every star/);
  t.mock.timers.tick(LINGER);
  await play("d2d3 d3d4 d4d5");
  assert.equal(learn.stars, 2);
});

test("a stage is done when all its lessons are, and goes on where it was left", async (t) => {
  const { context, learn, shown } = await open(t, "#/learn/stalemate");
  const solve = (on) =>
    playSolution(t, context, on.exercise, [lessonsOf("stalemate")[on.place].solution]);
  for (const place of [0, 2, 3]) {
    learn.goTo(place);
    await solve(learn);
  }
  assert.match(shown(), /go back to what you skipped/);
  assert.equal(isDone("stalemate"), false);

  const later = await openContext(context.storage);
  const again = await later.visit(new LearnController(later), "#/learn/stalemate");
  assert.equal(again.place, 1);
  await solve(again);
  assert.deepEqual([isDone("stalemate"), starsOfStage(again.progress, "stalemate")], [true, 3]);
});

test("a small game is played against a reply, and a loss earns no star", async (t) => {
  const { context, learn } = await open(t, "#/learn/kingCapture");
  learn.goTo(1);
  const { exercise } = learn;
  await tryMove(context, exercise, await hintedMove(context, exercise));
  t.mock.timers.tick(1000);
  assert.equal(exercise.board().lastMove.side, "black");
  // The king walks up the board until it is taken.
  while (!exercise.isOver) {
    const { pieces, legalMoves } = exercise.board();
    const isKings = (move) => pieces[move.slice(0, 2)].kind === "king";
    const steps = legalMoves.filter((move) => pieces[move.slice(2)]?.kind !== "king");
    const [move] = steps.filter(isKings).sort((a, b) => b[3] - a[3]);
    await tryMove(context, exercise, move ?? steps[0]);
    t.mock.timers.tick(1000);
  }
  assert.deepEqual([exercise.stage, learn.stars], ["lost", 0]);
  assert.match(learn.saying().heading, /^Black wins this one/);
});

test("#/learn is the first stage not yet done, as is one that does not exist", async (t) => {
  const { context, learn, ui } = await open(t, "#/learn/queen");
  saveSetting("lessons", ["rook"]);
  await context.visit(learn, "#/learn");
  assert.deepEqual([context.address, ui.notice], ["#/learn/bishop", null]);
  await context.visit(learn, "#/learn/constructor");
  assert.deepEqual(
    [context.address, ui.notice.text],
    ["#/learn/bishop", "There is no such lesson."],
  );
});

test("the path ends in a game with the weakest character, with the coach on", async (t) => {
  const { context, learn } = await open(t, "#/learn/opening");
  saveSetting("coach", false);
  learn.goTo(learn.count - 1);
  learn.next();
  await context.visit(learn, context.address);
  assert.deepEqual([context.address, setting("coach")], ["#/play?new&vs=pip", null]);
});

test("without the coach it says so, and can be tried again", async (t) => {
  const { context, learn } = await open(t, "#/learn/rook");
  const load = t.mock.method(context.coach, "load", () => Promise.reject(new Error("offline")));
  await context.visit(learn, "#/learn/king");
  assert.deepEqual([learn.isOffline, learn.exercise], [true, null]);
  load.mock.restore();
  learn.open(learn.stage);
  await settle();
  assert.deepEqual(learn.exercise.board().stars, ["e4"]);
});

test("a screen reader hears the stars, and how the stage stands after its last lesson", async (t) => {
  const { context, learn, ui } = await open(t, "#/learn/stalemate");
  learn.goTo(learn.count - 1);
  await playSolution(t, context, learn.exercise, [lessonsOf("stalemate").at(-1).solution]);
  assert.match(ui.announced.at(-1), /Well done! 3 stars of 3\. .*go back to what you skipped\.$/);
});
