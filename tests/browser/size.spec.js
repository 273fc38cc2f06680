// The download budgets, in thousands of bytes as gzip's usual level leaves them.

import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "@playwright/test";
import NAMES from "../../locales/languages.json" with { type: "json" };
import { GAME, GAME_END, PUZZLE, startBlog } from "./blog.js";
import { solve } from "./embedded.js";
import { startHost } from "./host.js";
import { Table } from "./table.js";

const LANGUAGES = Object.keys(NAMES);
const BEFORE_FIRST_MOVE = 200;
/** In all languages, since the service worker keeps them all. */
const EVERYTHING = 2500;
const PUZZLES = 600;
const EMBEDDED = 180;

const gzippedSize = (name) => gzipSync(readFileSync(`dist/site/${name}`)).length;
const kilobytes = (sizes) => sizes.reduce((sum, size) => sum + size, 0) / 1000;

for (const lang of LANGUAGES) {
  test(`the first move needs at most ${BEFORE_FIRST_MOVE} KB, in ${lang}`, {
    tag: "@size",
  }, async ({ page }) => {
    const host = await startHost({ gzip: true });
    // These never arrive, so the move shows that it needs none of them. All else is counted.
    const { read } = host;
    const comesLater =
      /^(background|due|drawings|search|coach|worker|network|model|openings)-|^sw\.js$/;
    host.read = (name) => (comesLater.test(name) ? new Promise(() => {}) : read(name));

    const table = new Table(page, host.url);
    await table.open(`?lang=${lang}`);
    await table.click("e2e4");
    await table.expectPosition("rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1");
    host.stop();

    // A headless browser may not ask for these, but any other does.
    const asides = readdirSync("dist/site").filter((name) => /^icon-|^manifest/.test(name));
    const sent = host.sent.filter(({ name }) => !asides.includes(name));
    const size = kilobytes([...sent.map(({ bytes }) => bytes), ...asides.map(gzippedSize)]);
    console.log(`Before the first move, in ${lang}: ${size} KB.`);
    expect(size, JSON.stringify(host.sent)).toBeLessThanOrEqual(BEFORE_FIRST_MOVE);
  });
}

test(`the whole site is at most ${EVERYTHING} KB, and the puzzles ${PUZZLES}`, {
  tag: "@size",
}, () => {
  const size = kilobytes(readdirSync("dist/site").map(gzippedSize));
  for (const lang of LANGUAGES) {
    const others = LANGUAGES.filter((each) => each !== lang);
    const own = readdirSync("dist/site").filter((name) => !others.includes(name.split("-")[0]));
    console.log(`The site in ${lang} alone: ${kilobytes(own.map(gzippedSize))} KB.`);
  }
  console.log(`The whole site: ${size} KB.`);
  expect(size).toBeLessThanOrEqual(EVERYTHING);
  const bands = readdirSync("dist/site").filter((name) => /^puzzles-\d+-.*json$/.test(name));
  const puzzles = kilobytes(bands.map(gzippedSize));
  console.log(`The puzzles: ${puzzles} KB.`);
  expect(bands).toHaveLength(12);
  expect(puzzles).toBeLessThanOrEqual(PUZZLES);
});

for (const folder of ["lib", "site"]) {
  test(`an embedded game, or a puzzle with its hints, needs at most ${EMBEDDED} KB of ${folder}`, {
    tag: "@size",
  }, async ({ page }) => {
    for (const lang of LANGUAGES) {
      const blog = await startBlog({ folder, gzip: true });
      await page.goto(blog.pageWith(GAME + PUZZLE, { lang }));
      await page.locator("#game[data-fen]").focus();
      await page.keyboard.press("End");
      await expect(page.locator("#game")).toHaveAttribute("data-fen", GAME_END);
      const puzzle = page.locator("#puzzle");
      await puzzle.locator(".actions button").first().click();
      await expect(puzzle.locator(".hinted")).toHaveCount(1);
      await solve(puzzle);
      blog.stop();

      const size = kilobytes(blog.files.sent.map(({ bytes }) => bytes));
      console.log(`A game and a puzzle from ${folder}, in ${lang}: ${size} KB.`);
      expect(size, JSON.stringify(blog.files.sent)).toBeLessThanOrEqual(EMBEDDED);
    }
  });
}
