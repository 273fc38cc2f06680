// How long My games takes to import, open, search, export and restore 30,000 games, in Chromium.

import assert from "node:assert/strict";
import { stat, writeFile } from "node:fs/promises";
import { Table } from "../browser/table.js";
import { SITE, withProfileOnDisk } from "./browser.js";
import { GAMES } from "./games.js";
import { median, watchLongTasks } from "./meter.js";

const WANTED = 30_000;
const ROUNDS = 5;

/** The same games again and again, each time between other players. */
function libraryOfGames() {
  const games = GAMES.text.split(/^(?=\[Event )/m);
  const game = (_, n) => games[n % games.length].replace('[White "', `[White "${n} `);
  return Array.from({ length: WANTED }, game).join("");
}

/** In the page: from the action to the frame after the list has changed. */
async function timeUntilListed(query) {
  const listed = () =>
    document.querySelector("#games > li") && document.getElementById("game-count").textContent;
  const before = listed();
  const changed = new Promise((resolve) => {
    const changes = { childList: true, characterData: true, subtree: true };
    new MutationObserver(() => listed() !== before && resolve()).observe(document.body, changes);
  });
  const start = performance.now();
  const field = document.getElementById("query");
  if (query) Object.assign(field, { value: query }).dispatchEvent(new Event("input"));
  else document.querySelector('nav a[href="#/library"]').click();
  await changed;
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return performance.now() - start;
}

await withProfileOnDisk(async (browser, folder) => {
  const page = await browser.newPage();
  const table = new Table(page, SITE);
  await writeFile(`${folder}/games.pgn`, libraryOfGames());
  await table.open("?lang=en#/library");
  await page.evaluate(watchLongTasks);
  const began = performance.now();
  await page.locator("#files").setInputFiles(`${folder}/games.pgn`);
  await table.report.getByText("Added").waitFor({ timeout: 600_000 });
  const seconds = ((performance.now() - began) / 1000).toFixed(0);
  assert.match(await table.report.textContent(), /Added 30,000 games\./);
  const longest = await page.evaluate(() => window.longest);
  console.log(`\nImport of 30,000 games: ${seconds} s; the longest task took ${longest} ms`);

  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) {
    await table.go("play");
    await table.reload();
    await page.waitForTimeout(2000);
    const times = [];
    for (const query of [null, "12 a", "defense 1-0"]) {
      times.push(await page.evaluate(timeUntilListed, query));
    }
    assert.match(await page.locator("#game-count").textContent(), /^[1-9].* of 30,000 games$/);
    rounds.push(times);
    // A reload would bring the search back.
    await page.locator("#query").fill("");
  }
  const [open, first, later] = [0, 1, 2].map((step) =>
    median(rounds.map((times) => times[step])).toFixed(0),
  );
  console.log(`After a reload: list ${open} ms, first search ${first} ms, next ${later} ms`);

  for (const name of ["Export all", "Back up"]) {
    const start = performance.now();
    const saving = page.waitForEvent("download", { timeout: 600_000 });
    await table.button(name).click();
    const path = await (await saving).path();
    const written = performance.now();
    await page.locator("#files").setInputFiles(path);
    await table.report.getByText("30,000 were already in My games.").waitFor({ timeout: 600_000 });
    const [out, back] = [written - start, performance.now() - written].map((ms) =>
      (ms / 1000).toFixed(0),
    );
    const megabytes = ((await stat(path)).size / 2 ** 20).toFixed(0);
    console.log(`${name}: ${megabytes} MiB in ${out} s; read back, all known, in ${back} s`);
    await table.button("Close").click();
  }
});
