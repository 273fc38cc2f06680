// Every call of the module, with each argument and each field in turn replaced by something wrong.

import assert from "node:assert/strict";
import { test } from "node:test";
import { MalpanError } from "../../dist/lib/malpan.js";
import { gameAfter, malpan, mangle, START, seeded } from "./support.js";

const cycle = {};
cycle.moves = [cycle];
cycle.clock = cycle;
const handedOver = new Uint8Array(8);
structuredClone(handedOver, { transfer: [handedOver.buffer] });
const LONG = "e4 ".repeat(400_000);

// biome-ignore format: a table
const WRONG = [
  undefined, null, true, Symbol("e4"), 10n ** 30n, () => "e4", new Date(Number.NaN), new String("e4"),
  Number.NaN, Infinity, -Infinity, -1, -0, 0.5, 2 ** 31, 2 ** 32, 2 ** 53, 1e300, -(2 ** 31),
  "", "\0", "\ud800", "__proto__", "１２", LONG,
  {}, Object.create(null), cycle, new Map(), { length: 2 ** 32 - 1 },
  [], [null], [["e4"]], new Array(2 ** 32 - 1), new Array(20_000).fill(LONG),
  new Uint8Array([255, 254, 0]), new Float64Array([1]), handedOver, handedOver.buffer,
];

const PGN = '[White "A"]\n\n1. e4 {[%clk 0:05:00] Good} (1. d4) e5 2. Qh5 Nc6 *';
const REVIEW = ["1;e2e4;-20;20;e2e4;;;"];
const clockedGame = () => {
  const game = malpan.createGame({ now: () => 0 });
  game.start({ rules: "standard", level: 3, clock: "5+3" });
  game.move("e4");
  return game;
};
const SAVED = { ...clockedGame().save(), outcome: { winner: "black", reason: "resignation" } };
const LINE = { rules: "standard", fen: START, moves: ["e2e4"] };
const listener = () => {};

const SUBJECTS = {
  module: {
    make: () => malpan,
    state: () => malpan.perft(START, 2),
    calls: {
      createGame: [{ now: () => 0 }],
      readPgn: [PGN, { onProgress: listener }],
      openPgn: [Buffer.from(PGN), { encoding: "utf-8" }],
      createTree: [LINE],
      "createTree from PGN": [{ pgn: PGN }],
      setUp: [
        {
          fen: START,
          pieces: { e4: { side: "white", kind: "pawn" } },
          turn: "black",
          castling: "Kq",
        },
      ],
      perft: [START, 1, "standard", { onProgress: listener }],
      search: [
        {
          ...LINE,
          depth: 1,
          nodes: 50,
          movetime: 50,
          level: 10,
          seed: 1,
          lines: 2,
          resume: false,
          clock: { remaining: 900, increment: 9 },
          onInfo: listener,
          onProgress: listener,
        },
      ],
      review: [{ ...LINE, skip: 0, saved: REVIEW, onProgress: listener }],
      gauge: [{ cp: 20 }],
      "gauge of a mate": [{ mate: 2 }],
      setLanguage: ["en"],
    },
  },
  "new game": {
    make: () => malpan.createGame(),
    state: (game) => game.snapshot(),
    calls: {
      start: [
        { rules: "chess960", number: 7, level: 3, side: "black", clock: "5+3", friend: false },
      ],
      "start from a FEN": [{ rules: "standard", fen: START }],
    },
  },
  game: {
    make: clockedGame,
    state: (game) => [game.snapshot(), game.history()],
    calls: {
      move: ["e7", "e5", ""],
      "move as text": ["e5"],
      resign: ["white"],
      timeout: ["white"],
      legalMoves: ["e7"],
      command: ["move e7 e5", { asPlayer: false }],
      perform: ["move e7 e5", { asPlayer: false }],
      respond: [{ bestMove: "e7e5", score: { cp: 0 } }],
      answer: [{ bestMove: "e7e5", score: { cp: 0 } }],
      restore: [SAVED],
    },
  },
  tree: {
    make: () => malpan.createTree(LINE),
    state: (tree) => tree.pgn(),
    calls: {
      setTag: ["White", "Kim"],
      node: [1],
      position: [1],
      fens: [1, 1],
      play: [1, "e5"],
      remove: [1],
      promote: [1],
      makeMainLine: [1],
      annotate: [
        1,
        {
          comment: "a",
          commentBefore: "b",
          nags: [1],
          shapes: [{ from: "e2", to: "e4", colour: "red" }],
          clock: 5,
          evaluation: { cp: 1, depth: 2 },
        },
      ],
      addReview: [REVIEW],
    },
  },
};

/** Copies of `value` with one part replaced, each with the path to that part. */
function* spoilt(value, below, path) {
  const mangled =
    typeof value === "string" ? Array.from({ length: 40 }, () => mangle(value, below)) : [];
  if (path) for (const wrong of [...WRONG, ...mangled]) yield [path, wrong, wrong];
  if (typeof value !== "object" || value === null) return;
  for (const [key, part] of Object.entries(value)) {
    for (const [where, wrong, changed] of spoilt(part, below, `${path}.${key}`)) {
      yield [
        where,
        wrong,
        Object.assign(Array.isArray(value) ? [] : {}, value, { [key]: changed }),
      ];
    }
  }
}

for (const [subject, { make, state, calls }] of Object.entries(SUBJECTS)) {
  for (const [label, values] of Object.entries(calls)) {
    test(`${subject}: ${label} takes a value or refuses it with a code, and then changes nothing`, () => {
      const [name] = label.split(" ");
      make()[name](...values);
      const before = state(make());
      let refused = 0;
      for (const [where, wrong, given] of spoilt(values, seeded(7), "")) {
        const object = make();
        const what = `${where} = WRONG[${WRONG.indexOf(wrong)}]`;
        try {
          object[name](...given)?.dispose?.();
          state(object);
        } catch (error) {
          assert.ok(error instanceof MalpanError, `${what}: ${error.stack}`);
          assert.match(`${error.code} ${error.message}`, /^[a-z-]+ .{1,1000}$/, what);
          assert.deepEqual(state(object), before, what);
          refused++;
        }
        object.dispose?.();
      }
      assert.ok(refused > 0);
      malpan.setLanguage("en");
    });
  }
}

test("a clock that tells no time is refused", () => {
  for (const time of [
    undefined,
    Symbol("now"),
    1n,
    Number.NaN,
    1e300,
    "noon",
    Object.create(null),
  ]) {
    const game = malpan.createGame({ now: () => time });
    assert.throws(() => game.start(), { code: "invalid-argument" });
  }
});

test("a getter that throws does not wear the engine's stack away", () => {
  const game = gameAfter({ rules: "standard" });
  const saved = {
    ...SAVED,
    get clock() {
      throw new RangeError("Not now");
    },
  };
  for (let i = 0; i < 5000; i++) assert.throws(() => game.restore(saved), RangeError);
  assert.equal(game.move("e4").plies, 1);
});

test("after all that, the module is still right", () => {
  assert.equal(malpan.perft(START, 4), 197_281);
  assert.equal(
    gameAfter({ rules: "standard" }, "f3 e5 g4 Qh4").snapshot().outcome.reason,
    "checkmate",
  );
  assert.equal(malpan.search({ fen: "6k1/5ppp/8/8/8/8/8/R3K3 w - -", depth: 4 }).bestMove, "a1a8");
  assert.equal(malpan.readPgn(PGN)[0].plies, 4);
});
