// Getting a review, and what happens to its game meanwhile.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Deck } from "../../../web/services/cards/deck.js";
import { noteFailure } from "../../../web/services/storage/failure.js";
import { settle } from "../context.js";
import {
  alter,
  MISSED,
  openReviewed,
  openScreen,
  openUnreviewed,
  SCHOLAR,
  store,
} from "./support.js";

const OWN = { kind: "computer", side: "black", level: 1 };
const storedReview = async ({ library }, id = "a") => (await library.get(id)).review;
const cardMoves = async () => (await new Deck().cards()).map(({ move }) => move);

test("an unreviewed game is reviewed on arrival, with progress, and stored", async () => {
  const { context, review, worker, ui, finish } = await openUnreviewed();
  assert.equal(review.saying.heading, "Reviewing the game…");
  assert.ok(review.isBusy);
  worker.job.onProgress(0.4);
  assert.equal(review.subject.queue.fraction, 0.4);
  review.browse("next");
  assert.equal(review.cursor.position.lastMove.san, "e4");

  await finish();
  assert.ok(!review.isBusy);
  assert.equal(review.pane, "summary");
  assert.match(ui.announced.at(-1), /^The review is ready\. Accuracy: White \d+%, Black \d+%\./);
  assert.equal(ui.announced.filter((text) => text.includes("is ready")).length, 1);
  assert.equal(ui.notice, null);
  assert.equal((await storedReview(context)).length, 7);
});

test("a stored review is read without a search, and an unfinished one starts again", async () => {
  const first = await openUnreviewed();
  const second = await openScreen(first.context.storage);
  await second.visit("#/review/a");
  await second.finish();
  const third = await openScreen(first.context.storage);
  await third.visit("#/review/a");
  assert.equal(third.worker.job, null);
  assert.deepEqual(third.review.summary, second.review.summary);
});

test("a cancelled review stores nothing, and waits to be asked for", async () => {
  const { context, review, worker, press, visit } = await openUnreviewed();
  await press("Cancel");
  await visit("#/review/a");
  assert.equal(review.saying.heading, "This game has not been reviewed.");
  assert.equal(worker.job, null);
  assert.equal(await storedReview(context), undefined);
  await press("Review the game");
  assert.equal(worker.job.task.review.moves.length, 7);
});

test("a review goes on when the screen is left, and then offers itself", async () => {
  const { context, review, worker, ui, visit, finish } = await openUnreviewed(SCHOLAR, OWN);
  const { job } = worker;
  review.leave();
  await visit("#/review/a");
  assert.equal(worker.job, job);
  review.leave();
  await finish();
  assert.match(ui.notice.text, /The review is ready/);
  assert.deepEqual(await cardMoves(), ["g8f6"]);
  assert.equal(ui.notice.offer.label, "See it");
  ui.notice.offer.act();
  await visit(context.address);
  assert.equal(review.pane, "summary");
  assert.equal(review.summary.players, "Kim – Lee");
});

test("the game asked for last goes first, and the other is not forgotten", async () => {
  const { context, review, ui, visit, finish } = await openUnreviewed();
  await store(context, "b", MISSED);
  await visit("#/review/b");
  await finish();
  assert.equal(await storedReview(context, "a"), undefined);
  review.goTo(3);
  await finish();
  assert.equal((await storedReview(context, "a")).length, 7);
  assert.deepEqual([review.subject.id, review.cursor.ply, review.pane], ["b", 3, "coach"]);
  ui.notice.offer.act();
  assert.equal(context.address, "#/review/a?ply=0");
});

test("cards are made of the player's own errors only", async () => {
  await openReviewed(MISSED, { ...OWN, side: "white" });
  assert.deepEqual(await cardMoves(), ["h5h4"]);
  await openReviewed(MISSED, { kind: "person" });
  assert.deepEqual(await cardMoves(), ["g8f6", "h5h4"]);
  await openReviewed(MISSED);
  assert.deepEqual(await cardMoves(), []);
});

test("an imported game makes cards only for the side that the player claims", async () => {
  const { context, review, ui } = await openReviewed();
  for (const [side, news] of [
    ["white", /No new/],
    ["black", /^1 card added\.$/],
    ["black", /No new/],
  ]) {
    const made = review.makeCards();
    assert.deepEqual(ui.dialog.answers, { white: "White: Kim", black: "Black: Lee" });
    ui.answer(side);
    await made;
    assert.match(ui.notice.text, news);
    assert.equal(review.bottom, side);
  }
  assert.equal((await new Deck().cards())[0].game, "Kim – Lee");
  ui.notice.offer.act();
  assert.equal(context.address, "#/practice");
});

