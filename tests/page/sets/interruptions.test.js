// A reload, and storage that fails, in the middle of the teacher's and the pupil's long jobs.

import assert from "node:assert/strict";
import { test } from "node:test";
import { ClassController } from "../../../web/screens/class/controller.js";
import { runExamineTask } from "../../../web/services/engine/examine-task.js";
import { addExercises } from "../../../web/services/sets/edits.js";
import { keyOf } from "../../../web/services/sets/set.js";
import { ClassResultStore } from "../../../web/services/storage/class-results.js";
import { HomeworkStore } from "../../../web/services/storage/homework.js";
import { SetStore } from "../../../web/services/storage/sets.js";
import { linkOf, result, solved } from "../class/support.js";
import { settle } from "../context.js";
import { until } from "../puzzles/support.js";
import { coach, MATE, openPupil, QUEEN, SET } from "../solve/support.js";
import { FAILURES } from "../storage/conditions.js";
import { openTeacher } from "./support.js";

/** Where a spare pawn stands. The engine's answers are kept, so each import needs new positions. */
const SPARE = ["1P6", "2P5", "4P3"];

/** The engine has solved the first of three, and the second came with its solution. */
async function beginImport() {
  const teacher = await openTeacher();
  const open = await teacher.openSet({ ...SET, exercises: [] });
  const spare = SPARE.pop();
  const fens = SET.exercises.map(({ fen }) => fen.replace("/8/5PPP", `/${spare}/5PPP`));
  open.addFiles([new File([`${fens[0]}\n${fens[1]} bm Nc7+;\n${fens[2]}`], "week.epd")]);
  await until(teacher.busy);
  const worker = teacher.busy();
  worker.job.onResult(runExamineTask(coach, worker.job.task.examine));
  await until(() => open.rows.length === 2);
  return Object.assign(teacher, { fens });
}

const storedFens = async () => (await new SetStore().get(SET.id)).exercises.map(({ fen }) => fen);

test("an import goes on after a reload, and only once", async () => {
  const { storage, sets, fens } = await beginImport();
  assert.ok(sets.isBusy);
  const teacher = await openTeacher(storage);
  await teacher.visit(teacher.sets, `#/sets/${SET.id}`);
  await teacher.think();
  assert.equal(teacher.ui.notice.text, "Added 1 exercise.");
  assert.deepEqual(await storedFens(), fens);

  await teacher.sets.open.remove(2);
  const later = await openTeacher(storage);
  await later.visit(later.sets, `#/sets/${SET.id}`);
  await later.think();
  assert.deepEqual(await storedFens(), fens.slice(0, 2));
});

for (const fault of Object.keys(FAILURES)) {
  test(`an import loses nothing if storage is ${fault} meanwhile, and then reloaded`, async (t) => {
    const teacher = await beginImport();
    const mend = FAILURES[fault](t);
    await teacher.think();
    assert.equal(teacher.ui.notice.text, "Added 3 exercises.");
    mend();
    await openTeacher(teacher.storage);
    assert.deepEqual(await storedFens(), teacher.fens);
  });
}

test("a change to a set does not start the engine's search again", async () => {
  const teacher = await openTeacher();
  const open = await teacher.openSet({ ...SET, exercises: [QUEEN] });
  const { job } = teacher.busy();
  await addExercises(SET.id, [MATE]);
  await settle();
  assert.equal(teacher.busy().job, job);
  await teacher.think();
  assert.equal(open.checks.done, 2);
});

test("results that arrive while storage cannot be read are offered again", async (t) => {
  const teacher = await openTeacher();
  await teacher.openSet(SET);
  const screen = await teacher.visit(new ClassController(teacher), `#/class/${SET.id}`);
  const link = await linkOf("A", [solved()]);
  const mend = FAILURES.unreadable(t);
  const pasting = screen.paste(link);
  assert.ok(screen.isBusy);
  await pasting;
  assert.deepEqual(
    [screen.isBusy, teacher.ui.notice.text],
    [false, "Storage cannot be read just now."],
  );
  mend();
  teacher.ui.notice.offer.act();
  await until(() => screen.report);
  assert.equal((await new ClassResultStore().ofSet(SET.id))[0].name, "A");
});

