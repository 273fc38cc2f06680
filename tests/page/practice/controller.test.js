import assert from "node:assert/strict";
import { test } from "node:test";
import { PracticeController } from "../../../web/screens/practice/controller.js";
import { addressOfSource } from "../../../web/screens/practice/source.js";
import { DAY, MINUTE } from "../../../web/services/base/time.js";
import { Deck } from "../../../web/services/cards/deck.js";
import { wordsOf } from "../../../web/services/review/saying.js";
import { saveSetting } from "../../../web/services/storage/settings.js";
import { titleOf } from "../../../web/services/storage/titles.js";
import { openContext, settle } from "../context.js";
import {
  ALLOWS_MATE,
  HANGS,
  HUNG_QUEEN,
  MISSES_MATE,
  saveReviewedGame,
  stopTime,
} from "./mistakes.js";

/** A tab with these cards, and with a reviewed game. */
async function open(t, cards, address = "#/practice") {
  stopTime(t);
  const context = await openContext();
  const deck = new Deck();
  await deck.add(cards);
  await saveReviewedGame(context.library);
  const tab = {
    context,
    deck,
    ui: context.ui,
    fen: () => tab.practice.exercise?.board().fen,
    said: () => wordsOf(tab.practice.saying()),
    rests: async () => (await deck.cards()).map(({ schedule }) => schedule.due - Date.now()),
    async reload() {
      tab.practice = await context.visit(new PracticeController(context), context.address);
    },
    async play(move) {
      const trying = tab.practice.exercise.attempt(move);
      if (context.worker.job) context.worker.finish();
      await trying;
      await settle();
    },
    async wait(time) {
      t.mock.timers.tick(time);
      await settle();
    },
  };
  context.address = address;
  await tab.reload();
  return tab;
}

test("with no cards it says so, needs no coach, and shows the first that arrives", async (t) => {
  const { context, practice, deck, ui, fen } = await open(t, []);
  const load = t.mock.method(context.coach, "load");
  practice.leave();
  await context.visit(practice, "#/practice");
  assert.deepEqual([practice.rest, load.mock.callCount()], ["empty", 0]);
  assert.match(ui.announced.at(-1), /no cards yet/);
  await deck.add([HANGS]);
  await settle();
  assert.equal(fen(), HUNG_QUEEN);
  assert.match(ui.announced.at(-1), /^Find a better move for White\. Qb4 was played in the game/);
});

test("a wrong try is explained and taken back, and its card returns to the open screen", async (t) => {
  const { practice, ui, play, wait, said, fen } = await open(t, [HANGS]);
  await play("d4b4");
  assert.match(said(), /^Qb4 was the mistake\./);
  practice.exercise.takeBack();
  await play("d4e5");
  assert.match(
    ui.announced.at(-1),
    /Not Qe5\. Try again\. Qe5 puts the queen on e5, where Nxe5 wins it for nothing\.$/,
  );
  await wait(1000);
  assert.equal(practice.exercise.board().lastMove.san, "Nxe5");
  await wait(2000);
  assert.equal(fen(), HUNG_QUEEN);
  await play("d4d7");
  assert.match(said(), /^Right: Qd7.*due again in 10 minutes/);
  await practice.next();
  assert.deepEqual([practice.exercise, practice.rest], [null, "done"]);
  await wait(10 * MINUTE);
  assert.equal(fen(), HUNG_QUEEN);
});

test("hints say what is at stake and then which piece, and lines follow the answer", async (t) => {
  const { practice, said, wait, fen, rests } = await open(t, [HANGS]);
  const { exercise } = practice;
  assert.deepEqual(exercise.board().shapes, [{ from: "d4", to: "b4", colour: "red" }]);
  exercise.hint();
  assert.match(said(), /puts the queen on b4/);
  assert.equal(exercise.board().hint, undefined);
  exercise.hint();
  assert.match(said(), /Move the queen on d4\.$/);
  assert.deepEqual(exercise.board().hint, { from: "d4", to: null });
  exercise.showAnswer();
  await settle();
  assert.match(said(), /^Q.. was best/);
  assert.deepEqual(await rests(), [10 * MINUTE]);
  await wait(1000);
  assert.notEqual(fen(), HUNG_QUEEN);
  const [why, best] = practice.saying().offers;
  assert.deepEqual([why.label, best.label], ["Show why", "Show best"]);
  why.act();
  assert.deepEqual([exercise.line.names, exercise.line.ply], [["30.Qb4", "Nxb4"], 1]);
});