test("a worker that fails says so, and the review can be asked for again", async () => {
  const { review, worker, ui, press, finish } = await openUnreviewed();
  worker.fail();
  assert.match(ui.notice.text, /coach could not be started/);
  await press("Review the game");
  await finish();
  assert.ok(review.summary);
});

test("a coach that cannot be fetched loses no stored review", async () => {
  const { storage } = (await openReviewed()).context;
  const { context, review, worker, ui, visit, press } = await openScreen(storage);
  context.coach.load = () => Promise.reject(new Error("Offline"));
  await visit("#/review/a");
  assert.match(ui.notice.text, /coach could not be started/);
  assert.equal(review.saying.heading, "The review could not be opened.");
  delete context.coach.load;
  await press("Try again");
  assert.equal(worker.job, null);
  assert.ok(review.summary);
});

test("a review can be cancelled while the coach is on its way", async () => {
  const { context, worker, visit, press } = await openScreen();
  const [coach, { promise, resolve }] = [await context.coach.load(), Promise.withResolvers()];
  context.coach.load = () => promise;
  await store(context, "a", SCHOLAR);
  await visit("#/review/a");
  await press("Cancel");
  resolve(coach);
  await settle();
  assert.equal(worker.job, null);
});

test("a review that storage refuses lasts as long as the tab", async () => {
  const { context, review, worker, visit, finish } = await openUnreviewed();
  context.library.attach = () => Promise.reject(noteFailure("test", null));
  await finish();
  await visit("#/review/other");
  await visit("#/review/a");
  assert.equal(worker.job, null);
  assert.ok(review.summary);
});

test("what cannot be reviewed says why", async () => {
  const { context, review, worker, ui, visit } = await openScreen();
  for (const id of ["binned", "broken", "illegal", "empty"]) await store(context, id, "*");
  await alter(context, "binned", { deleted: 5 });
  await alter(context, "broken", { summary: null });
  await alter(context, "illegal", { pgn: "1. e5" });
  for (const [id, words] of [
    ["", /Choose a game/],
    ["unknown", /no longer in My games/],
    ["binned", /no longer in My games/],
    ["broken", /Damaged game.*cannot be read/],
    ["illegal", /cannot be opened.*e5/s],
    ["empty", /no moves/],
  ]) {
    await visit(`#/review/${id}`);
    assert.match(ui.announced.at(-1), words);
    assert.deepEqual([review.cursor, worker.job], [null, null]);
  }
  context.library.getMany = () => Promise.reject(noteFailure("test", null, "unreadable"));
  await visit("#/review/a");
  assert.match(review.saying.texts[0], /Storage cannot be read/);
});

test("a game deleted elsewhere is explained, with its question, and returns if restored", async () => {
  const { context, review, ui } = await openReviewed();
  review.makeCards();
  await alter(context, "a", { deleted: 5 });
  assert.equal(review.cursor, null);
  assert.equal(ui.dialog, null);
  assert.match(ui.announced.at(-1), /deleted in another tab/);
  await alter(context, "a", { deleted: undefined });
  assert.ok(review.summary);
});

test("a review is given up when its game is deleted or gets other moves", async () => {
  for (const change of [
    (context) => alter(context, "a", { deleted: 5 }),
    (context) => store(context, "a", MISSED),
  ]) {
    const { context, review, worker } = await openUnreviewed();
    review.leave();
    await store(context, "a", SCHOLAR.replace("e5", "e5 {A note.}"));
    assert.ok(worker.job);
    await change(context);
    assert.equal(worker.job, null);
  }
});

test("notes leave a review standing, but other moves do not", async () => {
  const { context, review, ui, press, finish } = await openReviewed();
  review.goTo(6);
  await press("Show best");
  await store(context, "a", SCHOLAR.replace("Lee", "Park").replace("e5", "e5 {A note.}"));
  assert.equal(review.summary.players, "Kim – Park");
  assert.match(review.saying.texts[0], /was best/);
  assert.equal(ui.notice, null);

  await store(context, "a", "1. e4 e5 2. Bc4 *");
  assert.match(ui.notice.text, /changed in another tab/);
  assert.deepEqual([review.summary, review.cursor.ply, review.cursor.seen.size], [null, 3, 0]);
  await press("Review the game");
  await finish();
  assert.equal((await storedReview(context)).length, 3);
});

test("a review that another tab finishes first is taken", async () => {
  const saved = await storedReview((await openReviewed()).context);
  const { context, review, worker, ui } = await openUnreviewed();
  await alter(context, "a", { review: saved });
  assert.equal(worker.job, null);
  assert.ok(review.summary);
  assert.match(ui.announced.at(-1), /The review is ready/);
});