test("results that full storage refuses are in the table, and stored with the next", async (t) => {
  const teacher = await openTeacher();
  await teacher.openSet(SET);
  const screen = await teacher.visit(new ClassController(teacher), `#/class/${SET.id}`);
  const mend = FAILURES.full(t);
  await screen.paste(await linkOf("A", [solved()]));
  assert.equal(screen.table.rows.length, 1);
  mend();
  await screen.paste(await linkOf("B", [solved()]));
  assert.equal((await new ClassResultStore().ofSet(SET.id)).length, 2);
});

for (const fault of Object.keys(FAILURES)) {
  test(`no try is lost while storage is ${fault}`, async (t) => {
    t.mock.timers.enable({ apis: ["setTimeout"] });
    const { open, play } = await openPupil(t);
    await open(SET);
    await play("a1a7");
    const mend = FAILURES[fault](t);
    await play("a1a6 a1a5");
    mend();
    await play("a1a8");
    assert.deepEqual((await new HomeworkStore().get(SET.id)).work[keyOf(MATE)], {
      ...solved("a1a7", "a1a6", "a1a5"),
      moves: [],
    });
  });
}

test("a try outlasts a reload that comes before its write ends", async (t) => {
  const { context, solve, open } = await openPupil(t);
  await open(SET);
  HomeworkStore.shared.change = () => new Promise(() => {});
  solve.exercise.attempt("a1a7");
  context.fire("pagehide");
  const next = await openPupil(t, context.storage);
  await next.visit(context.address);
  assert.deepEqual(next.solve.work.wrong, ["a1a7"]);
});

test("homework that cannot be read just now can be tried again", async (t) => {
  const { solve, open, visit } = await openPupil(t);
  await open(SET);
  const mend = FAILURES.unreadable(t);
  await visit(`#/solve/${SET.id}`);
  mend();
  solve.retry();
  await settle();
  assert.equal(solve.place, 0);
});

const add = (store, exercise) =>
  store.change([SET.id], (set) => ({ ...set, exercises: [...set.exercises, exercise] }));

for (const gap of [0, 1, 1000]) {
  test(`what one tab had to hold is joined with what another held or stored ${gap} ms later`, async (t) => {
    t.mock.timers.enable({ apis: ["Date"], now: 1e12 });
    const teacher = await openTeacher();
    await teacher.openSet({ ...SET, exercises: [] });
    const [one, two] = [new SetStore(), new SetStore()];
    const tabs = [new ClassResultStore(), new ClassResultStore()];
    const blank = { version: 1, ...result("A", []), id: `${SET.id} attempt1 A` };
    const mark = (store, marks) =>
      store.change([blank.id], () => ({ ...blank, marks: result("A", marks).marks }));
    await mark(tabs[0], []);
    await Promise.all([two.values(), tabs[1].values()]);

    const mend = FAILURES.full(t);
    await assert.rejects(add(one, MATE));
    await assert.rejects(mark(tabs[0], [solved()]));
    t.mock.timers.tick(gap);
    await assert.rejects(mark(tabs[1], [null, solved()]));
    mend();
    t.mock.timers.tick(5);
    await add(two, QUEEN);
    for (const store of [one, ...tabs]) await store.change([], () => undefined);
    const { marks } = await tabs[0].get(blank.id);
    assert.deepEqual([await storedFens(), Object.keys(marks).length], [[MATE.fen, QUEEN.fen], 2]);
  });
}

test("an edit that the journal had no room for is joined with another tab's", async (t) => {
  const teacher = await openTeacher();
  await teacher.openSet({ ...SET, exercises: [] });
  t.mock.timers.enable({ apis: ["Date"], now: Date.now() + 1000 });
  const [one, two] = [new SetStore(), new SetStore()];
  const mend = FAILURES.full(t);
  const { mock } = t.mock.method(localStorage, "setItem", () => {
    throw new DOMException("setItem", "QuotaExceededError");
  });
  await assert.rejects(add(one, MATE));
  mock.restore();
  t.mock.timers.tick(5);
  await assert.rejects(add(two, QUEEN));
  mend();
  await one.change([], () => undefined);
  assert.deepEqual(await storedFens(), [QUEEN.fen, MATE.fen]);
});
