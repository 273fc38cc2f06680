import assert from "node:assert/strict";
import { test } from "node:test";
import { earnedFortune, resultsOf } from "../../../web/screens/library/tally.js";
import { malpan } from "../../lib/support.js";

const SCHOLARS_MATE = "e4 e5 Qh5 Nc6 Bc4 Nf6 Qxf7";

/** A number in `steps` is time passing, and any other word a command. */
function fortuneAfter(start, steps) {
  let now = 0;
  const game = malpan.createGame({ now: () => now });
  game.start({ rules: "standard", level: 3, ...start });
  for (const step of steps.split(" ")) {
    if (Number(step)) now += Number(step);
    else game.command(step);
  }
  assert.equal(game.snapshot().phase, "over");
  return earnedFortune(game, game.save());
}

test("a game that was played out from a usual start counts", () => {
  assert.equal(fortuneAfter({}, SCHOLARS_MATE), "won");
  assert.equal(fortuneAfter({ side: "black" }, SCHOLARS_MATE), "lost");
  assert.equal(fortuneAfter({}, "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8 draw"), "drawn");
  assert.equal(fortuneAfter({ rules: "chess960", number: 518 }, SCHOLARS_MATE), "won");
  assert.equal(fortuneAfter({ rules: "king-capture" }, "e4 f6 Qh5 a6 Qxe8"), "won");
  assert.equal(fortuneAfter({ clock: "1+0" }, "e4 e5 60000"), "lost");
  assert.equal(fortuneAfter({ clock: "1+0" }, "e4 59800 e5 d4 200"), "won");
});

test("one that was ended on score, set up, or lost by a silent computer does not", () => {
  assert.equal(fortuneAfter({}, "e4 d5 exd5 end"), null);
  assert.equal(fortuneAfter({ rules: "king-capture" }, "e4 end"), null);
  for (const rules of ["standard", "chess960"]) {
    assert.equal(fortuneAfter({ rules, fen: "6k1/5ppp/8/8/8/8/8/R3K3 w - -" }, "Ra8"), null);
  }
  assert.equal(fortuneAfter({ clock: "1+0" }, "e4 60000"), null);
  assert.equal(fortuneAfter({ clock: "1+0" }, "e4 500 e5 d4 60000"), null);
  assert.equal(fortuneAfter({ clock: "1+0", side: "black" }, "e4 e5 60000"), null);
});

test("nor does one that cannot be read", () => {
  for (const state of [undefined, {}, { version: 1, rules: "standard", fen: "?", moves: [] }]) {
    assert.equal(earnedFortune(malpan.createGame(), state), null);
  }
});

test("two records of one game count once, and two games with the same moves twice", () => {
  const game = malpan.createGame();
  const [first, second] = [1, 2].map(() => {
    for (const line of ["start standard vs 3", ...SCHOLARS_MATE.split(" ")]) game.command(line);
    return { state: game.save() };
  });
  const won = { computer: { level: 3, side: "black" }, fortune: "won" };
  assert.deepEqual(resultsOf(game, [first, structuredClone(first), second]), [won, won]);
});
