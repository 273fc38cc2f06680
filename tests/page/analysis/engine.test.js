import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { saveSetting } from "../../../web/services/storage/settings.js";
import { malpan } from "../../lib/support.js";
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

test("it shows from one to five whole lines, and remembers how many", async (t) => {
  const { engine, worker, screen, ui } = await analyse("*");
  t.after(() => saveSetting("engineLines", 3));
  screen.editEngineSettings();
  ui.submit({ lines: "5" });
  const { task, onResult } = worker.job;
  assert.deepEqual([task.search.lines, task.search.resume], [5, false]);
  const result = malpan.search({ lines: 5, depth: 13 });
  onResult(result);
  assert.deepEqual(
    engine.lines.map(({ moves }) => moves.map(({ uci }) => uci)),
    result.lines.map(({ pv }) => pv),
  );
  assert.ok(engine.lines.some(({ moves }) => moves.length > 10));
  assert.equal(JSON.parse(localStorage.getItem("malpan.settings")).engineLines, 5);
});

test("with no limit it goes on where it would rest, even while hidden, until the board is left", async () => {
  const { engine, worker, context, screen } = await analyse("*");
  const result = malpan.search({ lines: 3, depth: 2 });
  const reach = (depth) => worker.job.onResult({ ...result, depth });
  reach(30);
  assert.equal(worker.job, null);
  engine.toggleLimit();
  assert.equal(worker.job.task.search.resume, true);
  context.tab.isHidden = true;
  for (let slice = 0; slice < 300; slice++) reach(40);
  assert.notEqual(worker.job, null);
  reach(100);
  assert.equal(worker.job, null);
  screen.leave();
  assert.equal(engine.isEndless, false);
});

test("a line's move is previewed, and the keys stop at its ends", async () => {
  const { worker, screen, ui } = await analyse("1. e4 e5 *");
  const line = { score: { cp: 30 }, pv: ["g1f3", "b8c6"] };
  worker.job.onResult({ ...line, bestMove: "g1f3", depth: 2, lines: [line] });
  const { preview, position } = screen;
  const shown = () => preview.positionFrom(position)?.lastMove.san;
  preview.point(0, 0, true);
  preview.step(-1);
  assert.equal(shown(), "Nf3");
  preview.step(1);
  preview.step(1);
  assert.deepEqual([shown(), ui.announced.at(-1)], ["Nc6", "Black knight from b8 to c6."]);
  preview.close();
  assert.deepEqual([shown(), screen.position], [undefined, position]);
});

test("a lone line is not cut short by a slice that ends in the middle of a depth", async (t) => {
  saveSetting("engineLines", 1);
  t.after(() => saveSetting("engineLines", 3));
  const { worker, engine } = await analyse("*");
  const hear = (depth, moves) => {
    const line = { score: { cp: 30 }, pv: moves.split(" ") };
    worker.job.onResult({ ...line, bestMove: line.pv[0], depth, lines: [line] });
    return engine.lines[0].moves.map(({ san }) => san).join(" ");
  };
  hear(3, "e2e4 e7e5 g1f3");
  assert.equal(hear(4, "e2e4"), "e4 e5 Nf3");
  assert.equal(hear(5, "d2d4"), "d4");
  assert.equal(hear(5, "d2d4 d7d5"), "d4 d5");
});
