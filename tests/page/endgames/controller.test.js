import assert from "node:assert/strict";
import { test } from "node:test";
import { EndgamesController } from "../../../web/screens/endgames/controller.js";
import { wordsOf } from "../../../web/services/review/saying.js";
import { saveTabState } from "../../../web/services/storage/tab-state.js";
import { openContext, settle } from "../context.js";
import { hintedMove, tryMove } from "../exercise/support.js";

async function open(t, address) {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const context = await openContext();
  const visit = (to) => context.visit(new EndgamesController(context), to);
  return { context, visit, endgames: await visit(address) };
}

test("the move that throws the win away waits to be taken back", async (t) => {
  const { context, endgames } = await open(t, "#/endgames/opposition");
  const { exercise } = endgames;
  assert.match(
    context.ui.announced[0],
    /^The opposition\. Put your king .* White: king .* Black: king .* Win it\.$/,
  );
  const { fen, legalMoves } = exercise.board();
  const only = await hintedMove(context, exercise);
  await tryMove(
    context,
    exercise,
    legalMoves.find((move) => move !== only),
  );
  for (let second = 0; second < 20; second++) t.mock.timers.tick(1000);
  assert.match(wordsOf(exercise.saying()), /^That throws away the win\. \w/);
  assert.notEqual(exercise.board().fen, fen);
  const [offer] = exercise.saying().offers;
  offer.act();
  assert.deepEqual([offer.label, exercise.board().fen], ["Take it back", fen]);
});

test("an endgame survives a reload, is won, and counts", async (t) => {
  const { context, visit, endgames: first } = await open(t, "#/endgames/queen");
  const step = async ({ exercise }) => {
    await tryMove(context, exercise, await hintedMove(context, exercise));
    t.mock.timers.tick(1000);
  };
  await step(first);
  const endgames = await visit("#/endgames/queen");
  assert.equal(endgames.exercise.board().fen, first.exercise.board().fen);
  while (!endgames.exercise.isOver) await step(endgames);
  await settle();
  assert.equal(endgames.exercise.saying().heading, "Checkmate!");
  assert.equal(endgames.progress.best("endgame/queen"), 1);
});

test("each visit has another position, and what cannot be read gives way", async (t) => {
  const { context, visit, endgames } = await open(t, "#/endgames/fortress");
  assert.deepEqual([context.address, context.ui.notice.tone], ["#/endgames/two-rooks", "refusal"]);
  const seen = new Set();
  for (let turn = 0; turn < 5; turn++) {
    await endgames.again();
    seen.add(endgames.exercise.board().fen);
  }
  assert.ok(seen.size >= 4);
  saveTabState({ endgame: { name: "rook", seed: 1, moves: ["a1a1"] } });
  assert.equal((await visit("#/endgames/rook")).exercise.done, 0);
});
