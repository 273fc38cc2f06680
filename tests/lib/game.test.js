import assert from "node:assert/strict";
import { test } from "node:test";
import { gameAfter, isRefusal, malpan, START } from "./support.js";

test("start, move, status and end each return a plain snapshot", () => {
  const game = malpan.createGame();
  assert.deepEqual(game.start({ rules: "standard" }), {
    phase: "playing",
    rules: "standard",
    fen: START,
    turn: "white",
    check: false,
    score: { white: 38, black: 38 },
    leader: null,
    material: { white: 39, black: 39 },
    claims: [],
    outcome: null,
    description: "White to move.",
    gameNumber: 1,
    plies: 0,
    rated: false,
    lastMove: null,
    captured: { white: [], black: [] },
    attackedKings: [],
    canUndo: false,
    startNumber: null,
    warnings: [],
    computer: null,
    computerToMove: false,
    drawOffered: false,
    hint: null,
    nextLevel: null,
    friend: null,
    friendToMove: false,
    clock: null,
  });
  game.move("e2", "e4");
  game.move("d5");
  const moved = game.move("e4d5");
  assert.deepEqual(game.status(), moved);
  assert.deepEqual(moved.score, { white: 37, black: 37 });
  assert.deepEqual(moved.captured, { white: ["pawn"], black: [] });
  assert.deepEqual(moved.lastMove, {
    number: 2,
    side: "white",
    uci: "e4d5",
    san: "exd5",
    from: "e4",
    to: "d5",
    captured: "pawn",
    description: "White pawn on e4 takes the pawn on d5.",
  });
  game.move("Qxd5");
  const { phase, leader, outcome } = game.end();
  assert.deepEqual([phase, leader, outcome], ["over", null, { winner: null, reason: "ended" }]);
});

test("with no rules, a game is King Capture", () => {
  const game = gameAfter(undefined, "e4 f6 Qh5 a6");
  assert.equal(game.status().rules, "king-capture");
  assert.deepEqual([game.status().check, game.status().attackedKings], [false, ["e8"]]);
  assert.deepEqual(game.move("h5", "e8").outcome, { winner: "white", reason: "king-captured" });
  assert.deepEqual(game.legalMoves(), []);
  assert.equal(game.undo().phase, "playing");
});

test("destinations has each piece that can move, and both ways to castle", () => {
  const game = malpan.createGame();
  game.start({ rules: "standard", fen: "k7/8/8/8/8/7p/3PPP1P/4K2R w K -" });
  const { e1, e2, h2 } = game.destinations();
  assert.deepEqual([e1, e2, h2], [["d1", "f1", "g1", "h1"], ["e3", "e4"], undefined]);
});

test("only snapshot and the queries answer in the Ready phase", () => {
  const game = malpan.createGame();
  assert.equal(game.snapshot().phase, "ready");
  assert.deepEqual([game.legalMoves(), game.history()], [[], []]);
  assert.deepEqual(game.destinations(), {});
  assert.deepEqual(game.pieces().e1, { side: "white", kind: "king" });
  for (const call of ["status", "end", "undo", "resign", "draw"]) {
    assert.throws(() => game[call](), isRefusal("wrong-phase"));
  }
  assert.throws(() => game.move("e2", "e4"), isRefusal("wrong-phase"));
});

test("legal moves are sorted UCI text, for the side or for one square", () => {
  const fen = "4k3/P7/8/8/8/8/8/4K2R w K - 0 1";
  const game = gameAfter({ rules: "standard", fen });
  assert.deepEqual(game.legalMoves("a7"), ["a7a8b", "a7a8n", "a7a8q", "a7a8r"]);
  assert.deepEqual(game.legalMoves(), [...game.legalMoves()].sort());
  assert.ok(game.legalMoves("e1").includes("e1g1"));
  assert.ok(gameAfter({ rules: "chess960", fen }).legalMoves("e1").includes("e1h1"));
  assert.equal(game.move("a7", "a8", "n").lastMove.san, "a8=N");
  assert.deepEqual(game.history(), [game.status().lastMove]);
});

