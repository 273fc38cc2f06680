// How soon the board is playable on a slow phone, and how soon a move is drawn there.
//   node tests/bench/phone.js [FOLDER]
// FOLDER is another build's dist/site, which is visited in turn with this one, for a ratio.

import { readFile } from "node:fs/promises";
import { chromium } from "@playwright/test";
import { startHost } from "../browser/host.js";
import { Table } from "../browser/table.js";
import { median } from "./meter.js";

const ROUNDS = 5;
const BITS_A_SECOND = 1.6e6;
const LATENCY = 150;
const CPU_SLOWDOWN = 4;
const MOVES =
  "e2e4 e7e5 g1f3 b8c6 f1b5 a7a6 b5a4 g8f6 e1g1 f8e7 f1e1 b7b5 a4b3 d7d6 c2c3 e8g8".split(" ");

const wholeMedian = (values) => Math.round(median(values));

/** In the page. A task that is posted from an animation frame runs once that frame is painted. */
function installStopwatch() {
  const painted = () =>
    new Promise((resolve) => {
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(performance.now());
        port2.postMessage(null);
      });
    });
  let touched = 0;
  const startTiming = () => {
    touched = performance.now();
  };
  for (const type of ["pointerdown", "pointerup"]) addEventListener(type, startTiming, true);
  window.moves = [];
  new MutationObserver(async (changes) => {
    const start = touched;
    if (!start || changes.every(({ target, oldValue }) => oldValue === target.dataset.fen)) return;
    const script = performance.now() - start;
    window.moves.push({ script, drawn: (await painted()) - start });
  }).observe(document, { subtree: true, attributeOldValue: true, attributeFilter: ["data-fen"] });
  window.playable = new Promise((resolve) => {
    new MutationObserver((_, observer) => {
      if (!document.querySelector("[data-square].movable")) return;
      observer.disconnect();
      resolve(painted());
    }).observe(document, { subtree: true, childList: true, attributeFilter: ["class"] });
  });
}

async function visit(browser, site, slowdown) {
  const context = await browser.newContext({
    viewport: { width: 360, height: 640 },
    hasTouch: true,
    isMobile: true,
  });
  const page = await context.newPage();
  await page.addInitScript(installStopwatch);
  const session = await context.newCDPSession(page);
  const throughput = BITS_A_SECOND / 8;
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: LATENCY,
    downloadThroughput: throughput,
    uploadThroughput: throughput,
  });
  await session.send("Emulation.setCPUThrottlingRate", { rate: slowdown });

  const playable = () => page.evaluate(() => window.playable);
  await page.goto(site, { waitUntil: "commit" });
  const first = await playable();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.reload({ waitUntil: "commit" });
  const again = await playable();

  const table = new Table(page, site);
  await page.locator("[name=opponent][value=person]").check();
  for (const move of MOVES) {
    for (const square of move.match(/../g)) {
      await page.waitForTimeout(300);
      await table.tap(square);
    }
  }
  await page.waitForTimeout(300);
  const moves = await page.evaluate(() => window.moves);
  if (moves.length !== MOVES.length) throw new Error(`${moves.length} moves were timed.`);
  await context.close();
  return { first, again, moves };
}

function figuresOf(visits) {
  const moves = visits.flatMap((each) => each.moves.slice(1));
  return {
    "playable, first visit": wholeMedian(visits.map(({ first }) => first)),
    "playable, next visit": wholeMedian(visits.map(({ again }) => again)),
    "first move drawn": wholeMedian(visits.map((each) => each.moves[0].drawn)),
    "a move drawn": wholeMedian(moves.map(({ drawn }) => drawn)),
    "of which script": wholeMedian(moves.map(({ script }) => script)),
  };
}

const hosts = [];
for (const folder of ["dist/site", ...process.argv.slice(2, 3)]) {
  const host = await startHost({ gzip: true });
  host.read = (name) => readFile(`${folder}/${name}`);
  hosts.push(host);
}
const browser = await chromium.launch({ executablePath: process.env.MALPAN_CHROMIUM });
console.log(
  `\nA phone at ${BITS_A_SECOND / 1e6} Mbit/s and ${LATENCY} ms a request; medians of ${ROUNDS} visits, in ms`,
);
const rows = {};
for (const slowdown of [CPU_SLOWDOWN, 1]) {
  const visits = hosts.map(() => []);
  for (let round = 0; round < ROUNDS; round++)
    for (const [index, { url }] of hosts.entries())
      visits[index].push(await visit(browser, url, slowdown));
  const [ours, other] = visits.map(figuresOf);
  rows[`CPU ${slowdown}x slower`] = ours;
  if (!other) continue;
  rows[`${slowdown}x, the other build`] = other;
  rows[`${slowdown}x, ratio`] = Object.fromEntries(
    Object.keys(ours).map((name) => [name, Number((ours[name] / other[name]).toFixed(2))]),
  );
}
console.table(rows);
await browser.close();
for (const host of hosts) host.stop();
