import assert from "node:assert/strict";
import { test } from "node:test";
import { ratingFrom } from "../../../web/services/rating/rating.js";
import { addRatedResults, ratedResults } from "../../../web/services/storage/results.js";
import { openDevice } from "../storage/device.js";
import { openPlay, settle, wait } from "./support.js";

const DAY = 86_400_000;
const scores = () => ratedResults().map(({ score }) => score);

/** Each pair is the player's move and what the computer is made to answer. */
async function playOut(player, moves) {
  for (const [ours, theirs] of moves) {
    await player.type(ours);
    if (theirs) player.context.worker.job.onResult({ bestMove: theirs, score: { cp: 0 } });
    wait(900);
    await settle();
  }
  await player.game.rating.refresh();
}

const WIN = [["e4", "f6"], ["d4", "g5"], ["Qh5"]];
const LOSS = [
  ["f3", "e5"],
  ["g4", "Qh4"],
];

test("a rating settles where the results put it, and grows unsure while it is left", () => {
  const results = Array.from({ length: 200 }, (_, game) => ({
    game,
    time: game,
    opponent: 1500,
    score: game % 4 === 3 ? 0 : 1,
  }));
  const { rating, deviation, history } = ratingFrom(results, 200);
  // Three wins in four is 191 points.
  assert.ok(Math.abs(rating - 1691) < 40, `${rating}`);
  assert.ok(deviation < 90 && history[0].deviation > 250);
  assert.equal(history[1].change, history[1].rating - history[0].rating);
  assert.ok(ratingFrom(results, 365 * DAY).deviation > deviation + 50);
  assert.equal(ratingFrom([{ ...results[0], score: null }], 0), null);
});

test("a win gives a rating and a stronger opponent, and outlasts its game", async () => {
  const player = await openPlay();
  await player.type("start vs pip");
  assert.match(player.said, /as Pip 400\. Rated, unless you take a hint or a move back\./);
  await playOut(player, WIN);
  const { rating } = player.game.rating.current;
  assert.ok(rating > 500);
  assert.equal(player.said, `Your rating: ${rating}`);

  const won = player.game.session.id;
  player.play.playAgain("next");
  await settle();
  assert.ok(Math.abs(player.game.snapshot.computer.rating - rating) <= 100);
  await player.context.library.erase([won]);
  const later = await player.reload();
  await later.game.rating.refresh();
  assert.equal(later.game.rating.current.rating, rating);
});

test("a take-back after the end withdraws the result, and the game stays unrated", async () => {
  const player = await openPlay({ coach: false });
  await player.type("start vs 1500");
  await playOut(player, LOSS);
  assert.deepEqual(scores(), [0]);
  await player.type("undo");
  await playOut(player, [["Nc3", "d5"], ["resign"]]);
  assert.deepEqual([scores(), player.game.rating.current], [[null], null]);
});

test("a hint makes a game unrated, through a reload too", async () => {
  const player = await openPlay({ coach: false });
  await player.type("start vs 1500");
  await playOut(player, [["e4", "e5"]]);
  await player.type("hint");
  await player.reply();
  const later = await player.reload();
  await later.type("resign");
  assert.deepEqual(scores(), []);
});

test("the coach's offer says what it costs", async () => {
  const player = await openPlay();
  await player.type("start vs pip");
  await playOut(player, [["e4", "Nf6"]]);
  await player.type("Qh5");
  await player.coach();
  assert.equal(player.ui.notice.offer.label, "Take back (unrated)");
});

test("the computer takes the time that its move needed, but little of a short clock", async () => {
  for (const [clock, pause] of [
    ["", 2000],
    ["clock 0.5+0", 500],
  ]) {
    const player = await openPlay({ coach: false });
    await player.type(`start vs 1500 ${clock}`, "e4");
    player.context.worker.job.onResult({ bestMove: "e5", score: { cp: 0 }, thinkingTime: 2000 });
    wait(pause - 100);
    assert.equal(player.game.snapshot.plies, 1);
    wait(100);
    assert.equal(player.game.snapshot.plies, 2);
  }
});

test("odds are on show before the game, and are not offered again", async () => {
  const player = await openPlay({ computer: "nobody", level: 12, colour: "black" });
  assert.equal(player.newGame.planned.computer.character, "sage");
  player.newGame.choose({ computer: "1230", odds: "queen" });
  const { position, planned, canBeginByMoving } = player.newGame;
  assert.deepEqual(
    [position.pieces.d1, planned.rated, canBeginByMoving],
    [undefined, false, false],
  );
  player.game.input.start();
  await settle();
  assert.deepEqual(player.game.snapshot.computer, { rating: 1230, side: "white", odds: "queen" });
  const later = await player.reload("#/play?new");
  assert.deepEqual(later.newGame.planned.computer, { rating: 1230, side: "white" });
});

test("a restore joins the results of two devices, the later of a game's winning", async () => {
  const result = (game, time, score) => ({ game, time, opponent: 800, score });
  const first = await openDevice();
  addRatedResults([result(1, 10, 1), result(2, 20, 0), result(3, 30, 0.5)]);
  const backup = await first.backUp();
  const second = await openDevice();
  addRatedResults([result(2, 25, null), result(4, 15, 1), { game: 5 }, result(6, 1e99, 1), null]);
  await second.import(backup);
  await second.import(backup);
  assert.deepEqual(
    ratedResults().map(({ game, score }) => `${game} ${score}`),
    ["1 1", "4 1", "2 null", "3 0.5"],
  );
});

test("a result that storage refuses is said so, and is stored with the next", async (t) => {
  const player = await openPlay({ coach: false });
  await player.type("start vs 1500");
  const full = t.mock.method(Object.getPrototypeOf(localStorage), "setItem", () => {
    throw new DOMException("Full", "QuotaExceededError");
  });
  await playOut(player, LOSS);
  assert.match(player.notice, /rating could not be stored/);
  full.mock.restore();
  addRatedResults([]);
  assert.equal(JSON.parse(localStorage.getItem("malpan.rating")).results[0].score, 0);
});