test("nothing names a missed mate before it is found, and any mate is right", async (t) => {
  const tab = await open(t, [MISSES_MATE]);
  await tab.play("e1d2");
  assert.match(tab.said(), /^Not Kd2\. Try again\. Kd2 does not work: \S+ stops the mate\.$/);
  tab.practice.exercise.hint();
  assert.match(tab.said(), /White\. There is a forced win\.$/);
  for (const mate of ["a1a8", "b1b8"]) {
    await tab.wait(100 * DAY);
    await tab.practice.next();
    await tab.play(mate);
    assert.equal(tab.practice.exercise.stage, "solved");
  }
});

test("a skipped card stays due, and cards can be practised ahead, once each", async (t) => {
  const { practice, ui, play, fen, rests } = await open(t, [HANGS]);
  await practice.next();
  assert.equal(practice.rest, "skipped");
  await practice.restart();
  await play("d4d7");
  await practice.next();
  assert.equal(ui.announced.at(-1), "Nothing is due. The next card is due in 2 days.");
  await practice.restart();
  assert.equal(fen(), HUNG_QUEEN);
  await play("d4b4");
  assert.deepEqual(await rests(), [10 * MINUTE]);
  await practice.next();
  assert.deepEqual([practice.exercise, practice.rest], [null, "done"]);
});

test("a discarded card can be put back, and a later review does not bring it back", async (t) => {
  const { practice, deck, ui, fen } = await open(t, [HANGS]);
  await practice.discard();
  assert.equal(practice.rest, "empty");
  await ui.notice.offer.act();
  await settle();
  assert.equal(fen(), HUNG_QUEEN);
  await practice.discard();
  await deck.add([HANGS]);
  await settle();
  assert.deepEqual([practice.exercise, practice.rest], [null, "empty"]);
});

test("Next and Discard act once when pressed twice", async (t) => {
  const { practice, deck, fen } = await open(t, [HANGS, MISSES_MATE, ALLOWS_MATE]);
  assert.equal(practice.left, 2);
  await Promise.all([practice.next(), practice.next()]);
  assert.equal(fen(), MISSES_MATE.fen);
  await Promise.all([practice.discard(), practice.discard()]);
  assert.deepEqual([fen(), (await deck.cards()).length], [ALLOWS_MATE.fen, 2]);
});

test("a reload keeps the card and its flip, and the next card starts unflipped", async (t) => {
  const tab = await open(t, [HANGS, ALLOWS_MATE, MISSES_MATE]);
  const shown = () => [tab.fen(), tab.practice.exercise.board().bottom];
  await tab.practice.next();
  assert.deepEqual(shown(), [ALLOWS_MATE.fen, "black"]);
  tab.practice.flip();
  assert.equal(tab.ui.announced.at(-1), "The board is seen from White's side.");
  await tab.reload();
  assert.deepEqual(shown(), [ALLOWS_MATE.fen, "white"]);
  await tab.practice.next();
  assert.deepEqual(shown(), [MISSES_MATE.fen, "white"]);
  tab.practice.leave();
  await tab.context.visit(tab.practice, "#/practice");
  assert.equal(tab.fen(), HUNG_QUEEN);
});

test("a damaged card is set aside", async (t) => {
  const damaged = [
    { ...HANGS, move: "d4e5", saved: "nonsense" },
    { ...HANGS, fen: "8/8 w - -" },
    { ...HANGS, rules: "atomic" },
  ];
  const { ui, deck, fen } = await open(t, [...damaged, MISSES_MATE]);
  assert.deepEqual(
    [ui.notice.text, fen()],
    ["A damaged card has been set aside.", MISSES_MATE.fen],
  );
  assert.equal((await deck.cards()).length, 1);
});