test("the players' and the clock's endings", () => {
  const outcome = (finish) => finish(gameAfter({ rules: "standard" }, "e4")).outcome;
  assert.deepEqual(
    outcome((game) => game.resign()),
    { winner: "white", reason: "resignation" },
  );
  assert.deepEqual(
    outcome((game) => game.resign("white")),
    { winner: "black", reason: "resignation" },
  );
  assert.deepEqual(
    outcome((game) => game.draw()),
    { winner: null, reason: "agreement" },
  );
  assert.deepEqual(
    outcome((game) => game.timeout("white")),
    { winner: "black", reason: "timeout" },
  );
});

test("a dropped right is reported, and a Chess960 start has its number", () => {
  const { warnings } = gameAfter({
    rules: "standard",
    fen: "4k3/8/8/8/8/8/8/R3K3 w KQ -",
  }).status();
  assert.equal(warnings.length, 1);
  assert.match(warnings[0], /castling right \(O-O\) was dropped/);
  assert.equal(gameAfter({ rules: "chess960", number: 518 }).status().fen, START);
  const drawn = Array.from(
    { length: 12 },
    () => gameAfter({ rules: "chess960" }).status().startNumber,
  );
  assert.ok(new Set(drawn).size > 1);
});

test("command returns what the console prints", () => {
  const game = malpan.createGame();
  game.command("start");
  assert.match(
    game.command("move b2 b3"),
    /^RNBQKBNR {2}8\n[\s\S]*\n\.p\.{6} {2}3\n[\s\S]*\n\nabcdefgh$/,
  );
  assert.equal(game.command("status"), "White: 38\nBlack: 38\nThe scores are level.");
});

test("material counts what is on the board, promoted pieces too", () => {
  const game = gameAfter({ rules: "standard", fen: "1n2k3/P6p/7p/8/8/8/8/2B1K2R w - -" });
  assert.deepEqual(game.status().material, { white: 9, black: 5 });
  assert.deepEqual(game.move("axb8=Q").material, { white: 17, black: 2 });
  assert.deepEqual(game.tree().position(0).material, { white: 9, black: 5 });
});

test("perform names what was done, and words it without the board", () => {
  const [game, twin] = [0, 1].map(() => malpan.createGame({ now: () => 0 }));
  const scores = "White: 38\nBlack: 38\nThe scores are level.\nClocks: White 5:00, Black 5:00";
  for (const [line, event, message] of [
    ["start standard clock 5+0", "started", "New game: Standard chess. Checkmate wins."],
    ["e4", "moved", "White pawn from e2 to e4."],
    ["pause", "paused", "Paused."],
    ["resume", "resumed", "Black to move."],
    ["undo", "undone", "Took back e4."],
    ["status", "status", scores],
    ["moves g1", "moves", "Legal moves: g1f3 g1h3"],
    ["board", "board", ""],
    ["fen", "fen", START],
    ["pgn", "pgn"],
    ["help", "help"],
    ["hint", "hint-asked", "Looking for a hint…"],
    ["resign", "ended", "Black wins: White resigned."],
    ["rematch", "started", "New game: Standard chess. Checkmate wins."],
    ["draw", "ended", "Draw by agreement."],
  ]) {
    const text = twin.command(line);
    assert.deepEqual(game.perform(line), { event, text, message: message ?? text }, line);
  }
  game.perform("start standard vs 1 as black");
  assert.throws(() => game.perform("e4", { asPlayer: true }), isRefusal("computer-to-move"));
});

test("respond names what came of a search", () => {
  const game = gameAfter({ rules: "standard", level: 3 }, "e4");
  const respond = (bestMove, cp) => {
    const { event, text, message } = game.respond({ bestMove, score: { cp } });
    assert.ok(text.startsWith(message));
    return `${event}: ${message}`;
  };
  assert.equal(respond("e7e5", 0), "moved: The computer plays e5.");
  game.hint();
  assert.equal(respond("g1f3", 0), "hinted: Hint: move the knight on g1.");
  assert.equal(game.perform("hint").event, "hinted");
  assert.equal(game.perform("draw").event, "draw-offered");
  assert.match(respond("g1f3", 0), /^draw-declined: The computer declines/);
  game.draw();
  assert.equal(respond("g1f3", 500), "draw-accepted: The computer accepts the draw.");
  game.rematch();
  for (const move of "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8".split(" ")) game.move(move);
  assert.equal(respond("e2e4", -50), "draw-claimed: The computer claims a draw.");
});

