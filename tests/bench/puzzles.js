// From a press of Next to the next puzzle painted, in Chromium with the processor slowed four times.

import { Table } from "../browser/table.js";
import { launch, SITE } from "./browser.js";
import { median } from "./meter.js";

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

const browser = await launch();
for (const stored of [0, 20_000]) {
  const page = await browser.newPage({ viewport: { width: 360, height: 640 } });
  const table = new Table(page, SITE);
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
  const [next, longest] = [median(times), Math.max(...times)].map(Math.round);
  console.log(
    `${stored} results: the first in ${first} ms, the next in ${next}, at most ${longest}`,
  );
  await page.close();
}
await browser.close();
