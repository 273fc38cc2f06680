import assert from "node:assert/strict";
import { test } from "node:test";
import { gameAfter, isRefusal, malpan } from "./support.js";

test("a saved game goes through JSON, and resumes with no time lost", () => {
  let time = 0;
  const now = () => time;
  const game = malpan.createGame({ now });
  game.start({ rules: "chess960", number: 3, level: 5, clock: "3+2/1+0" });
  game.move("e4");
  time = 1500;
  game.move("e5");
  time = 4000;
  const [saved, before] = [JSON.stringify(game.save()), game.snapshot()];
  assert.deepEqual(before.clock.remaining, { white: 177_500, black: 58_500 });

  time = 9e9;
  const later = malpan.createGame({ now });
  assert.deepEqual(later.restore(JSON.parse(saved)), before);
  time += 177_500;
  assert.deepEqual(later.snapshot().outcome, { winner: "black", reason: "timeout" });
});

test("a damaged saved game is refused by its part", () => {
  const game = gameAfter({ rules: "standard", clock: "5" }, "e4");
  game.pause();
  const saved = game.save();
  for (const [part, value] of [
    ["version", 2],
    ["fen", "8/8/8/8/8/8/8/8 w - -"],
    ["moves", ["e2e5"]],
    ["moves", "e2e4"],
    ["outcome", { winner: "white", reason: "checkmate" }],
    ["computer", { level: 13, side: "black" }],
    ["clock", { ...saved.clock, readings: [] }],
  ]) {
    const refusal = isRefusal("invalid-saved-game", RegExp(part));
    assert.throws(() => game.restore({ ...saved, [part]: value }), refusal);
  }
  assert.throws(() => game.restore(null), isRefusal("invalid-saved-game"));
  assert.deepEqual(game.save(), saved);
});

test("a search keeps within the time on its clock", () => {
  const nodesWith = (remaining) => malpan.search({ clock: { remaining }, nodes: 300_000 }).nodes;
  assert.ok(nodesWith(1) < nodesWith(36_000_000));
});

test("setUp edits a position, and gives all its faults", () => {
  const fen = "4k3/8/8/8/8/8/8/4K3 w - - 0 1";
  const pawn = { side: "white", kind: "pawn" };
  const broken = malpan.setUp({ fen, pieces: { e8: null, a8: pawn } });
  assert.deepEqual([broken.playable, broken.faults.length], [null, 2]);
  const rook = { side: "white", kind: "rook" };
  const sound = malpan.setUp({ fen, pieces: { h1: rook }, turn: "black", castling: "KQ" });
  assert.equal(sound.fen, "4k3/8/8/8/8/8/8/4K2R b KQ - 0 1");
  assert.equal(sound.playable, "4k3/8/8/8/8/8/8/4K2R b K - 0 1");
  assert.match(sound.warnings.join(), /O-O-O/);
  assert.throws(() => malpan.setUp({ pieces: { z9: pawn } }), isRefusal("invalid-square"));
});
