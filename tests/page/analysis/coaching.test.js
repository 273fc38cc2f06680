import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { beforeEach, test } from "node:test";
import { useHumanModel } from "../../../web/api/human-model.js";
import { startInParts } from "../../../web/api/in-parts.js";
import { useNetwork } from "../../../web/api/network.js";
import { fetchMessages } from "../../../web/services/engine/downloads.js";
import { answerQuestion } from "../../../web/services/engine/question-task.js";
import { saveSetting } from "../../../web/services/storage/settings.js";
import { malpan } from "../../lib/support.js";
import { settle } from "../context.js";
import { holdTimers, linkTo, openTab } from "./board.js";

// The questions are the page's own, so they are put to its wasm.
const built = (name) => readFile(`build/wasm/page-${name}.wasm`);
const wasm = await startInParts(await built("first"));
for (const part of ["search", "coach"]) await wasm.add(await built(part));
wasm.useMessages(await fetchMessages("en", true));
useNetwork(wasm.engine, await readFile("dist/lib/malpan.nnue"));
useHumanModel(wasm.engine, await readFile("dist/lib/malpan.human"));

beforeEach(holdTimers);

async function analyse(pgn) {
  const tab = await openTab();
  const worker = tab.context.workers[1];
  worker.fetchHumanModel = async () => {};
  await tab.visit("#/analysis", linkTo("game", { pgn }));
  const { coaching, advisor } = tab.screen;
  async function answer() {
    await settle();
    const { task, onResult } = worker.job;
    if (!task.question) return worker.finish();
    onResult(answerQuestion(wasm.engine, task.question, () => {}));
  }
  return { ...tab, worker, coaching, advisor, answer };
}

test("a move tried in a variation gets its reason, which is drawn, spoken and asked for once", async () => {
  const { screen, editor, coaching, worker, answer, ui } = await analyse(
    "1. e4 e5 2. Bc4 Nc6 3. Qh5 g6 *",
  );
  screen.browse("previous");
  editor.play(["Nf6"]);
  assert.deepEqual([coaching.remark, coaching.isJudging], [null, true]);
  await answer();
  assert.equal(coaching.remark.heading, "3…Nf6 · Blunder");
  assert.match(ui.announced.at(-1), /Blunder\. White was threatening Qxf7#.* was best/);
  assert.deepEqual(coaching.shapes[0], { from: "h5", to: "f7", colour: "red" });

  screen.browse("above");
  assert.deepEqual(coaching.shapes, []);
  await answer();
  assert.equal(coaching.remark.judgement, null);
  screen.browse("below");
  assert.deepEqual([coaching.remark.judgement, worker.job], ["blunder", null]);
});

test("the coach is silent with the engine off, or when told to be, and a failure can be mended", async (t) => {
  t.after(() => saveSetting("engineCoach", true));
  const { screen, worker, coaching, advisor, ui } = await analyse("1. f3 *");
  worker.fail();
  assert.deepEqual([advisor.hasFailed, ui.notice], [true, null]);
  advisor.retry();
  assert.notEqual(worker.job, null);
  screen.toggleEngine();
  assert.deepEqual([worker.job, coaching.isJudging], [null, false]);
  screen.toggleEngine();
  assert.notEqual(worker.job, null);
  screen.editEngineSettings();
  ui.submit({ coach: "off" });
  assert.deepEqual([worker.job, coaching.isJudging], [null, false]);
});

for (const [name, pgn, words, arrow] of [
  ["a mate", "1. e4 e5 2. Bc4 Nc6 3. Qh5", /^White has a threat\. Qxf7# is mate/, "h5f7 red"],
  [
    "a fork",
    '[FEN "4k3/pp3ppp/r7/3N4/8/8/PP3PPP/4K3 b - - 0 1"]',
    /^White has a threat\. .*Nc7\+.* forks/,
    "d5c7 red",
  ],
  [
    "a fork whose knight is then caught",
    '[FEN "r3k3/pp3ppp/8/3N4/8/8/PP3PPP/4K3 b - - 0 1"]',
    /^White (has a threat|threatens).*Nc7\+/,
    "d5c7 red",
  ],
  ["a pawn", "1. e4 e5 2. Nf3", /^White has a threat\. .*Nxe5.* wins a pawn/, "f3e5 red"],
  ["none", "1. d4 d5", /^There is no direct threat\. Given a free move, Black would/, "yellow"],
  // To pass would lose the chance of the queen, but Black wins nothing by saving it.
  ["no more than an escape", "1. e4 e5 2. Nf3 Qg5", /^There is no direct threat/, "yellow"],
]) {
  test(`the threat: ${name}`, async () => {
    const { advisor, coaching, answer, ui } = await analyse(`${pgn} *`);
    advisor.toggle("threat");
    await answer();
    assert.match(ui.announced.at(-1), words);
    const [{ from, to, colour }] = coaching.shapes;
    assert.ok(`${from}${to} ${colour}`.endsWith(arrow));
  });
}

test("in check, and after mate, no threat is looked for", async () => {
  const { advisor, worker, ui, screen } = await analyse("1. e4 f6 2. Qh5+ *");
  advisor.toggle("threat");
  assert.deepEqual(
    [ui.announced.at(-1), worker.job.task.question],
    ["The threat is the check itself.", undefined],
  );
  assert.equal(answerQuestion(wasm.engine, screen.facts.line, assert.fail), null);
  const mated = { rules: "standard", moves: ["f3", "e5", "g4", "Qh4"] };
  assert.equal(answerQuestion(wasm.engine, mated, assert.fail), null);
  assert.deepEqual(answerQuestion(wasm.engine, { ...mated, rating: 900 }, assert.fail), []);
});

test("people's moves are the model's at the rating chosen, each with its cost", async () => {
  const moves = ["e4", "e5", "Bc4", "Nc6", "Qh5"];
  const { advisor, answer } = await analyse(`${moves.join(" ")} *`);
  advisor.toggle("peers");
  for (const rating of [2200, 400]) {
    advisor.chooseRating(rating);
    assert.equal(advisor.likelyMoves, undefined);
    await answer();
    const expected = malpan.predict({ moves, rating }).filter((each) => each.probability >= 0.02);
    assert.deepEqual(
      advisor.likelyMoves.map(({ move, probability }) => ({ move: move.uci, probability })),
      expected.slice(0, 5),
    );
  }
  const costOf = (san) => advisor.likelyMoves.find(({ move }) => move.san === san);
  assert.deepEqual([costOf("Nf6").judgement, costOf("Nf6").score], ["blunder", { mate: 1 }]);
  assert.equal(costOf("g6").judgement, null);
});
