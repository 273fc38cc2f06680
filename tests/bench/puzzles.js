// From a press of Next to the next puzzle painted, in Chromium with the processor slowed four times.

import { once } from "node:events";
import { createServer } from "node:http";
import { chromium } from "@playwright/test";
import sirv from "sirv";
import { Table } from "../browser/table.js";

const ROUNDS = 40;
const SLOWDOWN = 4;

/** In the page. */
const timeNext = () =>
  new Promise((resolve) => {
    const board = document.querySelector("[data-fen]");
    const [before, began] = [board.dataset.fen, performance.now()];
    const look = () => {
      if (document.querySelector("[data-fen]")?.dataset.fen === before) requestAnimationFrame(look);
      else setTimeout(() => resolve(performance.now() - began));
    };
    document.getElementById("exercise-next").click();
    requestAnimationFrame(look);
  });

function backupOf(count) {
  const results = Array.from({ length: count }, (_, place) => {
    const result = { rating: 1500, themes: ["fork", "endgame"], score: place % 2 };
    return { training: { version: 1, id: `puzzle/${place}`, updated: place * 60_000, ...result } };
  });
  const lines = [{ format: "malpan-backup", version: 5 }, ...results];
  return lines.map((line) => JSON.stringify(line)).join("\n");
}

const server = createServer(sirv("dist/site")).listen(0, "127.0.0.1");
await once(server, "listening");
const browser = await chromium.launch({ executablePath: process.env.MALPAN_CHROMIUM });
for (const stored of [0, 20_000]) {
  const page = await browser.newPage({ viewport: { width: 360, height: 640 } });
  const table = new Table(page, `http://127.0.0.1:${server.address().port}/`);
  await table.open();
  if (stored > 0) {
    await table.import({ "backup.jsonl": backupOf(stored) });
    await table.report.getByText(/Restored/).waitFor({ timeout: 120_000 });
  }
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  const began = performance.now();
  await table.go("puzzles");
  await table.board.waitFor();
  const first = Math.round(performance.now() - began);
  const times = [];
  for (let round = 0; round < ROUNDS; round++) {
    await page.locator("#exercise-answer").evaluate((button) => button.click());
    await page.waitForTimeout(500);
    times.push(await page.evaluate(timeNext));
  }
  times.sort((a, b) => a - b);
  const [median, longest] = [times[ROUNDS >> 1], times.at(-1)].map(Math.round);
  console.log(
    `${stored} results: the first in ${first} ms, the next in ${median}, at most ${longest}`,
  );
  await page.close();
}
await browser.close();
server.close();
