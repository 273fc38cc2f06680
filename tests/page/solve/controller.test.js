import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { wordsOf } from "../../../web/services/review/saying.js";
import { writePuzzleLink, writeSetLink } from "../../../web/services/sets/links.js";
import { readResultLink } from "../../../web/services/sets/result-link.js";
import { keyOf } from "../../../web/services/sets/set.js";
import { promptOf } from "../../../web/services/sets/words.js";
import { HomeworkStore } from "../../../web/services/storage/homework.js";
import { settle } from "../context.js";
import {
  BLACK,
  cargoOf,
  coach,
  exercise,
  FORK,
  MATE,
  openPupil,
  QUEEN,
  SET,
  storeSet,
} from "./support.js";

beforeEach((t) => t.mock.timers.enable({ apis: ["setTimeout"] }));

const ADDRESS = "#/solve/set00001";
const resultIn = async (link) => readResultLink((await cargoOf(link)).link.content);
const said = ({ exercise }) => wordsOf(exercise.saying());

async function begin(t, set = SET) {
  const pupil = await openPupil(t);
  await pupil.open(set);
  return pupil;
}

async function reload(t, { context }, address = context.address) {
  const pupil = await openPupil(t, context.storage);
  await pupil.visit(address);
  return pupil;
}

test("a link is kept as homework, which is marked at once and gives nothing away", async (t) => {
  const { context, solve, play, handIn } = await begin(t);
  assert.equal(context.address, ADDRESS);
  assert.equal(context.ui.announced.at(-1), "Exercise 1 of 3. Mate in one. White to move.");
  await play("a1a7");
  assert.match(said(solve), /^A good move, but not the answer\./);
  assert.ok(!solve.hasAnswer && !solve.exercise.hasHint);
  solve.exercise.saying().offers.at(-1).act();
  assert.equal(said(solve), "White to move.");
  await play("a1a8");
  solve.next();
  await play("b5a7");
  assert.match(said(solve), /^Not that one\. .*knight/);
  await play("b5a7 b5c7 c7e8");
  solve.next();
  assert.equal(solve.exercise.board().bottom, "black");
  assert.equal(solve.nextPlace, 1);

  assert.deepEqual((await resultIn(await handIn(" 민지\n"))).marks, {
    [keyOf(MATE)]: { isSolved: true, misses: 1, wrong: ["a1a7"] },
    [keyOf(FORK)]: { isSolved: false, misses: 3, wrong: ["b5a7", "b5c7 e8d7 c7e8"] },
  });
  assert.equal(solve.homework.name, "민지");
});

test("an illegal move is no try, and what is solved stays as it was", async (t) => {
  const { solve, play } = await begin(t);
  await play("a1b2 a1a8");
  solve.show(0);
  await play("a1a7");
  assert.deepEqual(solve.work, { isSolved: true, misses: 0, wrong: [], moves: [] });
});

test("a reload, or the same link again, goes on from the same move with the same tries", async (t) => {
  const first = await begin(t);
  first.solve.next();
  await first.play("b5a7 b5c7");
  const second = await reload(t, first);
  assert.equal(second.solve.exercise.board().fen, first.solve.exercise.board().fen);
  assert.equal(second.context.ui.notice, null);
  await second.open(SET);
  assert.equal(second.context.ui.notice.offer.label, "Someone else");
  await second.play("c7e8 c7a8");
  assert.deepEqual(second.solve.work.wrong, ["b5a7", "b5c7 e8d7 c7e8"]);
  assert.match(said(second.solve), /^Solved! .*fork/);

  const link = await second.handIn("A");
  const { solve } = await reload(t, second);
  await solve.handIn.refresh();
  assert.deepEqual([solve.exercise, solve.handIn.link], [null, link]);
});

test("a wrong move counts once, whatever comes between it and its verdict", async (t) => {
  const first = await begin(t);
  first.solve.exercise.attempt("Ra7");
  first.solve.exercise.attempt("Ra6");
  await settle();
  assert.equal(first.solve.exercise.stage, "checking");
  const { context, solve, play } = await reload(t, first);
  assert.deepEqual([solve.work.misses, solve.work.wrong], [1, ["a1a7"]]);

  solve.exercise.attempt("a1a6");
  solve.next();
  solve.show(0);
  const unjudged = solve.exercise.attempt("a1a5");
  context.worker.fail();
  await unjudged;
  await play("a1a4");
  assert.deepEqual([solve.work.misses, solve.work.wrong], [4, ["a1a7", "a1a6", "a1a5", "a1a4"]]);
});

