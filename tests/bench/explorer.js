// Indexing games in the shipped wasm, taking turns with chessops. Then the explorer in Chromium,
// with 30,000 games.

import assert from "node:assert/strict";
import { writeFile } from "node:fs/promises";
import { parsePgn, startingPosition } from "chessops/pgn";
import { parseSan } from "chessops/san";
import { Table } from "../browser/table.js";
import { malpan, START } from "../lib/support.js";
import { SITE, withProfileOnDisk } from "./browser.js";
import { GAMES } from "./games.js";
import { median, timed, watchLongTasks } from "./meter.js";

const ROUNDS = 9;
const WANTED = 30_000;

/** Each answers with the number of games that open 1. e4. */
function index(plies) {
  const explorer = malpan.createExplorer({ plies });
  explorer.add(GAMES.text);
  const { games } = explorer.at(START).find(({ move }) => move === "e2e4");
  explorer.dispose();
  return games;
}

/** It only replays, and keeps no index. */
function replayWithChessops(plies) {
  return parsePgn(GAMES.text).filter((game) => {
    const position = startingPosition(game.headers).unwrap();
    let ply = 0;
    for (const { san } of game.moves.mainline()) {
      if (ply++ === plies) break;
      position.play(parseSan(position, san));
    }
    return game.moves.children[0]?.data.san === "e4";
  }).length;
}

console.log();
for (const plies of [40, Infinity]) {
  const rounds = Array.from({ length: ROUNDS + 1 }, () => [
    timed(() => index(plies)),
    timed(() => replayWithChessops(plies)),
  ]);
  assert.equal(rounds[0][0].result, rounds[0][1].result, "The counts differ.");
  const [ours, theirs] = [0, 1].map((who) => median(rounds.slice(1).map((each) => each[who].time)));
  console.log(
    `${GAMES.name}, ${plies === 40 ? "40 plies" : "whole games"}: Malpan indexes in ${ours.toFixed(0)} ms,`,
    `chessops replays in ${theirs.toFixed(0)} ms, ratio ${(theirs / ours).toFixed(1)}`,
  );
}

/** One player has White in every game, so that each source is the whole library. */
function libraryOfGames() {
  const games = GAMES.text.split(/^(?=\[Event )/m);
  const game = (_, n) =>
    games[n % games.length]
      .replace(/\[White ".*"\]/, '[White "Mina"]')
      .replace('[Black "', `[Black "${n} `);
  return Array.from({ length: WANTED }, game).join("");
}

/** In the page: from a press to the frame after the explorer's moves have changed. */
async function timeUntilAnswered(selector) {
  const shown = () => document.getElementById("explorer-moves")?.textContent;
  const before = shown();
  const changed = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!shown() || shown() === before) return;
      observer.disconnect();
      resolve();
    });
    observer.observe(document.body, { childList: true, characterData: true, subtree: true });
  });
  const start = performance.now();
  if (selector) document.querySelector(selector).click();
  await changed;
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return performance.now() - start;
}

/** The start and the position after the commonest move, which have the most games. */
async function timePositions(page) {
  const times = [];
  for (let round = 0; round < ROUNDS; round++) {
    for (const selector of ["#explorer-moves tbody button", "[aria-label='First position']"]) {
      await page.waitForTimeout(100);
      times.push(await page.evaluate(timeUntilAnswered, selector));
    }
  }
  return `${median(times).toFixed(0)} ms, at most ${Math.max(...times).toFixed(0)} ms`;
}

async function timeOpening(page) {
  await page.evaluate(watchLongTasks);
  const time = await page.evaluate(timeUntilAnswered, "#tab-explorer");
  return `${time.toFixed(0)} ms; the longest task took ${await page.evaluate(() => window.longest)} ms`;
}

await withProfileOnDisk(async (browser, folder) => {
  const page = await browser.newPage();
  const table = new Table(page, SITE);
  await writeFile(`${folder}/games.pgn`, libraryOfGames());
  await table.open("?lang=en#/library");
  await page.locator("#files").setInputFiles(`${folder}/games.pgn`);
  await table.report.getByText("Added 30,000 games.").waitFor({ timeout: 600_000 });
  // As "That is me" does, but without the reviews that it would start.
  await page.evaluate(() => {
    const names = [{ name: "Mina", isMine: true, updated: 1 }];
    localStorage.setItem("malpan.profile", JSON.stringify({ version: 1, names, reviewing: false }));
  });
  await table.go("analysis");
  await page.click("#engine-toggle");
  console.log(`30,000 games are indexed in ${await timeOpening(page)}`);
  await table.tab("Moves").click();
  await table.reload();
  await page.waitForTimeout(2000);
  console.log(`After a reload they are there in ${await timeOpening(page)}`);

  for (const source of ["mine::", "all::", "collection::games", "player::", "book::"]) {
    await page.selectOption("#explorer-source", source);
    if (source === "player::") await page.fill("#explorer-player", "Mina");
    await page.locator("#explorer-moves").waitFor();
    if (source !== "book::") {
      assert.match(await page.locator("#explorer-all").textContent(), /(29|30),\d{3} games/);
    }
    console.log(`A position from ${source.split(":")[0]}: ${await timePositions(page)}`);
  }

  await page.selectOption("#explorer-source", "all::");
  const other = new Table(await browser.newPage(), SITE);
  await other.open("?lang=en#/library");
  await page.evaluate(() => {
    window.channel = new BroadcastChannel("malpan.library");
    window.channel.onmessage = () => {
      window.savedAt = performance.now();
    };
    window.longest = 0;
  });
  await page.bringToFront();
  const taken = page
    .evaluate(timeUntilAnswered)
    .then(() => page.evaluate(() => [performance.now() - window.savedAt, window.longest]));
  await other.import({ "new.pgn": '[White "Mina"] [Black "Lee"] 1. e4 e5 1-0' });
  const [time, longest] = await taken;
  console.log(
    `A game from another tab is counted after ${time.toFixed(0)} ms, of which 300 are a pause;`,
    `the longest task took ${longest} ms`,
  );
});
