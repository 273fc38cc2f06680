import assert from "node:assert/strict";
import { test } from "node:test";
import { DrillController } from "../../../web/screens/drill/controller.js";
import { DAY } from "../../../web/services/base/time.js";
import { saveSetting } from "../../../web/services/storage/settings.js";
import { Today } from "../../../web/services/today/today.js";
import { until } from "../library/support.js";
import { openRepertoire } from "../repertoire/support.js";

async function openDrill(tab, address = "#/drill") {
  const { device } = tab;
  tab.screen.leave();
  const screen = await device.visit(new DrillController(device), address);
  await until(() => screen.round);
  const attempt = async (move) => {
    const { exercise } = screen.drill;
    exercise.takeBack();
    await until(() => screen.drill.board().active);
    const tried = exercise.attempt(move);
    if (exercise.stage === "checking") device.worker.finish();
    await tried;
    return screen.saying();
  };
  /** Plays the line rightly, and names it with a bar before what was asked. */
  const finishLine = async () => {
    const { drill } = screen;
    while (!drill.exercise.isOver) await attempt(drill.line.moves[drill.ply]);
    const names = drill.story.moves.split(" ").toSpliced(drill.line.skip, 0, "|");
    screen.next();
    return names.join(" ");
  };
  const finishAll = async () => {
    const lines = [];
    while (screen.drill) lines.push(await finishLine());
    await tab.saved();
    return lines;
  };
  return { screen, attempt, finishLine, finishAll };
}

const SMALL = "1. e4 c6 (1... e5 {Open.} 2. Nf3 {Attacks e5.}) (1... c5 2. c3) 2. d4 *";

test("new lines come likeliest first, past their known beginning, and then rest until due", async (t) => {
  const tab = await openRepertoire(SMALL);
  const { screen, finishAll } = await openDrill(tab);
  assert.deepEqual(await finishAll(), ["| 1.e4 e5 2.Nf3", "1.e4 c5 | 2.c3", "1.e4 c6 | 2.d4"]);
  assert.match(screen.rest.text, /^4 of 4 moves right .* due in \d days\.$/);
  assert.equal((await openDrill(tab)).screen.rest.heading, "No line is due");

  t.mock.timers.enable({ apis: ["Date"], now: Date.now() + 9 * DAY });
  const later = await openDrill(await openRepertoire("", tab.device.storage));
  assert.equal(later.screen.left, 4);
  later.screen.leave();
});

test("a wrong move is explained, fails that card alone, and comes once more", async () => {
  const tab = await openRepertoire("1. e4 {Mine.} e5 {Open.} 2. Nf3 (2. Bc4) *");
  const { screen, attempt, finishAll } = await openDrill(tab);
  assert.deepEqual((await attempt("e4")).texts, ["1.e4: Mine.", "1…e5: Open."]);
  const lapses = () => screen.round.cards.map(({ schedule }) => schedule?.state);
  assert.match((await attempt("Bc4")).heading, /Bc4 is in your repertoire too/);
  assert.deepEqual(lapses(), [2, undefined]);
  assert.equal((await attempt("Nc3")).heading, "Nc3 is playable, but your move is Nf3.");
  const { heading, texts } = await attempt("Ba6");
  assert.equal(heading, "Not Ba6: your move is Nf3.");
  assert.match(texts[0], /bishop/);
  assert.deepEqual(lapses(), [2, 1]);
  assert.deepEqual(await finishAll(), ["| 1.e4 e5 2.Nf3", "1.e4 e5 | 2.Nf3"]);
  assert.deepEqual([lapses(), screen.round.tally], [[2, 2], { asked: 2, right: 1 }]);
});

test("new lines keep to the day's limit until another is asked for, and one can be skipped", async () => {
  const tab = await openRepertoire();
  await tab.take("1. e4 a6 2. d4 *");
  saveSetting("newCards", 5);
  const { screen, finishLine, finishAll } = await openDrill(tab, "#/drill/white");
  screen.next();
  assert.deepEqual(await finishAll(), [
    "1.e4 c5 | 2.Nf3 Nc6 3.d4",
    "1.e4 e5 2.Nf3 d6 | 3.Nxe5",
    "1.e4 c5 2.Nf3 d6 | 3.d4",
    "1.e4 c6 | 2.d4 d5 3.e5 Bf5 4.Nf3",
  ]);
  screen.learnAnother();
  assert.equal(await finishLine(), "1.e4 a6 | 2.d4");
  assert.equal(screen.drill, null);
});

test("a drill from a position keeps to it, and its end leads to a game against my like", async () => {
  const tab = await openRepertoire(SMALL);
  const { screen, attempt } = await openDrill(tab, "#/drill/white?from=e2e4,c7c6");
  await attempt("d4");
  screen.playOn();
  const query = new URLSearchParams(tab.device.address.split("?")[1]);
  const opponent = tab.device.malpan.characters().find(({ name }) => name === query.get("vs"));
  assert.ok(Math.abs(opponent.rating - 1500) <= 100);
  assert.match(`${query.get("as")} ${query.get("fen")}`, /^white rnbqkbnr\/pp1ppppp\/2p5\/8\/3PP3/);
  screen.next();
  assert.equal(screen.drill, null);
});

test("due lines are a step of Today, which then goes on", async (t) => {
  const tab = await openRepertoire(SMALL);
  await (await openDrill(tab)).finishAll();
  t.mock.timers.enable({ apis: ["Date"], now: Date.now() + 9 * DAY });
  await tab.take("1. e4 e6 2. d3 *");
  const today = Today.of(tab.device);
  await today.start(10);
  const standing = () => today.steps.map(({ name, done, total }) => `${name} ${done}/${total}`);
  assert.deepEqual(standing(), ["lines 0/4", "puzzles 0/6", "game 0/1"]);
  assert.equal((await (await openDrill(tab, tab.device.address)).finishAll()).length, 3);
  assert.equal(tab.device.address, "#/today?after=lines");
  await today.read();
  assert.equal(standing()[0], "lines 4/4");
});
