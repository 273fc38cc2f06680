import assert from "node:assert/strict";
import { test } from "node:test";
import { Deck } from "../../../web/services/cards/deck.js";
import { FindingsIndex } from "../../../web/services/report/findings-index.js";
import { retryWrites } from "../../../web/services/storage/retries.js";
import { malpan } from "../../lib/support.js";
import { settle } from "../context.js";
import { FAILURES } from "../storage/conditions.js";
import { alter, openReviewed, openScreen, SCHOLAR, store } from "./support.js";

const moves = ["e4", "e5", "Bc4", "Nc6", "Qh5", "Nf6", "Qxf7"];
const heard = [];
const deep = malpan.review({ moves, deep: true, onProgress: (each) => heard.push(each.fraction) });
const savedOf = (review) => review.moves.map(({ saved }) => saved);

async function finishDeep({ worker }) {
  assert.equal(worker.job.task.review.deep, true);
  worker.job.onResult(deep);
  for (let turn = 0; turn < 3; turn++) await settle();
}

test("a deep review says so when it is read, reports within its searches, and can be stopped in one", () => {
  assert.equal(malpan.review({ moves, saved: savedOf(deep) }).deep, true);
  assert.equal(malpan.review({ moves }).deep, undefined);
  assert.ok(heard.every((fraction, at) => fraction >= (heard[at - 1] ?? 0)));
  assert.ok(heard.length > new Set(heard).size + moves.length);
  let calls = 0;
  const onProgress = () => ++calls < 2;
  assert.throws(() => malpan.review({ moves: ["e4"], deep: true, onProgress }), {
    code: "stopped",
  });
  assert.equal(calls, 2);
  assert.throws(() => malpan.review({ moves, deep: 1 }), { code: "invalid-argument" });
});

test("it replaces the review, and the cards and the findings follow", async () => {
  const screen = await openScreen();
  const { context, review } = screen;
  await store(context, "a", SCHOLAR, { kind: "person" });
  // The first review wrongly marks 2.Bc4, and has no reason for 3…Nf6.
  const first = savedOf(malpan.review({ moves }));
  const marked = (text) => [...text.split(";").slice(0, 5), "blunder", "", ""].join(";");
  first[2] = "2;f1c4;300;30;g1f3;blunder;;";
  first[5] = marked(first[5]);
  await alter(context, "a", { review: first });
  await screen.visit("#/review/a");
  const [deck, index] = [new Deck(), FindingsIndex.of(context)];
  const exercises = review.subject.game.exercisesFor(["white", "black"]);
  await deck.add(exercises);
  await deck.grade(exercises[1], "solved");
  const { schedule } = (await deck.cards())[1];
  await index.complete(await context.library.list(), malpan);
  const findings = async () => index.of((await context.library.list())[0]);
  const before = await findings();

  review.deepen();
  await alter(context, "a", { title: "Renamed meanwhile" });
  assert.equal(review.saying.heading, "Reviewing more deeply…");
  await finishDeep(screen);
  const record = await context.library.get("a");
  assert.deepEqual(record.review, savedOf(deep));
  assert.match(review.saying.texts[0], /^This is a deep review/);
  assert.deepEqual([review.summary.errors, review.nodes[2].nags], [[5], []]);
  assert.deepEqual(
    (await deck.cards()).map((card) => [card.move, card.kind, card.saved, card.schedule]),
    [["g8f6", "allows-mate", deep.moves[5].saved, schedule]],
  );
  assert.notEqual(await findings(), before);
  assert.equal(await findings(), malpan.findings({ pgn: record.pgn, saved: record.review }));
});

test("a deep review that is cancelled or fails leaves the one that was there", async () => {
  const screen = await openReviewed();
  const { review, worker, context } = screen;
  const { review: stored } = await context.library.get("a");
  review.deepen();
  await screen.press("Cancel");
  assert.equal(worker.job, null);
  review.deepen();
  worker.fail();
  await settle();
  assert.deepEqual((await context.library.get("a")).review, stored);
  assert.match(review.saying.heading, /to learn from/);
});

test("a deep review that a reload has cut off begins again, but not one that was cancelled", async () => {
  const first = await openReviewed();
  first.review.deepen();
  const second = await openScreen(first.context.storage);
  await second.visit("#/review/a");
  assert.equal(second.worker.job.task.review.deep, true);
  await second.press("Cancel");
  const third = await openScreen(first.context.storage);
  await third.visit("#/review/a");
  assert.equal(third.worker.job, null);
});

test("a new review is put into words once", async (t) => {
  const screen = await openScreen();
  const review = t.mock.fn(malpan.review);
  t.mock.method(screen.context.coach, "load", async () => ({ ...malpan, review }));
  await store(screen.context, "a", SCHOLAR);
  await screen.visit("#/review/a");
  await screen.finish();
  await alter(screen.context, "a", { title: "Renamed" });
  const { record, saved } = screen.review.subject.game;
  assert.deepEqual([record.title, record.review, review.mock.callCount()], ["Renamed", saved, 1]);
});

test("a deep review that storage refuses stays on show, and is stored after a note is added", async (t) => {
  const screen = await openReviewed();
  const { context, review } = screen;
  review.deepen();
  const end = FAILURES.full(t);
  await finishDeep(screen);
  end();
  await store(context, "a", SCHOLAR.replace("e5", "e5 {Solid}"));
  assert.equal(review.subject.game.review.deep, true);
  await retryWrites(context.library);
  assert.deepEqual((await context.library.get("a")).review, savedOf(deep));
});
