import assert from "node:assert/strict";
import { test } from "node:test";
import { START } from "../../lib/support.js";
import { FORCED, openPlay, settle, wait } from "./support.js";

const HUNG_QUEEN = "6k1/5ppp/2n5/8/3Q4/8/5PPP/6K1 w - - 0 1";
const BACK_RANK = "r5k1/5ppp/8/8/8/8/5PPP/3R2K1 w - - 0 1";

async function after(...lines) {
  const player = await openPlay();
  await player.type(...lines);
  return player;
}

const thinking = () => after(`start standard fen ${FORCED} vs 9`, "Ra8");

test("the reply waits a moment, however quickly it is found, unless the tab is hidden", async () => {
  const player = await after("start standard vs 1", "e4");
  player.context.worker.finish();
  wait(400);
  assert.equal(player.state, "The computer is thinking…");
  wait(500);
  assert.match(player.said, /^Black \w+ from \w\d to \w\d\. Your move\.$/);

  await player.type("a3");
  player.context.tab.isHidden = true;
  player.context.worker.finish();
  assert.equal(player.game.snapshot.plies, 4);
});

test("undo, resigning and leaving take effect at once, and the old reply is dropped", async () => {
  for (const [act, moves] of [
    [(player) => player.press("undo"), ""],
    [(player) => player.press("resign"), "Ra8+"],
    [(player) => player.type("resign", "start standard vs 9"), ""],
    [(player) => player.play.leave(), "Ra8+"],
  ]) {
    const player = await thinking();
    player.context.worker.finish();
    await act(player);
    wait(1000);
    assert.deepEqual([player.moves, player.context.worker.job], [moves, null]);
  }
});

test("a worker that cannot start is reported, and tried again", async () => {
  const player = await thinking();
  for (const retry of [() => player.ui.notice.offer.act(), () => player.context.fire("press")]) {
    player.context.worker.fail();
    assert.match(player.notice, /The computer could not be started\./);
    retry();
  }
  await player.reply();
  assert.deepEqual([player.moves, player.notice], ["Ra8+ Kh7", null]);
});

test("the coach's failure does not hide the computer's, and is not told at every move", async () => {
  const player = await after("start standard vs 1", "e4");
  for (const worker of player.context.workers) worker.fail();
  assert.match(player.notice, /The computer could not be started\./);
  await player.type("undo", "d4");
  player.context.workers[1].fail();
  assert.equal(player.notice, null);
});

test("a hint shows the piece, and then the move", async () => {
  const player = await after("start standard fen 6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1 vs 1");
  await player.press("hint");
  await player.reply();
  assert.deepEqual(
    [player.said, player.game.position.hint.to],
    ["Hint: move the rook on a1.", null],
  );
  await player.press("hint");
  assert.equal(player.notice, "Hint: Ra8#, the rook from a1 to a8.");
  assert.equal(player.game.position.hint.to, "a8");
  await player.move("a1a8");
  assert.deepEqual([player.game.position.hint, player.notice], [null, null]);

  player.play.playAgain("next");
  assert.match(player.said, /You are White, against level 2\./);
  assert.equal(player.game.position.fen, START);
});

test("one premove is held, can be replaced, and is played after the reply", async () => {
  const player = await thinking();
  await player.move("e1e2 b2b4");
  assert.deepEqual([player.game.input.premove, player.moves], [{ from: "b2", to: "b4" }, "Ra8+"]);
  await player.reply();
  assert.deepEqual([player.game.input.premove, player.moves], [null, "Ra8+ Kh7 b4"]);
});

test("a premove is called off by a press or by undo, and a typed one waits too", async () => {
  const player = await thinking();
  for (const callOff of [() => player.game.pressBoard(), () => player.type("undo", "Ra8")]) {
    await player.move("e1e2");
    assert.ok(player.game.input.premove);
    await callOff();
    assert.equal(player.game.input.premove, null);
  }
  await player.type("Kd2");
  await player.reply();
  assert.equal(player.moves, "Ra8+ Kh7 Kd2");
});

test("a premove that the reply makes illegal is dropped", async () => {
  const player = await after("start standard fen 3r2k1/5ppp/8/3Q4/8/8/1P6/7K b - - 0 1 vs 9");
  await player.move("d5a8");
  await player.reply();
  assert.deepEqual([player.moves, player.notice], ["Rxd5", null]);
  assert.equal(player.said, "The premove is called off.");
});

test("a premove that promotes has the board ask for its piece", async () => {
  const player = await after("start standard fen 7k/1P4p1/7p/8/8/8/8/R3K3 w - - vs 9", "Ra8");
  await player.move("b7b8");
  await player.reply();
  assert.deepEqual(player.game.input.promoting, { from: "b7", to: "b8" });
  await player.move("b7b8n");
  assert.deepEqual([player.moves, player.game.input.promoting], ["Ra8+ Kh7 b8=N", null]);
});

test("a draw is declined early on, and accepted by a side that is losing", async () => {
  const player = await after("start standard vs 1");
  player.play.confirm("draw");
  await player.answer("draw");
  await player.reply();
  assert.equal(player.notice, "The computer declines the draw: there is plenty of play left.");
  await player.type("end", `start standard fen ${FORCED} vs 12`, "draw");
  await player.reply();
  assert.equal(player.said, "The computer accepts the draw. Draw by agreement.");
});

test("a draw offer is answered even if the player moves on, and the reply does not hide the answer", async () => {
  const player = await after("start standard vs 9", "draw");
  await player.move("e2e4");
  await player.reply();
  await player.reply();
  assert.equal(player.game.snapshot.plies, 2);
  assert.match(player.notice, /declines the draw/);
});

