import assert from "node:assert/strict";
import { test } from "node:test";
import { keyOf } from "../../../web/services/sets/set.js";
import { ClassResultStore, isClassResult } from "../../../web/services/storage/class-results.js";
import { HomeworkStore, isHomework, progressOf } from "../../../web/services/storage/homework.js";
import { openContext } from "../context.js";

const exercise = (fen) => ({
  rules: "standard",
  fen,
  goal: "mate",
  solution: [],
  alternatives: [],
  prompt: "",
});
const exercises = ["4k3/8/8/8/8/8/8/R3K3 w - - 0 1", "4k3/8/8/8/8/8/8/Q3K3 w - - 0 1"].map(
  exercise,
);
const [ROOK, QUEEN] = exercises.map(keyOf);
const mark = (isSolved, ...wrong) => ({ isSolved, misses: wrong.length, wrong });
const work = (...parts) => ({ ...mark(...parts), moves: [] });

const HOMEWORK = {
  ...{ version: 1, id: "set00001", updated: 5, title: "Mates", exercises },
  ...{ attempt: "attempt1", name: "", work: { [ROOK]: work(false, "a1a8") }, others: [] },
};
const RESULT = {
  ...{ version: 1, id: "set00001 attempt1 A", updated: 5, set: "set00001" },
  ...{ attempt: "attempt1", name: "A", marks: { [ROOK]: mark(false, "a1a8") } },
};

test("progress counts only what is solved and still in the set", () => {
  const done = { [ROOK]: work(true), [QUEEN]: work(false, "a1a8"), gone0: work(true) };
  assert.deepEqual(progressOf({ ...HOMEWORK, work: done }), { done: 1, total: 2 });
});

test("damaged values are not read", () => {
  assert.ok(isHomework(HOMEWORK) && isClassResult(RESULT));
  const marks = [null, [], { x: work(true) }, { [ROOK]: null }, { [ROOK]: work(true, "e4") }];
  for (const misses of [-1, 0.5, 999, "1"]) marks.push({ [ROOK]: { ...work(true), misses } });
  const both = [{ version: 2 }, { updated: null }, { id: "x" }, { attempt: 1 }, { name: null }];
  for (const change of [...both, ...marks.map((each) => ({ work: each, marks: each }))]) {
    assert.ok(!isHomework({ ...HOMEWORK, ...change }), JSON.stringify(change));
    assert.ok(!isClassResult({ ...RESULT, ...change }), JSON.stringify(change));
  }
  for (const change of [{ exercises: [] }, { others: [null] }, { work: { [ROOK]: mark(true) } }])
    assert.ok(!isHomework({ ...HOMEWORK, ...change }), JSON.stringify(change));
});

test("a backup's homework is joined with ours, whichever is later, and nobody's work is lost", async () => {
  const other = { attempt: "attempt2", name: "B", work: { [QUEEN]: work(true) } };
  const further = { attempt: "attempt1", name: "A", work: { [ROOK]: work(true, "a1a8", "a1a7") } };
  for (const updated of [1, 9]) {
    await openContext();
    const store = new HomeworkStore();
    const backup = { ...HOMEWORK, ...other, others: [further], title: "Theirs", updated };
    await store.merge([HOMEWORK]);
    assert.equal((await store.merge([backup])).length, 1);
    const expected = updated > 5 ? backup : { ...HOMEWORK, ...further, others: [other] };
    assert.deepEqual(await store.values(), [expected]);
    assert.deepEqual(await store.merge([backup, HOMEWORK]), []);
  }
});

test("a backup's result is joined with ours", async () => {
  await openContext();
  const store = new ClassResultStore();
  await store.merge([RESULT, { ...RESULT, marks: { [QUEEN]: mark(true) } }]);
  const [{ marks }] = await store.ofSet("set00001");
  assert.deepEqual(marks, { ...RESULT.marks, [QUEEN]: mark(true) });
  assert.deepEqual(await store.merge([RESULT]), []);
  assert.deepEqual(await store.ofSet("set00002"), []);
});
