import assert from "node:assert/strict";
import { test } from "node:test";
import { PuzzleCollection } from "../../../web/services/puzzles/collection.js";
import { PuzzleRating } from "../../../web/services/puzzles/rating.js";
import { seeded } from "../../lib/support.js";

const below = seeded(1);
const chance = () => below(1_000_000) / 1_000_000;

/** One who solves as Elo's curve says, and is given the puzzles that the page would give. */
async function ratingsOfSolver(strengthAt, count) {
  const rating = new PuzzleRating([]);
  const seen = new Set();
  const history = [];
  while (seen.size < count) {
    const wanted = { rating: rating.of(), isSeen: (id) => seen.has(id) };
    const puzzle = await PuzzleCollection.shared.next(wanted);
    const solves = chance() < 1 / (1 + 10 ** ((puzzle.rating - strengthAt(puzzle)) / 400));
    seen.add(puzzle.id);
    rating.add({ ...puzzle, score: Number(solves), updated: seen.size * 30_000 });
    history.push(rating.of());
  }
  return { rating, history };
}

test("a solver of fixed strength is near it after 10 puzzles, and within 150 after 30", async (t) => {
  t.mock.method(Math, "random", chance);
  const errors = [];
  for (let strength = 500; strength <= 2600; strength += 7) {
    const { history } = await ratingsOfSolver(() => strength, 30);
    errors.push([history[9], history[29]].map((rating) => Math.abs(rating - strength)));
  }
  const share = (after, most) =>
    errors.filter((each) => each[after] <= most).length / errors.length;
  t.diagnostic(
    `Of ${errors.length}: ${share(0, 250)} within 250 after 10, ${share(1, 150)} within 150 after 30`,
  );
  // Thirty results have a standard error of 63 points, so no method could place more than 98%.
  assert.ok(share(0, 250) >= 0.85 && share(1, 150) >= 0.95);
});

test("a theme at which the solver is weak is found to be the weakest", async (t) => {
  t.mock.method(Math, "random", chance);
  const strengthAt = ({ themes }) => (themes.includes("pin") ? 900 : 1600);
  const { rating } = await ratingsOfSolver(strengthAt, 400);
  assert.equal(rating.weakest, "pin");
  assert.ok(rating.of("pin") < rating.of() - 300);
});

test("results are rated in the order of time, and one that was not rated is passed over", () => {
  const results = [1, 0, null, 1].map((score, updated) => {
    return { id: `puzzle/${updated}`, updated, score, rating: 1200, themes: [] };
  });
  const rating = new PuzzleRating(results);
  assert.deepEqual(new PuzzleRating(results.toReversed()).overall, rating.overall);
  assert.deepEqual([rating.overall.count, rating.isProvisional], [3, true]);
});
