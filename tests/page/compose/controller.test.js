import assert from "node:assert/strict";
import { test } from "node:test";
import { addressOf } from "../../../web/services/base/address.js";
import { composeAddress } from "../../../web/services/sets/compose-address.js";
import { keyOf } from "../../../web/services/sets/set.js";
import { SetStore } from "../../../web/services/storage/sets.js";
import { malpan } from "../../lib/support.js";
import { settle } from "../context.js";
import { openTeacher, TWO_ROOKS } from "../sets/support.js";
import { BLACK, FORK, MATE, SET, storeSet } from "../solve/support.js";

const saidBy = ({ adviser }) => adviser.remarks.map(({ text }) => text).join(" ");

async function open(query, storage) {
  const teacher = await openTeacher(storage);
  await teacher.visit(teacher.compose, addressOf("compose", query));
  return teacher;
}

test("the engine proposes a solution, names its dual, and the exercise goes into a new set", async () => {
  const teacher = await open({ fen: TWO_ROOKS.replace("0 1", "7 30") });
  const { compose, ui } = teacher;
  assert.match(saidBy(compose), /looking for the solution/);
  await teacher.think();
  assert.match(saidBy(compose), /^Not the only solution: 1\.R[ab]8# does as well as 1\.R[ab]8#\.$/);
  compose.adviser.remarks[0].offer.act();
  compose.setPrompt("  Mate\nin one. ");
  await teacher.think();
  assert.match(saidBy(compose), /agrees, and finds no other/);

  await compose.save();
  ui.submit({ title: "Week 1" });
  await settle();
  const [{ title, exercises }] = await SetStore.shared.values();
  const [{ fen, prompt, solution, alternatives }] = exercises;
  assert.deepEqual([title, fen, prompt], ["Week 1", TWO_ROOKS, "Mate in one."]);
  assert.deepEqual([...solution, ...alternatives].sort(), ["a1a8", "b1b8"]);

  await compose.save();
  ui.submit({});
  await settle();
  assert.match(ui.notice.text, /“Week 1” has this position with this goal already/);
});

test("the teacher's own line is kept, warned of, and can give way to the engine's", async () => {
  const tree = malpan.createTree({ fen: MATE.fen, moves: ["a1a7", "g8h8", "a7a8"] });
  const teacher = await openTeacher();
  const compose = await teacher.visit(teacher.compose, composeAddress(tree, 0));
  await teacher.think();
  assert.equal(saidBy(compose), "Unsound: 1.Ra8# is better than 1.Ra7.");
  assert.equal(compose.adviser.offer.label, "Use the engine's: 1.Ra8#");
  compose.adviser.offer.act();
  assert.deepEqual([compose.finished.solution, compose.adviser.offer], [["a1a8"], null]);
  compose.undo();
  assert.equal(compose.finished.solution.length, 3);

  const game = malpan.createTree({ moves: "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7".split(" ") });
  assert.doesNotMatch(composeAddress(game, 0), /moves=/);
});

test("moves on the board write the solution, and a reload keeps the draft", async () => {
  const teacher = await open({ fen: FORK.fen, moves: "b5d6" });
  const { compose, ui } = teacher;
  for (const [move, answer] of [
    ["b5a7", "accept"],
    ["b5c3", null],
    ["b5c7", "replace"],
  ]) {
    const playing = compose.play(move);
    ui.answer(answer);
    await playing;
  }
  await compose.play("e8d7");
  assert.deepEqual(
    [compose.finished.solution, compose.finished.alternatives],
    [["b5c7"], ["b5a7"]],
  );
  await compose.play("c7a8");
  compose.edit({ goal: "win" });
  assert.deepEqual([compose.finished.solution, compose.draft.ply], [[], 0]);

  const reloaded = await open({ fen: FORK.fen, moves: "b5d6" }, teacher.storage);
  reloaded.compose.edit({ goal: "solution" });
  assert.deepEqual(reloaded.compose.finished, { ...FORK, alternatives: ["b5a7"] });
});

test("an exercise of a set is edited in its place", async () => {
  const teacher = await openTeacher();
  await storeSet(SET);
  const compose = await teacher.visit(
    teacher.compose,
    addressOf("compose", { id: SET.id, key: keyOf(FORK) }),
  );
  compose.edit({ goal: "win" });
  await compose.save();
  const played = { ...FORK, goal: "win", solution: [] };
  assert.deepEqual((await teacher.stored(SET.id)).exercises, [MATE, played, BLACK]);
  assert.equal(teacher.address, `#/sets/${SET.id}`);
});

test("with no engine the teacher is told, and can still write it", async () => {
  const teacher = await open({ fen: "7k/8/6K1/8/8/8/8/1R6 w - -" });
  teacher.busy().fail();
  await settle();
  assert.match(saidBy(teacher.compose), /has not been checked/);
  await teacher.compose.play("b1b8");
  assert.deepEqual(teacher.compose.finished.solution, ["b1b8"]);
});

test("an address that holds no exercise says why", async () => {
  for (const [query, reason] of [
    [{ fen: "8/8" }, /A FEN has 4 to 6 fields/],
    [{ fen: "R5k1/5ppp/8/8/8/8/8/4K3 b - -" }, /no move to find/],
    [{ fen: MATE.fen, moves: "e2e4" }, /e2/],
    [{ fen: MATE.fen, rules: "atomic" }, /atomic/],
    [{ id: "nosuchid", key: "abcde" }, /not on this device/],
  ]) {
    assert.match((await open(query)).compose.refusal, reason);
  }
});
