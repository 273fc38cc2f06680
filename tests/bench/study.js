// What a typed letter and a new move cost on the analysis board, by the study's size, in Chromium.

import assert from "node:assert/strict";
import { Table } from "../browser/table.js";
import { malpan, seeded } from "../lib/support.js";
import { launch, SITE } from "./browser.js";
import { median, meterFor } from "./meter.js";
import { studyOf } from "./studies.js";

const SHAPES = {
  variations: { sizes: [500, 5000, 50_000], make: (size) => studyOf(malpan, size, seeded(1)) },
  // A line has at most 20,000 plies.
  "one line": { sizes: [500, 5000], make: (size) => "Nf3 Nf6 Ng1 Ng8 ".repeat(size / 4) },
};
const ROUNDS = 31;

/** Moves from the end of the main line that never end the game. */
function movesAfter(pgn) {
  const tree = malpan.createTree({ pgn });
  let id = tree.summary().end;
  return Array.from({ length: ROUNDS }, () => {
    const goesOn = (move) => tree.position(tree.play(id, move)).legalMoves.length > 5;
    const move = tree.position(id).legalMoves.find((each) => each.length === 4 && goesOn(each));
    id = tree.play(id, move);
    return move;
  });
}

async function openStudy(pgn, size) {
  const page = await browser.newPage({
    viewport: { width: 1440, height: 900 },
    reducedMotion: "reduce",
    serviceWorkers: "block",
  });
  const table = new Table(page, SITE);
  await table.open("?lang=en#/analysis");
  // The engine's lines would be drawn at times of their own.
  await page.click("#engine-toggle");
  await table.import({ "study.pgn": pgn });
  const cost = await meterFor(page);
  const opening = await cost(async () => {
    await table.games.locator(".open").click({ timeout: 120_000 });
    await page.waitForFunction(() => document.querySelector("#moves [aria-current]"));
  });
  await table.tab("Notes").click();
  await page.focus("#comment");
  return { page, table, size, cost, opening, line: movesAfter(pgn), letters: [], moves: [] };
}

/** The sizes take turns, so that a busy machine slows them alike. */
async function measure(studies) {
  for (let round = 0; round < ROUNDS; round++) {
    for (const { page, cost, letters } of studies) {
      letters.push(await cost(() => page.keyboard.press("a")));
    }
  }
  for (let round = 0; round < ROUNDS; round++) {
    for (const { page, table, cost, line, moves } of studies) {
      await table.click(line[round].slice(0, 2));
      const { x, y } = await table.centre(line[round].slice(2));
      moves.push(await cost(() => page.mouse.click(x, y)));
    }
  }
  for (const { page, size, cost, opening, letters, moves } of studies) {
    await page.type("#comment", "a");
    const save = await cost(() => page.evaluate(() => dispatchEvent(new Event("blur"))));
    const shown = await page.evaluate(() => document.querySelectorAll("#moves [data-node]").length);
    assert.equal(shown, size + ROUNDS);
    const edits = `a letter ${median(letters).toFixed(1)} ms, a move ${median(moves).toFixed(1)} ms`;
    const rest = `the whole save ${save.toFixed(0)} ms, opening ${opening.toFixed(0)} ms`;
    console.log(`${size} nodes: ${edits}; ${rest}`);
    await page.close();
  }
}

const browser = await launch();
try {
  for (const [shape, { sizes, make }] of Object.entries(SHAPES)) {
    console.log(`\nEditing a study (${shape}), in processor time of the page's thread`);
    const studies = [];
    for (const size of sizes) studies.push(await openStudy(make(size), size));
    await measure(studies);
  }
} finally {
  await browser.close();
}