test("the last move is shown and named where a pawn can be taken en passant", async (t) => {
  const exercises = [
    exercise("4k3/8/8/3pP3/8/8/8/4K3 w - d6", "e5d6"),
    exercise("4k3/8/8/8/pP6/8/8/4K3 b - b3", "", { goal: "draw", prompt: "Hold." }),
    exercise("4k3/8/8/3p4/8/8/8/R3K3 w - d6", "a1a5"),
  ];
  const { solve } = await begin(t, { ...SET, exercises });
  assert.deepEqual(solve.exercise.board().lastMove, { from: "d7", to: "d5" });
  assert.equal(said(solve), "White to move. Find the best move. The last move was d7–d5.");
  solve.next();
  assert.deepEqual(solve.exercise.board().lastMove, { from: "b2", to: "b4" });
  assert.deepEqual(exercises.slice(1).map(promptOf), [
    "Hold. The last move was b2–b4.",
    "White to move. Find the best move.",
  ]);
});

test("two tabs lose none of each other's tries", async (t) => {
  const one = await begin(t);
  const two = await reload(t, one);
  await one.play("a1a7");
  await two.play("a1a6");
  await one.play("a1a8");
  assert.deepEqual(one.solve.work, {
    isSolved: true,
    misses: 2,
    wrong: ["a1a7", "a1a6"],
    moves: [],
  });
});

test("a corrected link keeps the work, and drops moves that are no longer the solution's", async (t) => {
  const { context, solve, play, open, handIn } = await begin(t);
  await play("a1a8");
  solve.next();
  await play("b5a7 b5c7");
  const fork = { ...FORK, solution: ["b5c7", "e8d8", "c7a8"] };
  await open({ ...SET, title: "Week 2", exercises: [QUEEN, fork] });
  assert.match(context.ui.notice.text, /has changed the set/);
  assert.deepEqual([solve.place, solve.exercise.board().fen, solve.work.misses], [1, FORK.fen, 1]);
  assert.deepEqual(Object.keys((await resultIn(await handIn("A"))).marks), [keyOf(FORK)]);
  await open(SET);
  assert.ok(solve.homework.work[keyOf(MATE)].isSolved);
});

test("a goal is played out, and one that is lost is a try and begins again", async (t) => {
  const hopeless = exercise("7k/8/8/8/8/8/8/N5K1 w - -", "", { goal: "win" });
  const first = await begin(t, { ...SET, exercises: [QUEEN, hopeless] });
  await first.play("g1g6");
  assert.match(said(first.solve), /^That throws away the win\./);
  await first.play("g1g2");
  const { solve, play } = await reload(t, first);
  assert.equal(solve.exercise.done, 1);
  await play("g2g7");
  assert.deepEqual(solve.work, { isSolved: true, misses: 1, wrong: ["g1g6"], moves: [] });

  solve.next();
  await play("a1b3 a1c2");
  assert.deepEqual([solve.exercise.stage, solve.work.misses], ["lost", 1]);
  solve.show(solve.place);
  assert.deepEqual([solve.exercise.stage, solve.exercise.board().fen], ["asking", hopeless.fen]);
});

test("stored moves that the engine refuses are dropped, and a damaged exercise is named", async (t) => {
  const pupil = await begin(t, { ...SET, exercises: [QUEEN] });
  const work = {
    [keyOf(QUEEN)]: { isSolved: false, misses: 2, wrong: [], moves: ["a1a2", "a3a4"] },
  };
  const exercises = [QUEEN, { ...MATE, fen: "8/8 w" }];
  await HomeworkStore.shared.change([SET.id], (ours) => ({ ...ours, exercises, work }));
  const { context, solve } = await reload(t, pupil);
  assert.deepEqual([solve.exercise.board().fen, solve.work.misses], [QUEEN.fen, 2]);
  solve.next();
  assert.match(context.ui.notice.text, /^Exercise 2 is damaged\./);
});

