import assert from "node:assert/strict";
import { test } from "node:test";
import { LINGER, PAUSE } from "../../../web/components/exercise/controller.js";
import { GameController } from "../../../web/embed/game-controller.js";
import { PlayController } from "../../../web/embed/play-controller.js";
import { PuzzleController } from "../../../web/embed/puzzle-controller.js";
import { START } from "../../lib/support.js";
import { openBoard } from "./support.js";

const GAME =
  "{Intro} 1. e4 {Best.} e5 (1... c5 2. Nf3 (2. c3) 2... d6) (1... e6) 2. Nf3! {[%cal Gf3e5]} Nc6 *";
const BACK_RANK = { fen: "r5k1/5ppp/8/8/8/8/3R1PPP/3R2K1 w - - 0 1" };
const SOLUTION =
  "{Use the back rank.} 1. Rd8+ (1. h3! {Calm.}) (1. g4? {Loose.}) (1. g3) Rxd8 2. Rxd8# {Well done.}";

const told = ({ events }) =>
  events.map(({ type, san, by, verdict }) => [type, san, by, verdict].filter(Boolean).join(" "));

test("a game's rows follow its PGN, and a variation goes on after one within it", async () => {
  const { controller } = await openBoard(GameController, {}, GAME);
  const rows = controller.cursor.rows.map(
    ({ text, depth = 0, nodes }) => text ?? ">".repeat(depth) + nodes.map(({ move }) => move.san),
  );
  assert.deepEqual(rows, [
    "Intro",
    "e4",
    "Best.",
    "e5",
    ">c5,Nf3",
    ">>c3",
    ">d6",
    ">e6",
    "Nf3,Nc6",
  ]);
});

test("a game opens at its start, and the keys reach every line", async () => {
  const { controller, context } = await openBoard(GameController, {}, GAME);
  assert.equal(controller.board().fen, START);
  const steps = "previous above next next below last previous below previous above above".split(
    " ",
  );
  for (const step of steps) controller.browse(step);
  assert.equal(context.events.map(({ san }) => san).join(" "), "e4 e5 c5 d6 Nf3 c3 c5 e5 e6");
  assert.match(context.announced[0], /^White pawn from e2 to e4\. .* Best\.$/);
  assert.match(context.announced[1], /There are 2 alternatives\.$/);
  for (const step of ["first", "last", "previous"]) controller.browse(step);
  assert.deepEqual(controller.board().shapes, [{ from: "f3", to: "e5", colour: "green" }]);
});

test("a puzzle is solved with no worker, and tells of each move", async (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const { controller, context } = await openBoard(PuzzleController, BACK_RANK, SOLUTION);
  const saying = () => controller.exercise.saying();
  assert.deepEqual(saying(), { heading: "White to play", texts: ["Use the back rank."] });
  await controller.exercise.hint();
  await controller.move("d2d8");
  t.mock.timers.tick(PAUSE);
  await controller.move("d1d8");
  assert.deepEqual(
    [saying().heading, saying().texts, context.job],
    ["Solved!", ["Well done."], null],
  );
  assert.deepEqual(told(context), [
    "move Rd8+ player right",
    "move Rxd8 opponent",
    "move Rxd8# player solved",
    "solved",
  ]);
  const { fen } = controller.board();
  const moves = ["d2d8", "a8d8", "d1d8"];
  assert.deepEqual(context.events.at(-1), { type: "solved", fen, moves, slips: 1 });

  controller.restart();
  await controller.move("h2h3");
  assert.deepEqual([saying().texts, context.events.at(-1).moves], [["Calm."], ["h2h3"]]);
});

test("another first move solves a puzzle only if it is marked as good", async (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  for (const [move, stage] of [
    ["h2h3", "solved"],
    ["g2g4", "good"],
    ["g2g3", "good"],
  ]) {
    const { controller, context } = await openBoard(PuzzleController, BACK_RANK, SOLUTION);
    const trying = controller.move(move);
    if (controller.exercise.stage === "checking") context.finish();
    await trying;
    assert.equal(controller.exercise.stage, stage, move);
  }
});

test("looking at the answer is not solving", async (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const { controller, context } = await openBoard(PuzzleController, BACK_RANK, SOLUTION);
  controller.exercise.showAnswer();
  controller.browse("last");
  assert.deepEqual([controller.board().lastMove.san, context.events], ["Rxd8#", []]);
});

test("boards keep their own languages, also in what they say later", async (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const boards = [];
  for (const tag of ["ko", "en"])
    boards.push(await openBoard(PuzzleController, BACK_RANK, SOLUTION, tag));
  for (const { controller } of boards) await controller.exercise.hint();
  const tries = boards.map(({ controller }) => controller.move("d1a1"));
  for (const { context } of boards) context.finish();
  await Promise.all(tries);
  for (let beat = 0; beat < 5; beat++) t.mock.timers.tick(LINGER);
  const [korean, english] = boards.map(({ context }) => context.announced);
  assert.match(english[1], /That is not it\. .*Rxa1/);
  assert.equal(english.at(-1), "The position is as before.");
  assert.equal(korean.length, english.length);
  for (const said of korean) assert.doesNotMatch(said, /[a-z]{4}/);
  assert.deepEqual(told(boards[0].context), ["move Ra1 player wrong"]);
});

test("in play the computer answers, and a move can be taken back while it thinks", async () => {
  const { controller, context } = await openBoard(PlayController, { rating: "900" });
  controller.move("e2e5");
  assert.match(context.notice, /pawn/);
  controller.move("e2e4");
  assert.deepEqual([context.job.task.search.rating, controller.board().active], [900, false]);
  controller.undo();
  assert.deepEqual([context.job, controller.board().fen], [null, START]);
  controller.move("d2d4");
  context.finish();
  assert.deepEqual(
    context.events.map(({ by }) => by),
    ["player", "player", "opponent"],
  );

  controller.browse("previous");
  assert.deepEqual([controller.board().lastMove.san, controller.board().active], ["d4", false]);
  controller.press();
  assert.equal(controller.board().active, true);
  controller.restart();
  assert.equal(controller.board().fen, START);
});

test("the reader has the side to move, or else the side at the bottom", async () => {
  const after = await openBoard(PlayController, {}, "1. e4");
  assert.deepEqual([after.controller.board().bottom, after.context.job], ["black", null]);
  const { controller, context } = await openBoard(PlayController, {
    orientation: "black",
    rules: "king-capture",
  });
  assert.equal(context.job.task.search.level, 3);
  context.job.onFailure();
  assert.equal(controller.hasFailed, true);
  controller.pause();
  controller.resume();
  context.finish();
  assert.deepEqual([controller.hasFailed, controller.board().turn], [false, "black"]);
});

test("a game against the computer ends in mate", async () => {
  const { controller, context } = await openBoard(PlayController, BACK_RANK, "1. Rd8+ Rxd8");
  controller.move("d1d8");
  assert.deepEqual([controller.board().active, context.job], [false, null]);
  assert.match(context.announced.at(-1), /checkmate/i);
});