test("no hint is offered until a draw offer has its answer", async () => {
  const player = await after("start standard vs 9", "draw");
  assert.equal(player.game.canHint, false);
  await player.reply();
  assert.equal(player.game.canHint, true);
});

test("a draw offer is answered after a reload, and only once", async () => {
  const player = await (await after("start standard vs 9", "draw")).reload();
  await player.reply();
  assert.match(player.notice, /declines the draw/);
  assert.equal((await player.reload()).context.worker.job, null);
});

test("after a loss come a lower level with the same times, and one rematch for two presses", async () => {
  const player = await after("start king-capture vs 5 clock 3+2/1+0", "resign");
  player.play.playAgain("next");
  assert.match(player.transcript, /> start king-capture vs 4 as white clock 3\+2\/1\+0/);
  await player.type("resign");
  player.play.playAgain("rematch");
  player.play.playAgain("rematch");
  const { gameNumber, rules } = player.game.snapshot;
  assert.deepEqual([gameNumber, rules, player.game.bottom], [3, "king-capture", "black"]);
  assert.equal(player.notice, null);
});

test("End's question has the scores of the moment, and Status does not outlive them", async () => {
  const player = await after("start king-capture fen 3r2k1/5ppp/8/3Q4/8/8/1P6/6K1 b - - vs 9");
  await player.press("status");
  player.play.confirm("end");
  assert.match(player.ui.dialog.text, /White has 10 and/);
  await player.reply();
  assert.match(player.ui.dialog.text, /White has 1 and/);
  assert.equal(player.notice, null);
});

test("Resign's question goes when the computer mates", async () => {
  const player = await after(`start standard fen ${BACK_RANK} vs 9`, "Ra1");
  player.play.confirm("resign");
  assert.equal(player.ui.dialog.title, "Resign this game?");
  await player.reply();
  assert.deepEqual([player.ui.dialog, player.state], [null, "Black wins by checkmate."]);
});

test("the coach is on up to level 4, until the player chooses", async () => {
  for (const [coach, level, isOn] of [
    [null, 4, true],
    [null, 5, false],
    [false, 1, false],
    [true, 12, true],
  ]) {
    const player = await openPlay({ coach });
    await player.type(`start standard vs ${level}`, "e4");
    assert.equal(player.context.workers[1].job !== null, isOn, `${coach} at ${level}`);
  }
});

test("the coach speaks up after a blunder only, and gives the move back", async () => {
  const player = await after(`start standard fen ${HUNG_QUEEN} vs 9`);
  player.play.toggleCoach();
  await player.move("d4b4");
  await player.coach();
  await player.reply();
  player.game.browse("previous");
  assert.match(player.notice, /^Blunder\. Qb4 puts the queen on b4, where Nxb4 wins it/);
  player.ui.notice.offer.act();
  assert.deepEqual([player.game.position.fen, player.game.lookback.past], [HUNG_QUEEN, null]);
  await player.move("d4d7");
  await player.coach();
  assert.equal(player.notice, null);
});

test("the coach's offer outlasts the mate, and its words never come after a take-back", async () => {
  const player = await openPlay({ coach: true });
  await player.type(`start standard fen ${BACK_RANK} vs 9`, "Ra1");
  await player.coach();
  await player.reply();
  assert.match(player.state, /checkmate/);
  player.ui.notice.offer.act();
  assert.equal(player.game.position.fen, BACK_RANK);

  await player.type("Ra1");
  player.context.workers[1].finish();
  player.game.input.send("undo");
  await settle();
  assert.equal(player.notice, null);
});

test("the coach's remark is drawn, and outlasts a flip and a reload", async () => {
  let player = await openPlay({ coach: true });
  await player.type(`start standard fen ${HUNG_QUEEN} vs 9`, "Qb4");
  await player.coach();
  await player.reply();
  player.game.flip();
  assert.match(player.notice, /^Blunder\. Qb4/);
  player = await player.reload();
  await player.coach();
  assert.match(player.notice, /^Blunder\. Qb4/);
  assert.deepEqual(player.game.coach.remark.shapes[0], { from: "c6", to: "b4", colour: "red" });
  await player.type("h3");
  assert.equal(player.notice, null);
});

for (const when of ["before", "after"]) {
  test(`a remark that comes ${when} a premove stands, and takes back both moves`, async () => {
    const player = await openPlay({ coach: true });
    await player.type(`start standard fen ${HUNG_QUEEN} vs 9`, "Qb4", "h3");
    if (when === "before") await player.coach();
    await player.reply();
    await player.coach();
    assert.equal(player.moves, "Qb4 Nxb4 h3");
    assert.match(player.notice, /^Blunder\. Qb4/);
    player.ui.notice.offer.act();
    assert.equal(player.game.position.fen, HUNG_QUEEN);
  });
}

test("against the weakest characters, the coach uses plain words", async () => {
  const player = await openPlay();
  await player.type(`start standard fen ${HUNG_QUEEN} vs 400`, "Qb4");
  await player.coach();
  assert.equal(player.notice, "Blunder. Your queen can be taken by the knight.");
});

test("a coach that cannot be fetched says so, and the game goes on", async () => {
  const player = await openPlay({ coach: true });
  player.context.coach.load = () => Promise.reject(new Error("Offline"));
  await player.type(`start standard fen ${HUNG_QUEEN} vs 9`, "Qb4");
  await player.coach();
  await player.reply();
  assert.match(player.notice, /The coach could not be started/);
  assert.equal(player.moves, "Qb4 Nxb4");
});
