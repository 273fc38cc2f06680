import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { holdTimers, linkTo, openTab } from "./board.js";

beforeEach(holdTimers);

async function analyse(pgn) {
  const tab = await openTab();
  await tab.visit("#/analysis", linkTo("game", { pgn }));
  return { ...tab, engine: tab.screen.engine, worker: tab.context.worker };
}

test("its lines follow the position, from White's side, and stop at mate", async () => {
  const { engine, worker, editor } = await analyse("1. f3 e5 2. g4 *");
  worker.finish();
  const [{ score, moves }] = engine.lines;
  assert.deepEqual(
    [engine.lines.length, score, moves[0].san, engine.chance],
    [3, "#-1", "Qh4#", 0],
  );
  assert.equal(worker.job.task.search.resume, true);
  editor.play([moves[0].uci]);
  assert.deepEqual([engine.lines, worker.job.task.search.resume], [null, false]);
  worker.finish();
  assert.deepEqual([engine.lines, engine.chance, worker.job], [[], 0, null]);
});

test("a note does not start the search again, and a null move is left out of it", async () => {
  const { engine, worker, editor, screen } = await analyse("1. e4 -- *");
  const { fen, moves } = worker.job.task.search;
  assert.deepEqual([fen, moves], [screen.position.fen, []]);
  worker.finish();
  const { lines } = engine;
  editor.toggleGlyph(1);
  assert.equal(engine.lines, lines);
});

test("it rests while hidden, switched off or left, and stays off", async () => {
  const { engine, worker, context, screen, visit } = await analyse("*");
  for (const isHidden of [true, false]) {
    context.tab.isHidden = isHidden;
    context.fire("visibilitychange");
    assert.equal(worker.job === null, isHidden);
  }
  engine.toggle();
  assert.deepEqual([worker.job, engine.chance], [null, null]);
  assert.equal(JSON.parse(localStorage.getItem("malpan.settings")).engine, false);
  await visit("#/analysis");
  assert.equal(worker.job, null);
  engine.toggle();
  assert.notEqual(worker.job, null);

  screen.leave();
  assert.equal(worker.job, null);
  worker.want("another screen's");
  context.fire("visibilitychange");
  assert.equal(worker.job, "another screen's");
});

test("a worker that fails is explained, and can be tried again", async () => {
  const { worker, ui, engine } = await analyse("*");
  worker.fail();
  assert.match(ui.notice.text, /could not be started/);
  ui.notice.offer.act();
  worker.finish();
  assert.equal(engine.lines.length, 3);
});
