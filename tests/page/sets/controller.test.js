import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Deck } from "../../../web/services/cards/deck.js";
import { deliver } from "../../../web/services/sets/deliver.js";
import { writeSetLink } from "../../../web/services/sets/links.js";
import { writeSetFile } from "../../../web/services/sets/set-file.js";
import { ClassResultStore } from "../../../web/services/storage/class-results.js";
import { SetStore } from "../../../web/services/storage/sets.js";
import { fileNameOf } from "../../../web/ui/download.js";
import { malpan } from "../../lib/support.js";
import { linkOf, solved } from "../class/support.js";
import { settle } from "../context.js";
import { fixChoice, until } from "../puzzles/support.js";
import { BLACK, coach, exercise, FORK, MATE, QUEEN, SET } from "../solve/support.js";
import { openTeacher, TWO_ROOKS } from "./support.js";

const EMPTY = { ...SET, exercises: [] };
const file = (text, name = "week.pgn") => new File([text], name);
const whenAdded = ({ sets }) => until(() => !sets.isBusy).then(settle);

test("puzzles are added by theme and rating, and twenty with prompts fit a link", async () => {
  const teacher = await openTeacher();
  const open = await teacher.openSet(EMPTY);
  open.addPuzzles();
  assert.match(teacher.ui.submit({ count: "101" }), /from 1 to 100/);
  teacher.ui.submit({ theme: "mateIn2", rating: "1300", count: "20" });
  await whenAdded(teacher);
  assert.equal(teacher.ui.notice.text, "Added 20 exercises.");
  for (const { exercise: each, solution } of open.rows) {
    assert.match(each.prompt, /^(White|Black) mates in 2 moves\.$/);
    assert.match(solution, /^1\S+ \S+ \S+#$/);
  }

  // The lessons' prose stands in for a teacher's, and no two prompts are alike.
  for (const lang of ["en", "ko"]) {
    const messages = JSON.parse(readFileSync(`locales/${lang}/learn.json`, "utf8"));
    const prose = Object.values(messages)
      .filter((text) => !text.includes("{"))
      .join(" ");
    const length = lang === "en" ? 60 : 30;
    assert.ok(prose.length >= 20 * length);
    const exercises = open.set.exercises.map((each, place) => ({
      ...each,
      prompt: prose.slice(place * length, (place + 1) * length),
    }));
    const link = await writeSetLink(coach, { ...SET, exercises });
    console.log(
      `Twenty exercises, with prompts of ${length} characters in ${lang}: ${link.length}.`,
    );
    assert.ok(link.length <= 2000);
  }
});

test("next week's puzzles are none of last week's", async (t) => {
  fixChoice(t);
  const teacher = await openTeacher();
  const positions = new Set();
  for (const id of ["week0001", "week0002"]) {
    const open = await teacher.openSet({ ...EMPTY, id });
    open.addPuzzles();
    teacher.ui.submit({ theme: "fork", count: "10" });
    await whenAdded(teacher);
    for (const { fen } of open.set.exercises) positions.add(fen);
  }
  assert.equal(positions.size, 20);
});

test("cards are added once each: a mistake with its best move, a puzzle with its solution", async () => {
  const teacher = await openTeacher();
  const [{ saved }] = malpan.review({ fen: MATE.fen, moves: ["a1a7"] }).moves;
  const card = { rules: "standard", kind: null, motif: null, lastMove: null, game: "" };
  await new Deck().add([
    { ...card, fen: MATE.fen, move: "a1a7", saved },
    {
      ...card,
      fen: FORK.fen,
      move: "b5c7",
      saved: "",
      puzzle: { id: "00000", solution: FORK.solution },
    },
  ]);
  const open = await teacher.openSet(EMPTY);
  for (const kind of ["mistake", "all"]) {
    open.addCards();
    teacher.ui.submit({ kind, count: "2" });
    await whenAdded(teacher);
    assert.match(teacher.ui.notice.text, /^Added 1 exercise\. You have no more such cards/);
  }
  assert.deepEqual(
    open.rows.map(({ solution }) => solution),
    ["1.Ra8#", "1.Nc7+ Kd7 2.Nxa8"],
  );
});

test("a file's faults are named, the rest is taken, and the engine solves what has no solution", async () => {
  const teacher = await openTeacher();
  const open = await teacher.openSet({ ...SET, exercises: [MATE] });
  const lines = [`${TWO_ROOKS} bm Ra8#;`, BLACK.fen, `${FORK.fen} bm Qh5;`, `${MATE.fen} bm Ra8;`];
  open.addFiles([file(`${lines.join("\n")}\n\n[White "A"]\n\n1. e4 e5 *`)]);
  await until(() => teacher.sets.adder.unsolved === 1 && open.rows.length === 2);
  await teacher.think();
  assert.match(
    teacher.ui.notice.text,
    /^Added 2 exercises\. 1 was in the set already\. Number 3: .*queen.* Number 5: This is a whole game/,
  );
  assert.deepEqual(
    open.rows.map(({ solution }) => solution),
    ["1.Ra8#", "1.Ra8#", "1…Rd1#"],
  );
  assert.deepEqual(open.checks, { done: 3, total: 3, flawed: [2] });
});

test("with no engine, what has a solution is still added, and a set stops at its limit", async () => {
  const teacher = await openTeacher();
  const open = await teacher.openSet(EMPTY);
  open.addFiles([file(`7k/8/6K1/8/8/8/8/R7 w - -\n${MATE.fen} bm Ra8;`)]);
  await until(() => teacher.busy());
  teacher.busy().fail();
  await whenAdded(teacher);
  assert.match(
    teacher.ui.notice.text,
    /^Added 1 exercise\. .* 1 position with no solution was left out/,
  );

  open.addPuzzles();
  teacher.ui.submit({ count: "100" });
  await whenAdded(teacher);
  assert.equal(teacher.ui.notice.text, "Added 99 exercises. A set holds at most 100 exercises.");
});

test("a set's file and its link open on another device, to solve or to keep whole", async () => {
  const odd = exercise(TWO_ROOKS, "a1a8", {
    alternatives: ["b1b8"],
    prompt: '{말판} [%cal Ga1a8] "1-0" ; <b>',
  });
  const shuffled = exercise("1k6/8/8/8/8/8/8/1K3R1R w F -", "b1f1", { rules: "chess960" });
  const capture = exercise("k7/8/8/8/8/8/8/R3K3 w - -", "a1a8", { rules: "king-capture" });
  const set = {
    ...SET,
    title: 'Week "1" \\ 숙제',
    exercises: [odd, FORK, QUEEN, shuffled, capture],
  };
  const teacher = await openTeacher();
  (await teacher.openSet(set)).download();
  const [{ name, file: written }] = teacher.ui.downloads;
  assert.equal(fileNameOf(name), "Week-1-숙제.pgn");

  for (const given of [file(await written.text()), file(await writeSetLink(coach, set), "")]) {
    const other = await openTeacher();
    await other.visit(other.sets, "#/sets");
    for (const answer of ["solve", "keep"]) {
      const opening = other.sets.openFiles([given]);
      await until(() => other.ui.dialog);
      assert.equal(await other.stored(set.id), undefined);
      other.ui.answer(answer);
      await opening;
      assert.equal(other.address, answer === "solve" ? "#/solve" : `#/sets/${set.id}`);
    }
    const { id, title, exercises } = await other.stored(set.id);
    assert.deepEqual({ id, title, exercises }, set);
  }
});

test("a set's file or results, dropped on any screen, do not go to My games", async () => {
  const pupil = await openTeacher();
  const own = writeSetFile(coach, SET);
  const chat = `A: ${await linkOf("A", [solved()])}\nB: ${await linkOf("B", [solved()])}`;
  for (const [files, text, address] of [
    [[file(`${own}\n[Event "Club"]\n\n1. e4 *`)], "", "#/library"],
    [[file(own + writeSetFile(coach, { ...SET, id: "set00002" }))], "", "#/library"],
    [[file("")], "", "#/library"],
    [[], "1. e4 *", "#/library"],
    [[], MATE.fen, "#/setup"],
    [[], chat, "#/class"],
    [[], own, "#/sets"],
    [[file(own.replaceAll("\n", "\r\n"))], "", "#/sets"],
  ]) {
    await deliver(pupil, files, text);
    assert.equal(pupil.address, address);
  }
  await pupil.visit(pupil.sets, pupil.address, pupil.cargo);
  await until(() => pupil.ui.dialog);
  assert.deepEqual(Object.keys(pupil.ui.dialog.answers), ["solve", "keep"]);
});

test("what holds no exercise makes no set, and says why", async () => {
  const teacher = await openTeacher();
  await teacher.visit(teacher.sets, "#/sets");
  const link = await writeSetLink(coach, SET);
  for (const [text, reason] of [
    ["", /no position in it/],
    [
      "1. e4 e5 *\n\n".repeat(5000),
      /whole game.* 997 more faults\. The rest of the file was not read/,
    ],
    [link.slice(0, -9), /cut short/],
    [
      link.replace(/(set-.{20})(.)/, (_, start, letter) => start + (letter === "A" ? "B" : "A")),
      /cut short/,
    ],
  ]) {
    await teacher.sets.openFiles([file(text)]);
    assert.match(teacher.ui.notice.text, reason);
  }
  assert.deepEqual(await SetStore.shared.values(), []);
});

test("exercises move, and one that is removed comes back to its place, whatever another tab does", async () => {
  const teacher = await openTeacher();
  const open = await teacher.openSet(SET);
  await open.move(2, -1);
  await settle();
  await new SetStore().change([SET.id], (set) => ({
    ...set,
    exercises: [...set.exercises, QUEEN],
  }));
  await open.remove(1);
  assert.deepEqual((await teacher.stored(SET.id)).exercises, [MATE, FORK, QUEEN]);
  await teacher.ui.notice.offer.act();
  assert.deepEqual((await teacher.stored(SET.id)).exercises, [MATE, BLACK, FORK, QUEEN]);
});

test("a damaged exercise is named, and the set is not handed out until it has gone", async () => {
  const teacher = await openTeacher();
  const open = await teacher.openSet({
    ...SET,
    exercises: [MATE, { ...FORK, solution: ["a1a2"] }],
  });
  assert.match(open.rows[1].damage, /a1/);
  assert.equal(open.canBeHandedOut, false);
  await open.remove(1);
  await settle();
  assert.equal(open.canBeHandedOut, true);
});

test("deleting a set asks first, and takes its pupils' results along", async () => {
  const teacher = await openTeacher();
  await teacher.openSet(SET);
  const resultFor = (set) => ({
    version: 1,
    id: `${set} attempt1 A`,
    set,
    attempt: "attempt1",
    name: "A",
    marks: {},
    updated: 1,
  });
  await ClassResultStore.shared.merge([SET.id, "set00002"].map(resultFor));
  await settle();
  const deleting = teacher.sets.deleteSet(teacher.sets.sets[0]);
  assert.match(teacher.ui.dialog.text, /^The set and its 1 result go/);
  teacher.ui.answer("yes");
  await deleting;
  assert.deepEqual(await SetStore.shared.everything(), []);
  assert.deepEqual(await ClassResultStore.shared.everything(), [resultFor("set00002")]);
});
