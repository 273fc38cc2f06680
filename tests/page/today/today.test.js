import assert from "node:assert/strict";
import { test } from "node:test";
import { PracticeController } from "../../../web/screens/practice/controller.js";
import { PuzzlesController } from "../../../web/screens/puzzles/controller.js";
import { monthOf } from "../../../web/screens/today/calendar.js";
import { TodayController } from "../../../web/screens/today/controller.js";
import { DAY } from "../../../web/services/base/time.js";
import { Deck } from "../../../web/services/cards/deck.js";
import { markDone } from "../../../web/services/lessons/lessons.js";
import { FindingsIndex } from "../../../web/services/report/findings-index.js";
import { profile } from "../../../web/services/storage/profile.js";
import { saveSetting } from "../../../web/services/storage/settings.js";
import { Today } from "../../../web/services/today/today.js";
import { gamesOfDays } from "../../game-sites.js";
import { settle } from "../context.js";
import { until } from "../library/support.js";
import { HANGS } from "../practice/mistakes.js";
import { openMine } from "../report/support.js";
import { exercises, openDevice } from "../storage/device.js";

const standingOf = ({ steps }) =>
  steps.map(({ name, done, total }) => `${name} ${done}/${total}`).join(", ");

test("with nothing stored, the plan is puzzles and a game without a clock", async () => {
  const device = await openDevice();
  const today = Today.of(device);
  await today.start(20);
  assert.equal(standingOf(today), "puzzles 0/14, game 0/1");
  assert.equal(device.address, "#/puzzles?theme=mixed&today");
  assert.equal(today.steps[1].address, "#/play?new&vs=chomp");
});

test("the report chooses the new cards, the theme and the opponent, also on a first visit", async (t) => {
  const device = await openMine(t, gamesOfDays(20));
  const today = Today.of(device);
  assert.equal(FindingsIndex.of(device).of((await device.library.list())[0]), undefined);
  await today.start(10);
  const { cards, theme, opponent, clock } = profile().plan;
  const rating = device.malpan.characters().find(({ name }) => name === opponent).rating;
  assert.ok(Math.abs(rating - 1500) <= 100 && clock === "3+2" && theme !== "mixed", theme);
  assert.ok(
    (await new Deck().cards()).some(({ id, move }) => cards.includes(id) && move === "d8g5"),
  );
});

test("due cards come first but leave room for puzzles, and new ones keep to the day's limit", async (t) => {
  t.mock.timers.enable({ apis: ["Date"], now: Date.UTC(2026, 0, 10, 12) });
  const device = await openDevice();
  const [deck, all, today] = [new Deck(), exercises(20), Today.of(device)];
  await deck.add(all);
  for (const exercise of all.slice(0, 10)) await deck.grade(exercise, "failed");
  const planned = async () => {
    await today.start(10);
    const cards = await deck.cards();
    return profile()
      .plan.cards.map((id) => cards.find((card) => card.id === id).schedule.reps)
      .join("");
  };
  saveSetting("newCards", 10);
  assert.equal(await planned(), "");
  t.mock.timers.tick(DAY);
  assert.equal(today.plan, null);
  assert.deepEqual([await planned(), profile().plan.puzzles], ["1100", 3]);
});

test("each step leads to the next, the game ends it, and the day is marked and backed up", async () => {
  const device = await openDevice();
  await new Deck().add([HANGS]);
  const screen = await device.visit(new TodayController(device), "#/today");
  const { today } = screen;
  assert.equal(screen.month.count, 0);
  await today.start(10);
  today.watchForGame();

  const practice = await device.visit(new PracticeController(device), device.address);
  practice.exercise.showAnswer();
  await settle();
  await practice.next();
  practice.leave();
  await device.visit(screen, device.address);
  const puzzles = await device.visit(new PuzzlesController(device), device.address);
  for (let left = 6; left > 0; left--) {
    await until(() => puzzles.exercise && !puzzles.exercise.isOver);
    assert.deepEqual([puzzles.left, device.address.endsWith("today")], [left, true]);
    puzzles.exercise.showAnswer();
    await puzzles.next();
  }
  puzzles.leave();
  await device.visit(screen, device.address);
  assert.deepEqual(
    [standingOf(today), device.address],
    ["cards 1/1, puzzles 6/6, game 0/1", "#/today"],
  );

  const id = await device.play(["start standard vs pip", "e4"]);
  await today.read();
  assert.equal(today.next.address, `#/play/${id}`);
  await device.play(["resign"], id);
  await until(() => today.isDone);
  assert.equal(device.ui.notice.text, "Today's training is done.");
  assert.deepEqual([today.steps.map(({ right }) => right), screen.month.count], [[0, 0, 0], 1]);

  const backup = await device.backUp();
  const other = await openDevice();
  await other.import(backup);
  const restored = await other.visit(new TodayController(other), "#/today");
  assert.deepEqual([restored.today.isDone, restored.month.count], [true, 1]);
});

test("skipping everything ends the plan, and marks no day", async () => {
  const device = await openDevice();
  const screen = await device.visit(new TodayController(device), "#/today");
  await screen.today.start(30);
  for (const name of ["puzzles", "game"]) await screen.skip(name);
  assert.deepEqual(device.ui.announced.slice(-2), ["Skipped", "Today's training is done."]);
  assert.deepEqual([screen.today.isDone, screen.month.count], [true, 0]);
});

test("a month's weeks begin on Monday, and earlier months are reached across a new year", (t) => {
  t.mock.timers.enable({ apis: ["Date"], now: new Date(2027, 0, 31, 12) });
  const trained = new Set(["2026-11-01", "2026-11-30", "2027-01-31"]);
  const { weeks, count, hasEarlier } = monthOf(trained, 2);
  assert.deepEqual([weeks.length, weeks[0][6].isTrained, weeks[5][0].isTrained], [6, true, true]);
  assert.deepEqual([count, hasEarlier, monthOf(trained, 0).hasEarlier], [2, false, true]);
});

test("a beginner's game is against the weakest, and whoever plays King Capture keeps to it", async () => {
  const today = Today.of(await openDevice());
  const game = async () => {
    await today.start(10);
    return today.steps.at(-1).address;
  };
  markDone("rook");
  assert.equal(await game(), "#/play?new&vs=pip");
  saveSetting("rules", "king-capture");
  saveSetting("level", 5);
  assert.equal(await game(), "#/play?new&rules=king-capture&vs=5");
});
