import assert from "node:assert/strict";
import { test } from "node:test";
import { countLines, LAYOUTS, paginate } from "../../../web/screens/worksheet/pagination.js";

const SHORT = "White to move. Find the best move.";
const pagesOf = (prompts, perPage, qr = 0) => paginate({ title: "Forks", prompts, qr }, perPage);
const counts = (pages) => pages.map(({ from, to }) => to - from);

test("with short prompts, each page has as many diagrams as were asked for", () => {
  const prompts = Array(20).fill(SHORT);
  assert.deepEqual(counts(pagesOf(prompts, 4, 45)), [4, 4, 4, 4, 4]);
  assert.deepEqual(counts(pagesOf(prompts, 6, 45)), [6, 6, 6, 2]);
  assert.deepEqual(counts(pagesOf(prompts, 9, 45)), [9, 9, 2]);
  assert.deepEqual(pagesOf([], 6), []);
});

test("a QR code takes its room from the first page alone", () => {
  const [first, second] = pagesOf(Array(12).fill(SHORT), 6, 60);
  assert.ok(first.diagram < second.diagram);
  assert.equal(second.diagram, pagesOf(Array(6).fill(SHORT), 6)[0].diagram);
});

test("long prompts move rows to the next page, and no diagram is lost or too small", () => {
  for (const prompt of ["W".repeat(300), "말".repeat(300), "a long one ".repeat(27)]) {
    for (const [perPage, { least, most }] of Object.entries(LAYOUTS)) {
      const pages = pagesOf(Array(19).fill(prompt), perPage, 78);
      const ends = pages.map(({ to }) => to);
      assert.deepEqual([...pages.map(({ from }) => from), 19], [0, ...ends]);
      assert.ok(pages.every(({ diagram }) => diagram >= least && diagram <= most));
      if (perPage !== "4") assert.ok(Math.max(...counts(pages)) < perPage);
    }
  }
});

test("lines break between words, and within one that is too long", () => {
  assert.equal(countLines("말말말 말말말", 7), 1);
  assert.equal(countLines("말말말말 말말말말 말말말말", 7), 3);
  assert.equal(countLines("말".repeat(20), 7.5), 4);
});
