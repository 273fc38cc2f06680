import assert from "node:assert/strict";
import { test } from "node:test";
import { ExerciseController, LINGER } from "../../../web/components/exercise/controller.js";
import { openContext } from "../context.js";

const FEN = "r5k1/8/8/8/8/8/5PPP/6K1 b - - 0 1";
const judge = ({ uci }) => ({ verdict: uci === "a8a1" ? "solved" : "wrong", reason: null });
const words = {
  asking: () => ({ heading: "Mate.", texts: ["In one."] }),
  idea: () => "The back rank.",
  wrong: ({ move }) => ({ heading: `Not ${move.san}.` }),
  solved: ({ move }) => ({ heading: `${move.san} it is.` }),
  shown: () => ({ heading: "See." }),
};

async function begin(t, changes) {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const context = await openContext();
  const hints = ["idea", "piece", "move"];
  const task = { rules: "standard", fen: FEN, answer: ["a8a1"], hints, judge, words, ...changes };
  const heard = [];
  const events = { onGraded: (grade) => heard.push(grade), onSolved: () => heard.push("over") };
  return { exercise: new ExerciseController(context, task, events), ui: context.ui, heard };
}

test("the right move is marked, sounded and spoken, and ends it", async (t) => {
  const { exercise, ui, heard } = await begin(t);
  assert.equal(exercise.board().bottom, "black");
  await exercise.attempt("a8a1");
  await exercise.attempt("a8a2");
  exercise.showAnswer();
  exercise.hint();
  const { active, badge } = exercise.board();
  assert.deepEqual([active, badge.square, badge.judgement], [false, "a1", "right"]);
  assert.deepEqual(heard, ["solved", "over"]);
  assert.deepEqual(ui.sounds, ["check", "start"]);
  assert.match(ui.announced.join("|"), /^Black rook from a8 to a1[^|]* Ra1# it is\.$/);
});

test("a wrong move lingers and is taken back, and only the first try is graded", async (t) => {
  const { exercise, ui, heard } = await begin(t);
  await exercise.attempt("a8a2");
  assert.deepEqual([exercise.board().active, exercise.board().badge.square], [false, "a2"]);
  assert.deepEqual(ui.sounds, ["move", "refusal"]);
  t.mock.timers.tick(LINGER);
  assert.deepEqual([exercise.board().fen, exercise.board().active], [FEN, true]);
  assert.equal(exercise.saying().heading, "Not Ra2.");
  await exercise.attempt("a8a1");
  assert.deepEqual(heard, ["failed", "over"]);
});

test("an illegal move is explained, and is no try", async (t) => {
  const { exercise, ui, heard } = await begin(t);
  await exercise.attempt("a8b1");
  assert.match(ui.notice.text, /cannot/);
  await exercise.attempt("a8a1");
  assert.deepEqual([ui.notice, heard], [null, ["solved", "over"]]);
});

test("hints come in steps, and lower the grade", async (t) => {
  const { exercise, ui, heard } = await begin(t);
  const marks = [1, 2, 3, 4].map(() => {
    exercise.hint();
    return exercise.board().hint;
  });
  const whole = { from: "a8", to: "a1" };
  assert.deepEqual(marks, [null, { from: "a8", to: null }, whole, whole]);
  const texts = ["The back rank.", "Move the rook on a8.", "Move from a8 to a1."];
  assert.deepEqual([exercise.saying().texts, ui.announced], [texts, texts]);
  assert.equal(exercise.hasHint, false);
  await exercise.attempt("a8a1");
  assert.deepEqual(heard, ["helped", "over"]);
});

test("a hint takes a wrong move back at once, and its timer spares the next try", async (t) => {
  const { exercise } = await begin(t);
  await exercise.attempt("a8a2");
  exercise.hint();
  await exercise.attempt("a8a1");
  t.mock.timers.tick(LINGER);
  assert.equal(exercise.board().lastMove.to, "a1");
});

test("the answer is played on the board, and outlasts a verdict that comes late", async (t) => {
  let late;
  const slowly = (move, signal) =>
    new Promise((resolve) => {
      late = { signal, give: () => resolve(judge(move)) };
    });
  const { exercise, heard } = await begin(t, { judge: slowly });
  const trying = exercise.attempt("a8a1");
  assert.equal(exercise.saying().heading, "Checking your move…");
  exercise.showAnswer();
  late.give();
  await trying;
  assert.deepEqual([late.signal.aborted, exercise.stage, heard], [true, "shown", ["failed"]]);
  assert.equal(exercise.board().fen, FEN);
  t.mock.timers.tick(1000);
  assert.equal(exercise.board().lastMove.to, "a1");
});

test("a move that cannot be judged is given back, and is no try", async (t) => {
  const { exercise, ui, heard } = await begin(t, { judge: async () => null });
  await exercise.attempt("a8a2");
  assert.match(ui.notice.text, /could not be started/);
  assert.deepEqual([exercise.board().fen, exercise.stage, heard], [FEN, "asking", []]);
});

test("Down goes to the end of the answer and Up to its start, as in a game", async (t) => {
  const { exercise } = await begin(t);
  exercise.showAnswer();
  exercise.line.browse("below");
  assert.equal(exercise.line.atEnd, true);
  exercise.line.browse("above");
  assert.equal(exercise.line.atStart, true);
});

test("once closed, it plays no more of its line", async (t) => {
  const { exercise, ui } = await begin(t);
  exercise.showAnswer();
  exercise.close();
  t.mock.timers.tick(5000);
  assert.deepEqual(ui.sounds, []);
});
