import assert from "node:assert/strict";
import { cp, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { load } from "../../dist/lib/malpan.js";
import { isRefusal, malpan } from "./support.js";

const bytes = await readFile("dist/lib/malpan.human");

test("the model is at most 450 KB", () => {
  assert.ok(gzipSync(bytes).length <= 450_000);
});

test("predict gives every legal move, likeliest first, summing to 1", () => {
  const chess960 = { rules: "chess960", fen: "rk4r1/pppppppp/8/8/8/8/PPPPPPPP/RK4R1 w KQkq - 0 9" };
  for (const line of [{}, { moves: ["e4", "c7c5", "Nf3"] }, chess960]) {
    const predicted = malpan.predict({ ...line, rating: 1437.5 });
    const tree = malpan.createTree(line);
    assert.deepEqual(
      predicted.map(({ move }) => move).sort(),
      tree.position(tree.summary().end).legalMoves,
    );
    const chances = predicted.map(({ probability }) => probability);
    assert.deepEqual(
      chances,
      chances.toSorted((a, b) => b - a),
    );
    assert.ok(chances.at(-1) > 0 && Math.abs(chances.reduce((a, b) => a + b) - 1) < 1e-12);
  }
  assert.deepEqual(malpan.predict({ moves: ["f3", "e5", "g4", "Qh4"], rating: 1500 }), []);
});

test("predict takes any positive rating", () => {
  assert.deepEqual(malpan.predict({ rating: 0.5 }), malpan.predict({ rating: 700 }));
  assert.deepEqual(malpan.predict({ rating: Infinity }), malpan.predict({ rating: 2700 }));
});

test("what cannot be predicted or played is refused by its cause", () => {
  const start = (options) => malpan.createGame().start(options);
  for (const [call, options, cause] of [
    [malpan.predict, undefined, /options/],
    [malpan.predict, {}, /rating: number > 0/],
    [malpan.predict, { rating: Number.NaN }, /rating: number > 0/],
    [malpan.predict, { rating: 1500, rules: "king-capture" }, /King Capture has levels/],
    [malpan.search, { rating: 1500, rules: "king-capture" }, /King Capture has levels/],
    [malpan.search, { rating: 399 }, /400 to 2400/],
    [malpan.search, { rating: 1500.5 }, /whole number/],
    [malpan.search, { rating: "1500" }, /rating: number/],
    [malpan.search, { rating: 1500, level: 3 }, /only one/],
    [start, { rating: 1500, character: "pip" }, /only one/],
    [start, { character: "bob" }, /not a character.*pip.*sage/],
    [start, { rating: 1500, odds: "king" }, /not a piece to give/],
  ]) {
    assert.throws(() => call(options), isRefusal("invalid-argument", cause));
  }
  assert.throws(() => malpan.predict({ moves: ["e5"], rating: 1500 }), { code: "illegal-move" });
});

test("a rating repeats for its seed, whatever was searched before", () => {
  const options = { moves: ["e4", "c5", "Nf3", "d6"], rating: 2100, seed: 5 };
  const heard = [];
  const first = malpan.search({ ...options, onInfo: ({ bestMove }) => heard.push(bestMove) });
  const full = malpan.search({ moves: options.moves, nodes: 30_000 });
  assert.deepEqual(malpan.search(options), first);
  assert.deepEqual(malpan.search({ moves: options.moves, nodes: 30_000 }), full);
  assert.deepEqual([heard, first.pv[0]], [[first.bestMove], first.bestMove]);
  assert.ok(first.thinkingTime >= 400);
});

test("the weakest dawdles with a bishop and a knight, but never loses the thread", () => {
  const fen = "8/8/8/4k3/8/8/8/1NB1K3 w - - 0 60";
  for (let seed = 1; seed <= 6; seed++) {
    const game = malpan.createGame();
    game.start({ rules: "standard", fen });
    while (!game.snapshot().outcome && game.snapshot().claims.length === 0) {
      const player = game.snapshot().turn === "white" ? { rating: 400, seed } : { nodes: 1500 };
      game.move(malpan.search({ fen, moves: game.save().moves, ...player }).bestMove);
    }
    assert.equal(game.snapshot().outcome?.reason, "checkmate", `seed ${seed}`);
  }
});

test("a master who is far behind resigns, and the game is saved with its character", () => {
  const game = malpan.createGame();
  const computer = { character: "sage", rating: 2400, side: "black" };
  assert.deepEqual(game.start({ character: "Sage" }).computer, computer);
  for (const move of "e4 e5 Nf3 Qh4 Nxh4 Nc6 Nf3 Nf6 Nc3".split(" ")) game.move(move);
  const { event, message } = game.respond(malpan.search(game.pendingSearch()));
  assert.deepEqual([event, message], ["resigned", "The computer resigns."]);

  const saved = JSON.parse(JSON.stringify(game.save()));
  const { outcome, rated, nextLevel } = malpan.createGame().restore(saved);
  assert.deepEqual(
    [outcome, rated, nextLevel],
    [{ winner: "white", reason: "resignation" }, true, null],
  );
  for (const wrong of [
    { character: "bob" },
    { rating: 7 },
    { level: 700 },
    { rating: 700, odds: "queen" },
  ]) {
    assert.throws(
      () => game.restore({ ...saved, computer: { side: "black", ...wrong } }),
      isRefusal("invalid-saved-game", /computer/),
    );
  }
});

test("the model can be given as bytes, and damaged ones are refused", async () => {
  const given = await load({ humanModel: bytes });
  assert.deepEqual(given.predict({ rating: 900 }), malpan.predict({ rating: 900 }));
  for (const humanModel of [bytes.subarray(0, 9000), gzipSync(bytes)]) {
    await assert.rejects(load({ humanModel }), isRefusal("human-model-invalid", /damaged/));
  }
});

test("a copy without the model loads in silence, and only the calls that need it fail", async (t) => {
  const folder = await mkdtemp(join(tmpdir(), "malpan-"));
  t.after(() => rm(folder, { recursive: true }));
  await cp("dist/lib", folder, { recursive: true });
  const copy = await import(pathToFileURL(join(folder, "malpan.js")));
  const warn = t.mock.method(console, "warn");
  for (const [spoil, code] of [
    [(file) => writeFile(file, "<!doctype html>"), "human-model-invalid"],
    [rm, "human-model-unavailable"],
  ]) {
    await spoil(join(folder, "malpan.human"));
    const loaded = await copy.load();
    assert.equal(loaded.humanModelError.code, code);
    assert.deepEqual(loaded.search({ level: 10, seed: 1 }), malpan.search({ level: 10, seed: 1 }));
    for (const call of [loaded.predict, loaded.search]) {
      assert.throws(() => call({ rating: 1500 }), { code: "human-model-unavailable" });
    }
  }
  assert.equal(warn.mock.callCount(), 0);
});
