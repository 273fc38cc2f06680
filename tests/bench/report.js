// How soon one player's games give a report in Chromium, and how soon one on 5,000 games opens.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { Table } from "../browser/table.js";
import { SITE, withProfileOnDisk } from "./browser.js";
import { median, watchLongTasks } from "./meter.js";

const FILE = `${process.env.MALPAN_DATA}/games/one-player.pgn`;
const REVIEWED = 50;
const MANY = 5000;
const ROUNDS = 5;

if (!existsSync(FILE)) {
  console.log("The report is not timed: the data folder has no games/one-player.pgn.");
  process.exit();
}

const secondsSince = (time) => ((performance.now() - time) / 1000).toFixed(0);

/** The reviewed games again and again, each time against other players. */
function backupOfMany(backup) {
  const [heading, ...records] = backup
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const reviewed = records.filter(({ review }) => review);
  const copies = Array.from({ length: MANY }, (_, n) => {
    const text = JSON.stringify(reviewed[n % reviewed.length]).replaceAll("player_", `${n}_`);
    return { ...JSON.parse(text), id: `game${n}`, shelf: `many-${1000 + Math.floor(n / 250)}` };
  });
  return [{ ...heading, games: MANY }, ...copies].map((line) => JSON.stringify(line)).join("\n");
}

/** In the page: from the press to the frame after the report has been drawn. */
async function timeUntilReported() {
  const drawn = new Promise((resolve) => {
    const look = () =>
      /^5,000 games/.test(document.querySelector(".totals")?.textContent) && resolve();
    new MutationObserver(look).observe(document.body, {
      childList: true,
      characterData: true,
      subtree: true,
    });
  });
  const start = performance.now();
  location.assign("#/report");
  await drawn;
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return performance.now() - start;
}

const inNewBrowser = (work) =>
  withProfileOnDisk(async (browser, folder) => {
    const page = await browser.newPage();
    page.setDefaultTimeout(600_000);
    const table = new Table(page, SITE);
    await table.open("?lang=en#/library");
    return work(table, page, folder);
  });

const backup = await inNewBrowser(async (table, page) => {
  const began = performance.now();
  await page.locator("#files").setInputFiles(FILE);
  await table.button("That is me").click();
  await page.evaluate(watchLongTasks);
  const reported = (count) =>
    page.waitForFunction(
      (least) => Number.parseInt(document.querySelector(".totals")?.textContent, 10) >= least,
      count,
      { polling: 500 },
    );
  await reported(10);
  const first = secondsSince(began);
  await reported(REVIEWED);
  const longest = await page.evaluate(() => window.longest);
  console.log(
    `\nThe report has 10 games after ${first} s, and ${REVIEWED} after ${secondsSince(began)} s. The longest task took ${longest} ms`,
  );
  await table.button("Pause").click();
  await table.go("library");
  return table.download(table.button("Back up"));
});

await inNewBrowser(async (table, page, folder) => {
  await writeFile(`${folder}/many.jsonl`, backupOfMany(backup));
  await page.locator("#files").setInputFiles(`${folder}/many.jsonl`);
  await table.report.getByText("Added 5,000 games.").waitFor();
  const restored = performance.now();
  await page.click("#show-report");
  await page.getByText("5,000 games:").waitFor();
  console.log(
    `After a restore, the findings of 5,000 games are made in ${secondsSince(restored)} s`,
  );
  const times = [];
  for (let round = 0; round < ROUNDS; round++) {
    await table.go("play");
    await table.reload();
    await page.waitForTimeout(2000);
    times.push(await page.evaluate(timeUntilReported));
  }
  assert.equal(await page.locator(".priority").count(), 3);
  console.log(`After a reload, their report opens in ${median(times).toFixed(0)} ms`);
});