test("without the coach or its worker nothing is lost", async (t) => {
  const tab = await open(t, [HANGS]);
  const { context, ui, deck, fen } = tab;
  const load = t.mock.method(context.coach, "load", () => Promise.reject(new Error("offline")));
  await tab.reload();
  assert.deepEqual([tab.practice.rest, ui.notice.tone], ["offline", "refusal"]);
  load.mock.restore();
  await tab.practice.resume();
  tab.practice.exercise.attempt("d4e5");
  context.worker.fail();
  await settle();
  assert.match(ui.notice.text, /coach could not be started/);
  assert.deepEqual([fen(), (await deck.cards())[0].schedule.reps], [HUNG_QUEEN, 0]);
});

test("leaving ends the search, and a coach that comes late begins nothing", async (t) => {
  const { context, practice, ui } = await open(t, [HANGS]);
  practice.exercise.attempt("d4e5");
  practice.leave();
  assert.equal(context.worker.job, null);

  const coach = await context.coach.load();
  const late = Promise.withResolvers();
  t.mock.method(context.coach, "load", () => late.promise);
  await context.visit(practice, "#/practice");
  assert.equal(practice.rest, "loading");
  practice.leave();
  ui.announced.length = 0;
  late.resolve(coach);
  await settle();
  assert.deepEqual([practice.exercise, ui.announced], [null, []]);
});

test("a review's mistakes are retried in the order given, and lead back to it", async (t) => {
  const tab = await open(t, [], "#/practice/game?moves=1,0,1,9,x");
  assert.match(tab.said(), /^Find a better move for Black\. h6 was played/);
  assert.deepEqual([tab.practice.left, tab.practice.card], [1, undefined]);
  await tab.practice.next();
  await tab.reload();
  assert.deepEqual(
    [tab.fen(), tab.context.address],
    [HUNG_QUEEN, "#/practice/game?moves=1,0,1,9,x"],
  );
  await tab.practice.next();
  assert.equal(tab.context.address, "#/review/game");
});

test("an answer that was seen in the review, or given twice, earns no long rest", async (t) => {
  const address = "#/practice/game?moves=0&seen=0";
  const { context, practice, play, said } = await open(t, [HANGS], address);
  for (const _ of ["first", "second"]) {
    await play("d4d7");
    assert.match(said(), /^Right.*due again in 1 day/);
    practice.leave();
    await context.visit(practice, address);
  }
});

test("discarding the last retry's card stays on it, so that Undo can be pressed", async (t) => {
  const { practice, ui, fen } = await open(t, [HANGS], "#/practice/game?moves=0");
  await practice.discard();
  assert.deepEqual([fen(), practice.card], [HUNG_QUEEN, undefined]);
  await ui.notice.offer.act();
  await settle();
  assert.equal(practice.card.move, "d4b4");
});

test("a card leads to its game, by its id or else its title", async (t) => {
  const { context, practice, deck, ui } = await open(t, [{ ...HANGS, gameId: "game" }]);
  const follow = async (label) => {
    practice.exercise.showAnswer();
    context.address = null;
    await practice
      .saying()
      .offers.find((offer) => offer.label === label)
      .act();
    return context.address;
  };
  assert.equal(await follow("Its game"), "#/review/game?ply=1");

  const game = titleOf((await context.library.list())[0]);
  assert.equal(await addressOfSource(context, { ...HANGS, game }), "#/review/game?ply=1");
  await deck.add([{ ...MISSES_MATE, gameId: "game" }]);
  await practice.next();
  assert.deepEqual([await follow("Its game"), ui.notice.tone], [null, "refusal"]);
});

test("an address that names no game, or no mistake, says so", async (t) => {
  const { context, practice, ui, fen } = await open(t, [MISSES_MATE], "#/practice/gone?moves=0");
  assert.match(ui.notice.text, /no longer in My games/);
  assert.deepEqual([context.address, fen()], ["#/practice", MISSES_MATE.fen]);
  await context.visit(practice, "#/practice/game?moves=7");
  assert.deepEqual([practice.exercise, practice.rest], [null, "unmarked"]);
  await context.visit(practice, "#/practice/game");
  assert.deepEqual([fen(), practice.left], [HUNG_QUEEN, 1]);
});

test("in plain words, the answer says which move its reason is about", async (t) => {
  const { practice, said } = await open(t, [HANGS]);
  saveSetting("plainWords", true);
  t.after(() => saveSetting("plainWords", null));
  practice.exercise.showAnswer();
  await settle();
  assert.match(said(), /was best\. About the move in the game: Your \w+ can be taken/);
});