test("a draw offer stands until it is answered or the game ends", () => {
  const offered = () => {
    const game = gameAfter(
      { rules: "standard", level: 3, side: "black", clock: "5+0" },
      "f3 e5 g4",
    );
    game.draw();
    return game;
  };
  for (const meanwhile of [
    (game) => game.move("d5"),
    (game) => game.undo(),
    (game) => game.hint(),
    (game) => game.pause(),
    (game) => game.move("d5") && game.refundComputer(),
  ]) {
    const game = offered();
    assert.equal(meanwhile(game).drawOffered, true, String(meanwhile));
    const { event } = game.respond({ bestMove: game.legalMoves()[0], score: { cp: 0 } });
    assert.equal(event, "draw-declined");
  }
  for (const after of ["undo", "rematch"]) {
    const game = offered();
    assert.equal(game.move("Qh4").drawOffered, false);
    assert.equal(game.pendingSearch(), null);
    assert.equal(game[after]().drawOffered, false);
  }
});

test("whatever is refused throws a coded error and changes nothing", () => {
  const game = gameAfter({ rules: "standard", fen: "7k/1P6/8/8/8/8/R6r/R3K3 w - -" });
  const before = game.snapshot();
  const refusals = [
    ["promotion-required", () => game.move("b7", "b8")],
    ["illegal-move", () => game.move("e1", "e2")],
    ["ambiguous-move", () => gameAfter({ fen: "7k/8/8/8/8/8/8/R1R4K w - -" }).move("Rb1")],
    ["malformed-move", () => game.move("e2e4e6")],
    ["invalid-square", () => game.move("e1", "e0")],
    ["invalid-square", () => game.legalMoves("")],
    ["wrong-phase", () => game.start()],
    ["nothing-to-undo", () => game.undo()],
    ["empty-command", () => game.command("")],
    ["unknown-command", () => game.command("dance\0\ud800")],
    ["too-large", () => game.command("e".repeat(50_000_000))],
    ["too-large", () => game.move("e".repeat(5000), "e4")],
    ["invalid-fen", () => gameAfter({ fen: "" })],
    ["invalid-position", () => gameAfter({ fen: "8/8/8/8/8/8/8/8 w - -" })],
    ["invalid-argument", () => gameAfter({ rules: "atomic" })],
    ["invalid-argument", () => gameAfter({ rule: "standard" })],
    ["invalid-argument", () => game.resign("grey")],
  ];
  for (const number of [-1, 960, 1.5, Number.NaN, 2 ** 32, Infinity]) {
    refusals.push(["invalid-argument", () => gameAfter({ rules: "chess960", number })]);
  }
  for (const [code, call] of refusals) assert.throws(call, isRefusal(code), String(call));
  assert.deepEqual(game.snapshot(), before);
});

test("an argument of the wrong type is refused by name", () => {
  const game = gameAfter();
  for (const wrong of [null, 42, true, [], {}, Symbol("e4"), 1n, () => {}, Object.create(null)]) {
    assert.throws(() => game.command(wrong), isRefusal("invalid-argument", /command: string/));
    assert.throws(() => game.move(wrong), isRefusal("invalid-argument"));
    assert.throws(() => game.move("e2", wrong), isRefusal("invalid-argument", /to: string/));
    assert.throws(() => game.move("e2", "e4", wrong), isRefusal("invalid-argument"));
    assert.throws(() => game.legalMoves(wrong), isRefusal("invalid-argument"));
    assert.throws(() => gameAfter({ fen: wrong }), isRefusal("invalid-argument"));
  }
  for (const wrong of [null, "standard", 5, []]) {
    assert.throws(() => gameAfter(wrong), isRefusal("invalid-argument", /options/));
  }
  assert.throws(() => game.command(), isRefusal("invalid-argument"));
  assert.equal(game.status().plies, 0);
});

test("games do not share state, and a disposed one says so", () => {
  const [kept, dropped] = [gameAfter(), gameAfter(undefined, "e4")];
  dropped.dispose();
  dropped.dispose();
  assert.throws(() => dropped.snapshot(), isRefusal("disposed"));
  assert.equal(kept.status().plies, 0);
});