test("pupils who share a tablet each have their own work, and can come back to it", async (t) => {
  const { context, solve, play, handIn } = await begin(t);
  await play("a1a8");
  assert.equal(await handIn(" \u202e "), undefined);
  assert.ok(solve.handIn.isNameMissing);
  const link = await handIn("A");
  solve.handIn.changePupil();
  context.ui.submit({});
  assert.deepEqual([solve.place, solve.work, solve.homework.name], [0, undefined, ""]);
  await play("a1a7");
  const [a, b] = [await resultIn(link), await resultIn(await handIn("B"))];
  assert.notEqual(a.attempt, b.attempt);

  solve.handIn.changePupil();
  assert.equal(context.ui.dialog.fields.pupil.choices[a.attempt], "A: 1 of 3 solved");
  context.ui.submit({ pupil: a.attempt });
  assert.equal(await handIn("A"), link);
  assert.deepEqual(
    solve.homework.others.map(({ name }) => name),
    ["B"],
  );
});

test("with storage blocked, it all works from memory", async (t) => {
  const { context, solve, open, play, visit, handIn } = await openPupil(t);
  t.mock.method(context.storage, "open", () => {
    throw new DOMException("", "SecurityError");
  });
  await open(SET);
  await play("a1a7 a1a6 a1a8");
  solve.leave();
  await visit(ADDRESS);
  assert.equal(solve.place, 1);
  assert.equal((await resultIn(await handIn("A"))).marks[keyOf(MATE)].misses, 2);
});

test("a link outlasts a failed download of the coach, and a reload then", async (t) => {
  const first = await openPupil(t);
  first.context.coach.load = () => Promise.reject(new Error("offline"));
  await first.open(SET);
  assert.ok(first.solve.retry);
  const { context, solve } = await reload(t, first);
  assert.deepEqual([context.address, solve.place], [ADDRESS, 0]);
  assert.match((await reload(t, first, "#/solve")).solve.fault(), /not on this device/);
});

test("a puzzle stores nothing, survives a reload, and has an answer only after a try", async (t) => {
  const first = await openPupil(t);
  const puzzle = { ...FORK, prompt: "Win a rook & more? 100% #1" };
  await first.visit("#/solve", await cargoOf(await writePuzzleLink(coach, puzzle)));
  const { context, solve, play } = await reload(t, first);
  assert.deepEqual([solve.exercise.source, solve.hasAnswer], [puzzle, false]);
  await play("b5a7");
  assert.ok(solve.hasAnswer);
  solve.exercise.showAnswer();
  assert.match(said(solve), /^Here is the solution\. \w/);
  solve.next();
  assert.equal(context.address, "#/puzzles");
  assert.deepEqual(await HomeworkStore.shared.everything(), []);
});

test("an accepted alternative, and other rules, are solved too", async (t) => {
  const exercises = [
    { ...FORK, alternatives: ["b5d6"] },
    exercise("6k1/8/8/8/8/8/8/K5R1 w - -", "g1g8", { rules: "king-capture" }),
    exercise("2rkr3/2p1p3/8/8/8/8/8/RK6 w A -", "b1a1", { rules: "chess960" }),
  ];
  const { solve, play } = await begin(t, { ...SET, exercises });
  for (const move of ["b5d6", "g1g8", "b1a1"]) {
    await play(move);
    assert.match(said(solve), /^Solved!/);
    solve.next();
  }
  assert.equal(solve.exercise, null);
});

test("a teacher's preview stores nothing", async (t) => {
  const { solve, visit, play } = await openPupil(t);
  await storeSet({ ...SET, exercises: [BLACK] });
  await visit(`${ADDRESS}?preview`);
  await play("d8d1");
  assert.deepEqual([solve.mode, solve.work.isSolved], ["preview", true]);
  await visit(`${ADDRESS}?preview`);
  assert.equal(solve.work, undefined);
  assert.deepEqual(await HomeworkStore.shared.everything(), []);
});

test("what cannot be opened says why", async (t) => {
  const { solve, visit } = await openPupil(t);
  const { link } = await cargoOf(await writeSetLink(coach, SET));
  await storeSet({ ...SET, id: "empty000", exercises: [] });
  for (const [address, cargo, words] of [
    [ADDRESS, undefined, /Open the link that your teacher sent/],
    [`${ADDRESS}?preview`, undefined, /not on this device/],
    ["#/solve/empty000?preview", undefined, /no exercises yet/],
    ["#/solve?exercise=AAAA", undefined, /^This link /],
    ["#/solve", { link: { ...link, content: { ...link.content, prompts: [] } } }, /mangled/],
  ]) {
    await visit(address, cargo);
    await settle();
    assert.match(solve.fault(), words, address);
  }
  assert.deepEqual(await HomeworkStore.shared.everything(), []);
});
