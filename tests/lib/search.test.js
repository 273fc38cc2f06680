import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "../../dist/lib/malpan.js";
import { gameAfter, isRefusal, malpan } from "./support.js";

const SMOTHERED = "r6k/6pp/7N/8/8/1Q6/8/6K1 w - - 0 1";

test("a search gives the move, the score for the side to move, and the line", () => {
  const { bestMove, score, depth, nodes, pv } = malpan.search({ fen: SMOTHERED, depth: 6 });
  assert.deepEqual([bestMove, score, depth], ["b3g8", { mate: 2 }, 6]);
  assert.deepEqual(pv, ["b3g8", "a8g8", "h6f7"]);
  assert.ok(nodes > 0);
  assert.deepEqual(malpan.search({ fen: SMOTHERED, moves: ["Qg8+"], depth: 6 }).score, {
    mate: -1,
  });
  assert.ok(
    malpan.search({ moves: ["e4", "e5", "Qh5", "Nc6", "Qxf7"], nodes: 999 }).score.cp > 500,
  );
});

test("with no move to make, the best move is null", () => {
  const mated = malpan.search({ moves: ["f2f3", "e7e5", "g2g4", "d8h4"] });
  assert.deepEqual(mated, {
    bestMove: null,
    score: { mate: 0 },
    depth: 0,
    nodes: 0,
    pv: [],
    lines: [],
  });
  assert.deepEqual(malpan.search({ fen: "7k/5Q2/6K1/8/8/8/8/8 b - -", level: 1 }).score, { cp: 0 });
});

test("each rule set has its own moves, and its own way to write castling", () => {
  const moves = ["e2e4", "f7f6", "d1h5", "a7a6"];
  assert.equal(malpan.search({ rules: "king-capture", moves, level: 1 }).bestMove, "h5e8");
  assert.throws(() => malpan.search({ moves }), isRefusal("illegal-move", /^Move 4 of the list/));
  assert.throws(
    () => malpan.search({ rules: "king-capture", moves: [...moves, "h5e8", "a6a5"] }),
    isRefusal("illegal-move", /has ended/),
  );
  const fen = "4rkr1/4p1p1/8/8/8/8/8/5KR1 w G -";
  assert.equal(malpan.search({ rules: "chess960", fen, depth: 2 }).bestMove, "f1g1");
});

test("moves may run past a draw by rule", () => {
  const moves = Array(60).fill(["g1f3", "g8f6", "f3g1", "f6g8"]).flat();
  const mating = [...moves, "f2f3", "e7e5", "g2g4"];
  assert.equal(malpan.search({ moves: mating, depth: 2 }).bestMove, "d8h4");
});

test("a search that is not limited by time repeats, in any instance and after any other", async () => {
  const fresh = await load();
  for (const options of [
    { depth: 8 },
    { nodes: 9000 },
    { level: 3, seed: 7 },
    { level: 10, seed: 7 },
  ]) {
    malpan.search({ movetime: 20 });
    assert.deepEqual(malpan.search(options), fresh.search(options));
  }
  const unseeded = Array.from({ length: 20 }, () => malpan.search({ level: 2 }).bestMove);
  assert.ok(new Set(unseeded).size > 1);
});

test("several lines begin with different moves, the best first", () => {
  const { bestMove, lines } = malpan.search({ fen: SMOTHERED, depth: 6, lines: 3 });
  assert.equal(new Set(lines.map(({ pv }) => pv[0])).size, 3);
  assert.equal(lines[0].pv[0], bestMove);
});

test("listeners hear the search, and can stop it", () => {
  const depths = [];
  const onInfo = ({ depth }) => depths.push(depth) < 5;
  assert.equal(malpan.search({ depth: 99, onInfo }).depth, 5);
  assert.deepEqual(depths, [1, 2, 3, 4, 5]);
  const stopped = malpan.search({ depth: 99, onProgress: ({ nodes }) => nodes < 40_000 });
  assert.ok(stopped.nodes >= 40_000 && stopped.nodes < 60_000 && stopped.bestMove);
});

test("a listener that throws, or searches, leaves the module sound", () => {
  const before = malpan.search({ depth: 5 });
  const onInfo = () => malpan.search({ depth: 1 });
  assert.throws(() => malpan.search({ depth: 5, onInfo }), isRefusal("wrong-phase"));
  assert.deepEqual(malpan.search({ depth: 5 }), before);
});

