import assert from "node:assert/strict";
import { test } from "node:test";
import { DiagramController } from "../../../web/embed/diagram-controller.js";
import { describeFault } from "../../../web/embed/faults.js";
import { GameController } from "../../../web/embed/game-controller.js";
import { PlayController } from "../../../web/embed/play-controller.js";
import { PuzzleController } from "../../../web/embed/puzzle-controller.js";
import { contentOf, readSettings } from "../../../web/embed/settings.js";
import { inLanguage } from "../../../web/services/i18n/catalogue.js";
import { START } from "../../lib/support.js";
import { openBoard } from "./support.js";

const ROOK = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1";
const KINGLESS = "8/8/8/3N4/8/8/8/8 w - - 0 1";
const diagram = async (...given) =>
  (await openBoard(DiagramController, ...given)).controller.board();

test("a diagram shows where its text ends, with the arrows there", async () => {
  assert.equal((await diagram({})).fen, START);
  const moved = await diagram({ fen: ROOK }, "{[%cal Ra1a2]} 1. Ra7 {[%cal Ga7f7]}");
  assert.equal(moved.fen, "6k1/R4ppp/8/8/8/8/8/4K3 b - - 1 1");
  assert.deepEqual(moved.shapes, [{ from: "a7", to: "f7", colour: "green" }]);
  assert.deepEqual([moved.lastMove.to, moved.active, moved.isStill], ["a7", false, true]);
  assert.equal((await diagram({}, ROOK)).fen, ROOK);
});

test("a diagram with no moves needs no kings", async () => {
  const { fen, pieces, shapes } = await diagram({ fen: KINGLESS }, "{ [%csl Rd5] }");
  assert.deepEqual([fen, Object.keys(pieces), shapes.length], [KINGLESS, ["d5"], 1]);
});

test("the text's own tags come before the attributes, which fill in the rest", async () => {
  const tagged = await diagram({ fen: START, rules: "chess960" }, `[FEN "${ROOK}"]\n\n*`);
  assert.deepEqual([tagged.fen, tagged.rules], [ROOK, "chess960"]);
  const untagged = await diagram({ fen: ROOK, rules: "standard" }, '[Variant "King Capture"]');
  assert.deepEqual([untagged.fen, untagged.rules], [ROOK, "king-capture"]);
  const shuffled = await diagram({ fen: "4k3/8/8/8/8/8/8/RK6 w A - 0 1" }, "1. O-O-O");
  assert.equal(shuffled.pieces.c1.kind, "king");
});

for (const [Controller, attributes, text, cause] of [
  [DiagramController, { fen: "nonsense" }, "", /^A FEN has 4 to 6 fields/],
  [DiagramController, { fen: `${ROOK}"] 1. Ra8 {` }, "", /FEN/],
  [
    DiagramController,
    { fen: KINGLESS },
    "1. Nf6",
    /not a legal position\. White must have one king/,
  ],
  [DiagramController, { mode: "movie" }, "", /^mode="movie" .* diagram, game, puzzle, play\.$/],
  [DiagramController, { orientation: "up" }, "", /^orientation="up" .* white, black\.$/],
  [DiagramController, { rules: "atomic" }, "", /^rules="atomic"/],
  [GameController, {}, "", /needs its PGN/],
  [GameController, {}, "1. e4 e5\n2. Ke3", /line 2, column 4: The king on e1 cannot reach e3/],
  [GameController, { fen: ROOK }, "1. Rb8", /line 1, column 4: The rook on a1/],
  [GameController, {}, `1. e4 ${"(1. d4) ".repeat(2 ** 18)}`, /longer than 2 MiB/],
  [GameController, {}, "Nf3 Nf6 Ng1 Ng8 ".repeat(1251), /more than 5,000 moves/],
  [PuzzleController, { fen: ROOK }, "{ Mate in one }", /needs its solution/],
  [PuzzleController, { fen: ROOK }, "1. Rb8#", /rook on a1 cannot reach b8/],
  [PuzzleController, { fen: ROOK }, "1. Ra8# (1. Rb8)", /rook on a1 cannot reach b8/],
  [PuzzleController, { fen: ROOK }, "1. Ra7 Kh8 2. Kd4 1-0", /"Kd4" is illegal/],
  [PlayController, { rating: "strong" }, "", /^rating="strong" is not a whole number/],
  [PlayController, { rating: "0" }, "", /from 400 to 2400/],
  [PlayController, { rating: "900", rules: "king-capture" }, "", /has levels/],
]) {
  test(`a fault is named in either language: ${cause.source}`, async () => {
    for (const [language, expected] of [
      ["en", cause],
      ["ko", /[가-힣]/],
    ]) {
      const error = await openBoard(Controller, attributes, text, language).catch((e) => e);
      assert.ok(error instanceof Error);
      assert.match(
        inLanguage(language, () => describeFault(error)),
        expected,
      );
    }
  });
}

test("only a change of what is on the board starts it again", () => {
  const content = (attributes, text = "") =>
    contentOf(
      readSettings((name) => attributes[name]),
      text,
    );
  const looks = { orientation: "Black", prompt: "Look", theme: "dark", fen: " " };
  assert.equal(content({ mode: "game", ...looks }), content({ mode: "GAME" }));
  assert.equal(content({ src: "a.pgn" }, "1. e4"), content({ src: "a.pgn" }));
  assert.notEqual(content({ src: "a.pgn" }), content({}, "a.pgn"));
  assert.notEqual(content({}, "1. e4"), content({}));
  assert.notEqual(content({ mode: "play", ...looks }), content({ mode: "play" }));
});
