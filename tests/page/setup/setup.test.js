import assert from "node:assert/strict";
import { test } from "node:test";
import { SetupController } from "../../../web/screens/setup/controller.js";
import { addressOf, readAddress } from "../../../web/services/base/address.js";
import { openContext } from "../context.js";

const START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
const PLAYED = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1";
const OWN = "4k3/8/8/8/8/8/8/4K2R w - - 0 1";

/** With another tab's storage, it is that tab after a reload. */
async function openSetUp(query, storage) {
  const context = await openContext(storage);
  const screen = await context.visit(new SetupController(context), addressOf("setup", query));
  const visit = (parts, cargo) => context.visit(screen, addressOf("setup", parts), cargo);
  return { context, screen, visit, verdict: () => screen.verdict.lines.join(" ") };
}

const white = (kind) => ({ side: "white", kind });

test("pieces are placed, moved and removed, and every fault is named", async () => {
  const { screen, context, verdict } = await openSetUp();
  assert.equal(screen.sketch.fen, START);
  screen.clear();
  assert.match(verdict(), /White.*king.*Black.*king/);
  screen.play();
  screen.analyse();
  assert.equal(context.address, "#/setup");

  screen.put({ e8: { side: "black", kind: "king" }, d4: white("king"), h1: white("rook") });
  screen.move("d4", "e1");
  assert.deepEqual(context.ui.announced.slice(-2), ["d4, empty", "e1, White king"]);
  screen.choose(white("pawn"));
  for (const square of ["a8", "b2", "d2", "d2"]) screen.place(square);
  assert.match(verdict(), /a8/);
  screen.choose("erase");
  screen.place("a8");
  screen.choose("erase");
  for (const right of "KQQ") screen.toggleCastling(right);
  screen.change({ turn: "black" });
  const fen = "4k3/8/8/8/8/8/1P6/4K2R b K - 0 1";
  assert.deepEqual(
    [screen.sketch.fen, verdict(), screen.tool],
    [fen, "The position is legal.", "move"],
  );

  screen.change({ rules: "chess960" });
  screen.play();
  assert.deepEqual(readAddress(context.address).query, { new: "", rules: "chess960", fen });
  screen.reset();
  assert.deepEqual(
    [screen.sketch.fen.split(" ")[0], screen.sketch.rules],
    [START.split(" ")[0], "chess960"],
  );
});

test("a FEN is read as it is typed, and stays to be corrected", async () => {
  const { screen, context, verdict } = await openSetUp();
  screen.type("4k3/8/8/8/8/8/8/4K2X w - -");
  screen.flip();
  assert.match(verdict(), /X/);
  assert.deepEqual(
    [screen.sketch.typed, screen.sketch.fen, screen.verdict.playable],
    ["4k3/8/8/8/8/8/8/4K2X w - -", START, null],
  );
  screen.type("4k3/8/8/8/8/8/8/4RK2 w Q -");
  assert.match(verdict(), /check/);
  screen.type("R6k/8/6K1/8/8/8/8/8 b - -");
  assert.match(verdict(), /checkmate/i);
  assert.equal(screen.verdict.canPlay, false);
  screen.type('4k3/8/8/8/8/8/8/4K2R w K - bm O-O; id "One; two"; fmvn 9;');
  assert.equal(screen.verdict.playable, "4k3/8/8/8/8/8/8/4K2R w K - 0 9");
  screen.type(" 4k3/8/8/8/8/8/8/4RK2 b Q -\n");
  assert.match(verdict(), /legal.*dropped/);
  screen.analyse();
  const fen = "4k3/8/8/8/8/8/8/4RK2 b - - 0 1";
  assert.equal(context.address, addressOf("analysis", { rules: "standard", fen, bottom: "black" }));
});

test("it opens on the position that it is given, and leads back to that game", async () => {
  const first = await openSetUp({ fen: PLAYED, bottom: "black", from: "a" });
  assert.equal(first.context.address, "#/setup");
  const { screen, visit } = await openSetUp({}, first.context.storage);
  assert.deepEqual(
    [screen.sketch.fen, screen.sketch.bottom, screen.backAddress],
    [PLAYED, "black", "#/analysis/a"],
  );
  await visit({ rules: "chess960", fen: OWN });
  assert.deepEqual(
    [screen.sketch.fen, screen.sketch.rules, screen.offer, screen.backAddress],
    [OWN, "chess960", null, "#/analysis"],
  );
  await visit({ rules: "draughts", fen: "nonsense" });
  assert.deepEqual(
    [screen.sketch.rules, screen.sketch.typed, screen.verdict.isUnreadable],
    ["standard", "nonsense", true],
  );
});

test("the player's own outlasts a reload, flip and all, and another is only offered", async () => {
  const first = await openSetUp();
  first.screen.type(OWN);
  first.screen.flip();
  first.screen.type("4k3/8/half typed");
  const { screen, visit, context } = await openSetUp({ fen: PLAYED }, first.context.storage);
  const own = screen.sketch;
  assert.deepEqual([own.fen, own.typed, own.bottom], [OWN, "4k3/8/half typed", "black"]);
  assert.equal(context.ui.announced.at(-1), "Your position is as you left it.");
  screen.takeOffer();
  assert.deepEqual([screen.sketch.fen, screen.offer.kind], [PLAYED, "undo"]);
  screen.takeOffer();
  assert.deepEqual([screen.sketch, screen.offer.kind], [own, "take"]);
  for (const fen of [START, OWN]) {
    await visit({ fen });
    assert.deepEqual([screen.sketch, screen.offer], [own, null]);
  }
});

test("a FEN that is pasted over the player's own can be undone, until the next change", async () => {
  const { screen, visit } = await openSetUp();
  await visit({}, { text: ` ${OWN}\n` });
  assert.deepEqual([screen.sketch.typed, screen.offer], [OWN, null]);
  await visit({}, { text: PLAYED });
  assert.equal(screen.sketch.fen, PLAYED);
  screen.takeOffer();
  assert.equal(screen.sketch.fen, OWN);
  screen.clear();
  assert.equal(screen.offer, null);
});
