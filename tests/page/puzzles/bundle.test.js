import assert from "node:assert/strict";
import { test } from "node:test";
import { makeFen } from "chessops/fen";
import { bandOf, readBand, writeBand } from "../../../web/services/puzzles/pack.js";
import { openPuzzle } from "../../../web/services/puzzles/puzzle.js";
import { THEMES } from "../../../web/services/puzzles/themes.js";
import { check, SEEDS } from "../../fuzz/pack.js";
import { malpan, mangle, seeded } from "../../lib/support.js";
import { replay } from "../../referee/board.js";
import { sample } from "../../sample.js";
import { BANDS, bandText } from "./support.js";

const ALL = BANDS.flat();

test("every puzzle is legal to chessops, mates if it says so, and is solved by its moves", () => {
  for (const packed of sample(BANDS, 2).flat()) {
    const { id, line, fen, solution, themes } = openPuzzle(malpan, packed);
    const positions = replay(line.fen, line.moves);
    assert.equal(makeFen(positions[1].toSetup()), fen, id);
    const exercise = malpan.createExercise({ fen, solution });
    for (let ply = 0; ply < solution.length; ply += 2) {
      const { verdict, reply } = exercise.attemptAtOnce(solution[ply]);
      const next = solution[ply + 1] ?? null;
      assert.ok(verdict === (next ? "right" : "solved") && reply === next, id);
    }
    const mate = themes.find((theme) => theme.startsWith("mateIn"));
    if (mate)
      assert.ok(positions.at(-1).isCheckmate() && line.moves.length === 2 * mate.at(-1), id);
  }
});

test("there are 20,000 and more, spread evenly over ratings, and each theme has plenty", () => {
  assert.ok(new Set(ALL.map(({ id }) => id)).size === ALL.length && ALL.length >= 20_000);
  for (const [band, puzzles] of BANDS.entries()) {
    assert.equal(puzzles.length, ALL.length / BANDS.length);
    assert.ok(puzzles.every(({ rating }) => bandOf(rating) === band));
  }
  for (const theme of THEMES) {
    assert.ok(ALL.filter(({ themes }) => themes.includes(theme)).length >= 400, theme);
  }
  assert.ok(ALL.some(({ isTaggedByUs, themes }) => isTaggedByUs && themes.length > 0));
});

test("a band is written as it is read, and a damaged one is refused", () => {
  const text = bandText(0);
  assert.equal(writeBand(BANDS[0]), text);
  const damaged = [text.slice(0, -9), text.replace('"ids":"', '"ids":"x'), "{}", "<html>"];
  for (const each of damaged) assert.throws(() => readBand(each));
});

test("a mangled band is refused, or gives puzzles that can be rated", async () => {
  const below = seeded(1);
  const outcomes = new Set();
  for (const seed of SEEDS) {
    for (let round = 0; round < 500; round++) outcomes.add(await check(mangle(seed, below)));
  }
  assert.deepEqual([...outcomes].sort(), ["accepted", "refused"]);
  assert.equal(await check(SEEDS[0].replace(/"ratings":\[\d+/, '"ratings":[null')), "refused");
  assert.equal(await check(SEEDS[0] + " ".repeat(1_000_000)), "refused");
});