test("bad options are refused by name", () => {
  for (const [options, code, message] of [
    [null, "invalid-argument", /options/],
    [{ time: 5 }, "invalid-argument", /"time"/],
    [{ depth: "5" }, "invalid-argument", /depth: number/],
    [{ depth: 0 }, "invalid-argument", /depth must be/],
    [{ nodes: 1.5 }, "invalid-argument", /nodes must be/],
    [{ movetime: Number.NaN }, "invalid-argument", /movetime must be/],
    [{ seed: -1, level: 1 }, "invalid-argument", /seed must be/],
    [{ level: 13 }, "invalid-argument", /from 1 to 12/],
    [{ moves: "e4" }, "invalid-argument", /moves: string\[\]/],
    [{ moves: ["e4", 5] }, "invalid-argument", /moves\[1\]/],
    [{ onInfo: true }, "invalid-argument", /onInfo/],
    [{ rules: "atomic" }, "invalid-argument", /atomic/],
    [{ fen: "8/8 w - -" }, "invalid-fen", /8 ranks/],
    [{ depth: 101 }, "too-large", /at most 100/],
    [{ movetime: Number.POSITIVE_INFINITY }, "too-large", /movetime/],
    [{ moves: Array(1e6).fill("e4") }, "too-large", /20000/],
  ]) {
    assert.throws(() => malpan.search(options), isRefusal(code, message));
  }
});

test("the search's memory is fixed, and under 64 MiB", async (t) => {
  const instantiate = t.mock.method(WebAssembly, "instantiate");
  const own = await load();
  const { instance } = await instantiate.mock.calls[0].result;
  const memory = Object.values(instance.exports).find((each) => each instanceof WebAssembly.Memory);
  own.search({ depth: 1 });
  const { byteLength } = memory.buffer;
  for (let level = 1; level <= 12; level++) own.search({ level });
  own.search({ depth: 8, lines: 20 });
  assert.equal(memory.buffer.byteLength, byteLength);
  assert.ok(byteLength <= 64e6);
});

test("a game against the computer is played out through its pending searches", () => {
  for (const rules of ["standard", "chess960", "king-capture"]) {
    const game = gameAfter({ rules, level: 2, side: "black" });
    assert.deepEqual(game.snapshot().computer, { level: 2, side: "white" });
    while (game.snapshot().phase === "playing") {
      const { computerToMove, fen } = game.snapshot();
      assert.equal(game.pendingSearch()?.level, computerToMove ? 2 : undefined);
      if (computerToMove)
        assert.match(game.answer(malpan.search(game.pendingSearch())), /computer/);
      else game.move(malpan.search({ fen, rules, nodes: 3000 }).bestMove);
    }
    assert.ok([1, 2, 3].includes(game.snapshot().nextLevel));
    assert.equal(game.rematch().computer.side, "black");
  }
});

test("a hint and a draw offer wait for a search, and a bad answer changes nothing", () => {
  const game = gameAfter({ rules: "standard", fen: SMOTHERED, level: 1 });
  const answer = () => game.answer(malpan.search(game.pendingSearch()));
  assert.throws(
    () => game.answer({ bestMove: "b3g8", score: { cp: 0 } }),
    isRefusal("wrong-phase"),
  );
  assert.equal(game.hint().hint, null);
  assert.throws(
    () => game.answer({ bestMove: "b3g7", score: { cp: 0 } }),
    isRefusal("illegal-move"),
  );
  for (const result of [undefined, { bestMove: "b3g8" }, { bestMove: null, score: { mate: 0 } }]) {
    assert.throws(() => game.answer(result), isRefusal("invalid-argument"));
  }
  assert.equal(answer(), "Hint: move the queen on b3.");
  assert.equal(game.hint().hint.to, "g8");
  assert.equal(game.draw().drawOffered, true);
  assert.match(answer(), /accepts/);
  assert.deepEqual(game.snapshot().outcome, { winner: null, reason: "agreement" });
});

test("a host may move for the computer, and a player may not", () => {
  const game = gameAfter({ level: 1 }, "e4");
  assert.throws(() => game.command("e5", { asPlayer: true }), isRefusal("computer-to-move"));
  assert.deepEqual(game.premoves().g1, ["e2", "f3", "h3"]);
  for (const line of ["e5", "d4"]) game.command(line);
  assert.equal(game.move("d5").plies, 4);
});
