import assert from "node:assert/strict";
import { test } from "node:test";
import { ExerciseController, LINGER, PAUSE } from "../../../web/components/exercise/controller.js";
import { openContext, settle } from "../context.js";
import { tryMove } from "./support.js";

const FEN = "r5k1/8/8/8/8/8/5PPP/6K1 b - - 0 1";
const FORK = { fen: "r3k3/5ppp/8/1N6/8/7P/5PP1/6K1 w - - 0 1", solution: ["Nc7+", "Kd7", "Nxa8"] };
const words = {
  asking: (done) => ({ heading: done ? "Go on." : "Mate.", texts: ["In one."] }),
  idea: () => "The back rank.",
  wrong: ({ move }) => ({ heading: `Not ${move.san}.` }),
  solved: ({ move }) => ({ heading: `${move.san} it is.` }),
  shown: () => ({ heading: "See." }),
};

async function begin(t, changes) {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const context = await openContext();
  const hints = ["idea", "piece", "move"];
  const mate = { fen: FEN, solution: ["a8a1"], goal: "exact" };
  const task = { exercise: mate, hints, words, ...changes };
  const heard = [];
  const events = { onGraded: (grade) => heard.push(grade), onSolved: () => heard.push("over") };
  const exercise = new ExerciseController(context, await context.coach.load(), task, events);
  const play = (move) => tryMove(context, exercise, move);
  return { exercise, context, ui: context.ui, heard, play };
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
  const { exercise, ui, heard, play } = await begin(t);
  await play("a8a2");
  assert.deepEqual([exercise.board().active, exercise.board().badge.square], [false, "a2"]);
  assert.deepEqual(ui.sounds, ["move", "refusal"]);
  t.mock.timers.tick(LINGER);
  assert.deepEqual([exercise.board().fen, exercise.board().active], [FEN, true]);
  assert.equal(exercise.saying().heading, "Not Ra2.");
  await play("a8a1");
  assert.deepEqual(heard, ["failed", "over"]);
});

test("the opponent replies after a pause, in which no move is taken", async (t) => {
  const { exercise, ui, heard, play } = await begin(t, { exercise: FORK });
  await play("b5c7");
  assert.match(ui.announced.at(-1), /to c7\. Black king from e8 to d7\. Go on\./);
  assert.deepEqual([exercise.board().lastMove.to, exercise.board().active], ["c7", false]);
  await play("c7a8");
  t.mock.timers.tick(PAUSE);
  assert.deepEqual([exercise.board().lastMove.to, heard], ["d7", []]);
  await play("c7a8");
  assert.deepEqual(heard, ["solved", "over"]);
});

test("a refutation is played on the board, taken back, and can be seen again", async (t) => {
  const { exercise, play } = await begin(t, { exercise: FORK });
  await play("b5a7");
  assert.deepEqual(exercise.board().shapes[0], { from: "a8", to: "a7", colour: "red" });
  t.mock.timers.tick(1000);
  assert.equal(exercise.board().lastMove.san, "Rxa7");
  t.mock.timers.tick(LINGER);
  assert.equal(exercise.board().fen, FORK.fen);
  exercise.saying().offers[0].act();
  assert.equal(exercise.board().lastMove.san, "Na7");
  exercise.saying().offers[0].act();
  assert.deepEqual([exercise.board().fen, exercise.board().active], [FORK.fen, true]);
});

test("a good move costs nothing, unless the task accepts it", async (t) => {
  const winning = { fen: "3k4/8/3K4/8/8/8/8/7R w - - 0 1", solution: ["Rh8#"] };
  const { exercise, heard, play, context } = await begin(t, { exercise: winning, waits: true });
  await play("h1h7");
  assert.match(exercise.saying().heading, /^A good move/);
  t.mock.timers.tick(LINGER);
  await play("h1h8");
  assert.deepEqual(heard, ["solved", "over"]);

  const task = { exercise: winning, hints: [], words, acceptsGood: true };
  const card = new ExerciseController(context, await context.coach.load(), task);
  await tryMove(context, card, "h1h7");
  assert.deepEqual([card.stage, card.board().lastMove.to], ["solved", "h7"]);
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
  assert.deepEqual(marks, [undefined, { from: "a8", to: null }, whole, whole]);
  const texts = ["The back rank.", "Move the rook on a8.", "Move from a8 to a1."];
  assert.deepEqual([exercise.saying().texts, ui.announced], [texts, texts]);
  assert.equal(exercise.hasHint, false);
  await exercise.attempt("a8a1");
  assert.deepEqual(heard, ["helped", "over"]);
});

test("each move of a solution has hints of its own", async (t) => {
  const { exercise, play } = await begin(t, { exercise: FORK, hints: ["move"] });
  exercise.hint();
  await play("b5c7");
  t.mock.timers.tick(PAUSE);
  assert.equal(exercise.board().hint, undefined);
  exercise.hint();
  assert.deepEqual(exercise.board().hint, { from: "c7", to: "a8" });
});

test("a hint takes a wrong move back at once, and its timer spares the next try", async (t) => {
  const { exercise, play } = await begin(t);
  await play("a8a2");
  exercise.hint();
  await exercise.attempt("a8a1");
  t.mock.timers.tick(LINGER);
  assert.equal(exercise.board().lastMove.to, "a1");
});

test("the answer is played on the board, and ends the search for a verdict", async (t) => {
  const { exercise, context, heard } = await begin(t);
  exercise.attempt("a8a2");
  assert.equal(exercise.saying().heading, "Checking your move…");
  exercise.showAnswer();
  await settle();
  assert.deepEqual([context.worker.job, exercise.stage, heard], [null, "shown", ["failed"]]);
  assert.equal(exercise.board().fen, FEN);
  t.mock.timers.tick(1000);
  assert.equal(exercise.board().lastMove.to, "a1");
});

test("a move that cannot be judged is given back, and is no try", async (t) => {
  const { exercise, context, ui, heard } = await begin(t);
  const trying = exercise.attempt("a8a2");
  context.worker.fail();
  await trying;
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
