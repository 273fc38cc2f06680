import assert from "node:assert/strict";
import { mock, test } from "node:test";
import { forTwo, openPlay, settle, wait } from "./support.js";

async function running() {
  const player = await forTwo();
  await player.type("start standard clock 5+0", "e4");
  return player;
}

/** Time passes while no timer runs. */
const sleep = (milliseconds) => mock.timers.setTime(Date.now() + milliseconds);

test("a hidden tab, whose timers sleep, loses no time", async () => {
  const player = await running();
  const now = mock.method(Date, "now", () => 1_800_000_200_000);
  player.context.fire("visibilitychange");
  assert.deepEqual(player.times, [300, 100]);
  now.mock.mockImplementation(() => 1_800_000_301_000);
  await player.type("e5");
  now.mock.restore();
  assert.match(player.state, /White wins/);
  assert.equal(player.moves, "e4");
});

test("a flag falls by itself after two warnings, and is a draw against a bare king", async () => {
  const player = await forTwo();
  await player.type("start standard fen 4k3/8/8/8/8/8/8/R3K3 w - - clock 1+0", "Ra2");
  player.play.confirm("resign");
  wait(61_000);
  const [thirty, ten, end] = player.ui.announced.slice(-3);
  assert.deepEqual([thirty, ten], ["Black has 30 seconds left.", "Black has 10 seconds left."]);
  assert.match(end, /White wins.*time/);
  assert.equal(player.ui.dialog, null);
  await player.type("rematch", "Ra2", "Ke7");
  wait(61_000);
  await settle();
  const results = (await player.context.library.list()).map(({ result }) => result);
  assert.deepEqual(results, ["1/2-1/2", "1-0"]);
});

test("a reload keeps the time that was spent, and the clocks run on", async () => {
  const first = await running();
  wait(33_000);
  const player = await first.reload();
  assert.deepEqual([player.times, player.notice], [[300, 267], null]);
  assert.equal(player.game.snapshot.clock.running, "black");
});

test("another screen stops the clocks, and Play says so on return", async () => {
  const player = await running();
  wait(2000);
  player.play.leave();
  sleep(600_000);
  await player.visit("#/play");
  assert.deepEqual(player.times, [300, 298]);
  assert.equal(player.notice, "The clocks were stopped while you were away.");
});

test("clocks that the player paused are not said to have been stopped", async () => {
  const player = await running();
  await player.press("pause");
  player.play.leave();
  assert.equal((await player.visit("#/play")).notice, null);
  const other = await player.newTab();
  assert.match(other.state, /Paused/);
  assert.deepEqual([other.notice, other.game.isRunningElsewhere], [null, false]);
});

test("clocks that a new tab finds are paused, and stay so through a reload", async () => {
  const other = await (await running()).newTab();
  assert.match(other.notice, /were stopped/);
  const player = await other.reload();
  assert.match(player.state, /Paused/);
  await player.press("resume");
  assert.equal(player.state, "Black to move.");
});

test("Resume leaves no word of the computer's thinking behind", async () => {
  const player = await openPlay();
  await player.type("start standard vs 1 as black clock 5+0", "pause");
  assert.equal(player.context.worker.job, null);
  await player.press("resume");
  assert.equal(player.notice, null);
  await player.reply();
  assert.deepEqual([player.state, player.notice], ["Your move.", null]);
});

test("a move wakes a computer that was paused", async () => {
  const player = await openPlay();
  await player.type("start standard vs 1 as black clock 5+0", "pause", "Nf6");
  await player.reply();
  assert.match(player.moves, /^\w+ Nf6$/);
});

test("a computer that fails or falls silent has its time back", async () => {
  for (const fail of [(player) => player.context.worker.fail(), () => wait(61_000)]) {
    const player = await openPlay();
    await player.type("start standard vs 1 clock 1+0", "e4");
    wait(3000);
    fail(player);
    assert.match(player.notice, /It has its time back/);
    assert.deepEqual([player.times, player.game.snapshot.clock.paused], [[60, 60], true]);
  }
});
