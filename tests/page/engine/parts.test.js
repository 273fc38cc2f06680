// The page's own wasms, which the other tests here replace with the whole module.

import assert from "node:assert/strict";
import { copyFile, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { load } from "../../../dist/lib/malpan.js";
import { Exercise } from "../../../web/api/exercise.js";
import { useHumanModel } from "../../../web/api/human-model.js";
import { startInParts } from "../../../web/api/in-parts.js";
import { Malpan } from "../../../web/api/instance.js";
import { useNetwork } from "../../../web/api/network.js";
import { review } from "../../../web/api/review.js";
import { search } from "../../../web/api/search.js";
import { digest } from "../../../web/services/base/digest.js";
import { CoachLoader } from "../../../web/services/engine/coach.js";
import { Downloads, fetchMessages } from "../../../web/services/engine/downloads.js";
import { containsWithReview, readCopy } from "../../../web/services/library/comparison.js";

const built = (name) => `build/wasm/page-${name}.wasm`;
const first = await readFile(built("first"));
const whole = await load();
const korean = await load({ lang: "ko" });
const moves = ["e4", "e5", "Qh5", "Nc6", "Bc4", "Nf6", "Qxf7"];
const saved = whole.review({ moves }).moves.map((move) => move.saved);

/** A page whose later parts are in a folder of their own. */
async function openPage(t) {
  const folder = await mkdtemp(`${tmpdir()}/malpan-`);
  t.after(() => rm(folder, { recursive: true }));
  const files = {};
  for (const name of ["search", "coach"]) {
    await copyFile(built(name), `${folder}/${name}`);
    const bytes = await readFile(built(name));
    files[name] = { url: pathToFileURL(`${folder}/${name}`).href, digest: digest(bytes.join()) };
  }
  const wasm = await startInParts(first);
  const downloads = new Downloads(first, files, "en", await fetchMessages("en", false));
  wasm.useMessages(downloads.messages);
  const setLanguage = (tag) =>
    downloads.setLanguage(tag).then(() => wasm.useMessages(downloads.messages));
  const coach = new CoachLoader(wasm, downloads);
  return { folder, wasm, downloads, setLanguage, coach, malpan: new Malpan(wasm.engine, {}) };
}

const annotated = (malpan, annotate) => {
  const tree = malpan.createTree({ moves });
  annotate(tree, saved);
  return tree.pgn();
};
const annotatedBy = (module) => annotated(module, (tree) => tree.addReview(saved));

test("the first wasm holds no language, and alone does all that the main thread asks", async (t) => {
  for (const words of ["is in the way", "길을 막고", "Blunder"]) {
    assert.ok(!first.includes(words), words);
  }
  const { malpan } = await openPage(t);
  const tour = (module) => {
    const game = module.createGame({ now: () => 0 });
    const lines = ["start standard vs 3 clock 5+3", "e4", "e5", "undo", "hint", "pgn", "help"];
    return [
      lines.map((line) => game.perform(line)),
      game.respond({ bestMove: "e2e4", score: { cp: 0 } }),
      game.restore({ ...game.save(), seed: 1 }),
      game.tree().position(0),
      module.readPgn("1. e4 {Good} (1. Nd4) e5 2. Ke3 *"),
      module.setUp({ pieces: { e1: null } }),
      module.gauge({ cp: 120 }),
    ];
  };
  assert.deepEqual(tour(malpan), tour(whole));
  assert.throws(() => malpan.createTree({ moves }).addReview(saved), /coach has not been loaded/);
});

test("piece letters are in what is shown, and never in what is written out", async (t) => {
  const { wasm, downloads, coach, malpan } = await openPage(t);
  downloads.pieceLetters = "RDTAC";
  wasm.useMessages(downloads.messages);
  const tree = malpan.createTree({ moves: ["e2e4", "e7e5"] });
  assert.equal(tree.node(tree.play(2, "Re2")).move.san, "Re2");
  assert.match(tree.pgn(), /2\. Ke2/);

  const { review, annotate } = await coach.load();
  const blunder = review({ moves, saved }).moves[5];
  assert.match(blunder.reason.text, /Dxf7#, and Cf6 /);
  assert.equal(annotated(malpan, annotate), annotatedBy(whole));
});

test("an export with an older wording is known again under other piece letters", async (t) => {
  const { wasm, downloads, malpan } = await openPage(t);
  downloads.pieceLetters = "RDTAC";
  wasm.useMessages(downloads.messages);
  const saying = (words) => `1. Nh3 {Mistake. Nh3 ${words}.} *`;
  const reviews = { pgnOf: async () => saying("strays to the edge") };
  const older = readCopy(malpan, saying("is offside"));
  assert.ok(await containsWithReview(malpan, reviews, { pgn: "1. Nh3 *", review: [""] }, older));
});

test("the search needs no coach, and both give what the whole module gives", async (t) => {
  const { wasm, downloads, coach } = await openPage(t);
  await downloads.fetch("search");
  await wasm.add(downloads.parts.search);
  useNetwork(wasm.engine, await readFile("dist/lib/malpan.nnue"));
  useHumanModel(wasm.engine, await readFile("dist/lib/malpan.human"));
  for (const options of [
    { nodes: 20_000 },
    { level: 3 },
    { character: "blaze" },
    { rating: 900 },
    { rules: "king-capture", depth: 4 },
  ]) {
    const asked = { ...options, seed: 7, onInfo() {}, onProgress() {} };
    assert.deepEqual(search(wasm.engine, asked), whole.search(asked));
  }
  assert.equal(downloads.parts.coach, undefined);
  await coach.load();
  assert.deepEqual(review(wasm.engine, { moves }), whole.review({ moves }));
});

test("the excerpts alone judge a solution as the whole module does", async (t) => {
  const { wasm } = await openPage(t);
  for (const part of ["search", "coach"]) await wasm.add(await readFile(built(`${part}-excerpt`)));
  const puzzles = [
    { fen: "r5k1/5ppp/8/8/8/8/3R1PPP/3R2K1 w - - 0 1", solution: ["Rd8+", "Rxd8", "Rxd8#"] },
    { fen: "8/8/8/8/3pP3/8/k7/4K3 b - e3 0 1", solution: ["dxe3", "Kf1"] },
    { fen: "8/2q1P1k1/8/8/8/8/8/K7 w - - 0 1", solution: ["e8=N+", "Kf7", "Nxc7"] },
  ];
  const backRank = { fen: "6k1/5ppp/8/8/8/8/8/RR2K3 w - - 0 1", solution: ["Ra8#"] };
  const cases = [
    ...puzzles.map((options) => [options, options.solution]),
    [backRank, ["Rb8"]],
    [{ ...backRank, alternatives: ["Kd2"] }, ["Kd2"]],
    [
      { rules: "king-capture", solution: ["e4", "f5", "Qh5", "a6", "Qxe8"] },
      ["e4", "", "Qh5", "", "Qxe8"],
    ],
    [{ rules: "chess960", fen: "4k3/8/8/8/8/8/8/RK6 w A - 0 1", solution: ["O-O-O"] }, ["b1a1"]],
  ];
  const tour = (create, options, line) => {
    const exercise = create(options);
    const steps = line.flatMap((move, ply) => {
      if (ply % 2 === 1) return [];
      const { legalMoves } = exercise.position();
      const others = legalMoves.map((each) =>
        create({ ...options, moves: exercise.moves() }).attemptAtOnce(each),
      );
      return [
        others,
        exercise.answerAtOnce(),
        exercise.position(move),
        exercise.attemptAtOnce(move),
      ];
    });
    assert.equal(steps.at(-1).verdict, "solved");
    assert.throws(() => create(options).position("a1h7"), { name: "MalpanError" });
    assert.throws(() => create({ ...options, solution: ["a1h7"] }), { name: "MalpanError" });
    return steps;
  };
  for (const [options, line] of cases) {
    const excerpted = tour((given) => new Exercise(wasm.engine, given), options, line);
    assert.deepEqual(excerpted, tour(whole.createExercise, options, line));
  }
});

test("the coach follows the page's language, even one chosen while it loads", async (t) => {
  const { malpan, coach, setLanguage } = await openPage(t);
  const [loaded] = await Promise.all([coach.load(), setLanguage("ko")]);
  assert.deepEqual(loaded.review({ moves, saved }), korean.review({ moves, saved }));
  assert.equal(annotated(malpan, loaded.annotate), annotatedBy(korean));

  assert.equal(annotated(malpan, (await coach.load("en")).annotate), annotatedBy(whole));
  assert.equal(annotated(malpan, loaded.annotate), annotatedBy(korean));
  await setLanguage("en");
  assert.deepEqual(loaded.review({ moves, saved }), whole.review({ moves, saved }));
});

test("a game that was annotated in another language is not annotated again", async (t) => {
  const { malpan, coach } = await openPage(t);
  const tree = malpan.createTree({ pgn: annotatedBy(korean) });
  (await coach.load()).annotate(tree, saved);
  assert.equal(tree.pgn(), annotatedBy(korean));
});

for (const part of ["search", "coach"]) {
  test(`a ${part} that is missing or another build's is refused, and fetched again`, async (t) => {
    const { folder, coach } = await openPage(t);
    const path = `${folder}/${part}`;
    await rm(path);
    await assert.rejects(coach.load(), /ENOENT/);
    // An empty custom section leaves it a valid wasm.
    await writeFile(path, [await readFile(built(part)), Uint8Array.of(0, 2, 1, 0x32)]);
    await assert.rejects(coach.load(), /from another release/);
    await copyFile(built(part), path);
    assert.deepEqual((await coach.load()).review({ moves, saved }), whole.review({ moves, saved }));
  });
}
