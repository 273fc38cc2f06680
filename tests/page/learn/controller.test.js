import assert from "node:assert/strict";
import { test } from "node:test";
import { LearnController } from "../../../web/screens/learn/controller.js";
import { lessonTask } from "../../../web/screens/learn/task.js";
import { moveOf } from "../../../web/services/games/line.js";
import { LESSONS } from "../../../web/services/lessons/lessons.js";
import { lessonProgress } from "../../../web/services/lessons/progress.js";
import { malpan } from "../../lib/support.js";
import { openContext } from "../context.js";

async function open(t, address) {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const context = await openContext();
  const learn = await context.visit(new LearnController(context), address);
  return { context, learn, ui: context.ui };
}

const isDone = (name) => lessonProgress().done.some((lesson) => lesson.name === name);

test("a lesson is read out, and is done only when the player makes its move", async (t) => {
  const { learn, ui } = await open(t, "#/learn/rook");
  assert.match(ui.announced[0], /^The rook\. The rook goes any distance.* Take the pawn on d6\.$/);
  await learn.exercise.attempt("d3d8");
  assert.match(ui.notice.text, /the pawn on d6 is in the way/);
  await learn.exercise.attempt("d3h3");
  assert.match(ui.announced.at(-1), /not the move asked for.*Take the pawn on d6/);
  learn.exercise.hint();
  assert.deepEqual(learn.exercise.board().hint, { from: "d3", to: "d6" });
  learn.exercise.showAnswer();
  assert.equal(isDone("rook"), false);
  learn.again();
  await learn.exercise.attempt("d3d6");
  assert.equal(isDone("rook"), true);
});

test("#/learn is the first lesson not yet done, as is one that does not exist", async (t) => {
  const { context, learn, ui } = await open(t, "#/learn/queen");
  await learn.exercise.attempt("d3b5");
  await context.visit(learn, "#/learn");
  assert.deepEqual([context.address, ui.notice], ["#/learn/bishop", null]);
  await context.visit(learn, "#/learn/constructor");
  assert.deepEqual(
    [context.address, ui.notice.text],
    ["#/learn/bishop", "There is no such lesson."],
  );
});

test("entering the same lesson again changes nothing, and Next twice goes one on", async (t) => {
  const { context, learn } = await open(t, "#/learn/king");
  await learn.exercise.attempt("d4d5");
  await context.visit(learn, "#/learn/king");
  assert.equal(learn.exercise.stage, "solved");
  learn.next();
  learn.next();
  assert.equal(context.address, "#/learn/pawn");
  learn.back();
  assert.equal(context.address, "#/learn/knight");
});

test("a stalemate is called one", async (t) => {
  const { learn, ui } = await open(t, "#/learn/stalemate");
  await learn.exercise.attempt("g5g6");
  assert.equal(learn.exercise.stage, "wrong");
  assert.match(ui.announced.at(-1), /Try again\..*stalemate.*Avoid stalemate/i);
});

test("any mate counts where one is asked for, any escape from check, and any promotion", () => {
  const verdicts = (name, moves, changes) => {
    const lesson = { ...LESSONS.find((each) => each.name === name), ...changes };
    const task = lessonTask(malpan, lesson, { isLast: false });
    return moves.map((move) => task.judge(moveOf(malpan, task, move)).verdict).join();
  };
  const fen = "6k1/5ppp/8/8/8/8/8/RR2K3 w - -";
  assert.equal(verdicts("mate", ["a1a8", "b1b8", "a1a7"], { fen }), "solved,solved,wrong");
  assert.equal(verdicts("check", ["f1e2", "e1d1"]), "solved,solved");
  assert.equal(verdicts("promotion", ["b7b8n", "a1a2"]), "solved,wrong");
});

test("every lesson is solved in turn, and the last leads to a game", async (t) => {
  const { context, learn, ui } = await open(t, "#/learn/rook");
  for (const { name, fen, move, goal } of LESSONS) {
    assert.equal(context.address, `#/learn/${name}`);
    await context.visit(learn, context.address);
    assert.equal(learn.exercise.board().fen, `${fen} 0 1`);
    await learn.exercise.attempt(move);
    assert.match(ui.announced.at(-1), goal === "win" ? /Well done.*White wins/ : /Well done/);
    learn.next();
  }
  assert.equal(context.address, "#/play?new&vs=pip");
  await context.visit(learn, "#/learn");
  assert.deepEqual([lessonProgress().done.length, context.address], [16, "#/learn/rook"]);
});
