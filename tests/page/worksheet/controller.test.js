import assert from "node:assert/strict";
import { test } from "node:test";
import { WorksheetController } from "../../../web/screens/worksheet/controller.js";
import { readLink } from "../../../web/services/links/codec.js";
import { readSetLink } from "../../../web/services/sets/links.js";
import { SetStore } from "../../../web/services/storage/sets.js";
import { sampleExercises } from "../../browser/sample-set.js";
import { settle } from "../context.js";
import { until } from "../puzzles/support.js";
import { openTab, storeSet } from "../solve/support.js";

const SET = { id: "homework", title: "Week 3", exercises: sampleExercises(7) };

async function open(set, changes) {
  const context = Object.assign(await openTab(), changes);
  await storeSet(set);
  const worksheet = await context.visit(new WorksheetController(context), "#/worksheet/homework");
  await until(() => worksheet.state !== "loading");
  return { context, worksheet };
}

test("diagrams are from the solver's side, and answers are in SAN with their numbers", async () => {
  const fen = "r2r2k1/8/8/8/8/8/4RPPP/6K1 b - - 0 31";
  const moves = { solution: ["a8a1", "e2e1", "a1e1"], alternatives: ["d8d1"] };
  const exercises = [{ ...SET.exercises[0], fen, ...moves }, ...SET.exercises];
  const [black, white, goal] = (await open({ ...SET, exercises })).worksheet.items;
  assert.deepEqual([black.position.bottom, white.position.bottom], ["black", "white"]);
  assert.deepEqual(black.position.pieces.e2, { side: "white", kind: "rook" });
  assert.equal(black.solution, "31... Ra1+ 32. Re1 Rxe1#");
  assert.deepEqual(black.alternatives, ["31... Rd1+"]);
  assert.deepEqual([goal.solution, goal.alternatives], ["", []]);
});

test("the options choose the pages", async () => {
  const { worksheet } = await open(SET);
  assert.equal(worksheet.pages.length, 2);
  worksheet.choose({ perPage: 9 });
  assert.equal(worksheet.pages.length, 1);
  worksheet.choose({ parts: "answers" });
  assert.deepEqual(worksheet.pages, []);
});

test("the QR code holds the set's link", async () => {
  const { context, worksheet } = await open(SET);
  const { content } = await readLink(worksheet.qr.link.split("#")[1]);
  const { id, exercises } = readSetLink(await context.coach.load(), content);
  assert.equal(id, SET.id);
  const solutions = (list) => list.map(({ solution }) => solution);
  assert.deepEqual(solutions(exercises), solutions(SET.exercises));
});

test("a set prints without a QR code if it is too large, or the coach is out of reach", async () => {
  const noise = () => Buffer.from(crypto.getRandomValues(new Uint8Array(200))).toString("base64");
  const exercises = sampleExercises(12).map((exercise) => ({ ...exercise, prompt: noise() }));
  const offline = { coach: { load: () => Promise.reject(new Error("Offline")) } };
  for (const [set, changes, refusal] of [
    [{ ...SET, exercises }, {}, "qrTooLarge"],
    [SET, offline, "qrOffline"],
  ]) {
    const { state, qr, qrRefusal } = (await open(set, changes)).worksheet;
    assert.deepEqual([state, qr, qrRefusal], ["ready", null, refusal]);
  }
});

test("it follows changes to the set, until it is left", async () => {
  const { worksheet } = await open(SET);
  await storeSet({ ...SET, exercises: SET.exercises.slice(1) });
  await until(() => worksheet.items.length === 6);
  await SetStore.shared.erase([SET.id]);
  await until(() => worksheet.state === "missing");
  worksheet.leave();
  await storeSet({ ...SET, exercises: [] });
  await settle();
  assert.equal(worksheet.state, "missing");
});

test("an unknown set and a damaged one are told apart", async () => {
  assert.equal((await open({ ...SET, id: "somebody" })).worksheet.state, "missing");
  const exercises = [{ ...SET.exercises[0], solution: ["a1h8"] }];
  assert.equal((await open({ ...SET, exercises })).worksheet.state, "damaged");
});
