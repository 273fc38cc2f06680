// What Share writes, on a page of another origin: the embed code, and the frame's address.

import { readFile } from "node:fs/promises";
import { expect } from "@playwright/test";
import { PUZZLE_FEN } from "./blog.js";
import { solve, test } from "./embedded.js";
import { Table } from "./table.js";

// Playwright's way of blocking them throws in a sandbox.
test.use({ serviceWorkers: "allow" });

test.beforeEach(({ blog }) => {
  blog.files.read = async (name) => (name === "sw.js" ? null : readFile(`dist/site/${name}`));
  blog.policy = null;
});

test("the code and the address from Share show the game", async ({ page, blog }) => {
  const table = new Table(page, blog.files.url);
  await table.open();
  await table.analyse('[White "<b>Ann</b> & co"]\n\n1. e4 {"Best" &amp; <i>first</i>} e5 *');
  await table.press("Share");
  await table.tab("Embed").click();
  const field = (name) => table.dialog.getByRole("textbox", { name }).inputValue();
  const [code, address] = [await field("Embed code"), await field("Frame address")];
  await blog.open(`${code}<iframe src="${address}" width="600" height="400"></iframe>`);
  for (const within of [page, page.frameLocator("iframe")]) {
    await expect(within.locator(".player b").first()).toHaveText("<b>Ann</b> & co");
    await expect(within.locator(".remark")).toHaveText('"Best" &amp; <i>first</i>');
  }
});

test("the frame page fits frames of any shape, in a sandbox too", async ({ page, blog }) => {
  const puzzle = { mode: "puzzle", fen: PUZZLE_FEN, pgn: "1. Rd8+ Rxd8 2. Rxd8#" };
  const kinds = [
    puzzle,
    { mode: "game", pgn: '[Event "A"] [White "B"] 1. e4 *' },
    { mode: "play" },
    { prompt: "A caption" },
  ];
  const sizes = [
    [600, 400],
    [320, 480],
  ];
  const frames = sizes.flatMap(([width, height]) =>
    kinds.map(
      (fields) => `<iframe title="Chess" sandbox="allow-scripts" width="${width}" height="${height}"
        src="${blog.files.url}board.html#${new URLSearchParams(fields)}"></iframe>`,
    ),
  );
  await blog.open(frames.join(""));
  for (const frame of page.mainFrame().childFrames()) {
    await frame.waitForSelector("[data-fen]");
    const [board, ...rest] = await frame
      .locator("[role=grid], .caption, .action")
      .evaluateAll((parts) =>
        parts.map((part) => {
          const { left, top, right, bottom, width, height } = part.getBoundingClientRect();
          const fits =
            left >= 0 && top >= 0 && right <= innerWidth + 0.5 && bottom <= innerHeight + 0.5;
          return { fits, share: Math.min(width, height) / Math.min(innerWidth, innerHeight) };
        }),
      );
    expect(
      [board, ...rest].filter(({ fits }) => !fits),
      frame.url(),
    ).toEqual([]);
    expect(board.share, frame.url()).toBeGreaterThanOrEqual(0.6);
  }
  await solve(page.frameLocator("iframe >> nth=0").locator("malpan-board"));
  expect(blog.complaints).toEqual([]);

  await page.goto(`${blog.files.url}board.html#lang=ko&mode=play`);
  await expect(page.getByRole("button", { name: "새 대국" })).toBeVisible();
  await new Table(page).expectAccessible();
});
