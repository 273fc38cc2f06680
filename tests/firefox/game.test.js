// Firefox over WebDriver BiDi, since Playwright drives only its own build of it.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { startHost } from "../browser/host.js";
import { readPictures, savePictures } from "../browser/pixels.js";
import { tryFiftyBoards } from "../fifty-boards.js";

let browser;

before(async () => {
  browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.MALPAN_FIREFOX,
    defaultViewport: { width: 1280, height: 800 },
    // Puppeteer lets a file read others, which a player's Firefox does not.
    extraPrefsFirefox: { "security.fileuri.strict_origin_policy": true },
  });
});
after(() => browser.close());

const ready = (page) => page.waitForSelector("#command:enabled");
const fenOn = (page) => page.$eval("[data-fen]", (board) => board.dataset.fen);
const textOf = (page, selector) => page.$eval(selector, (part) => part.textContent);
const movesMade = (page, count) =>
  page.waitForFunction((n) => document.querySelectorAll("#moves .san").length === n, {}, count);

async function centreOf(page, square) {
  const box = await (await page.$(`[role=gridcell][data-square=${square}]`)).boundingBox();
  return [box.x + box.width / 2, box.y + box.height / 2];
}

async function drag(page, from, to) {
  await page.mouse.move(...(await centreOf(page, from)));
  await page.mouse.down();
  await page.mouse.move(...(await centreOf(page, to)), { steps: 3 });
  await page.mouse.up();
}

/** A game against the computer that its mate ends, with a reload on the way, a review and its picture. */
async function playReloadAndReview(address, beforeReload) {
  const page = await browser.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  await page.goto(address);
  await ready(page);
  await page.type("#command", "start standard fen r5k1/5ppp/8/8/8/8/5PPP/3R2K1 w - - vs 12\n");
  await drag(page, "d1", "c1");
  await movesMade(page, 2);
  const fen = await fenOn(page);

  await beforeReload?.(page);
  await page.reload();
  await ready(page);
  assert.equal(await fenOn(page), fen);
  assert.equal((await page.$$("[data-piece]")).length, 10);

  await page.type("#command", "undo\n");
  await movesMade(page, 0);
  for (const square of ["d1", "d7"]) await page.mouse.click(...(await centreOf(page, square)));
  await movesMade(page, 2);
  await drag(page, "d7", "d1");
  await page.waitForSelector("#state[data-fortune=lost]");
  assert.match(await textOf(page, "#state"), /0–1[\s\S]*checkmate/i);

  await page.click("#review-game");
  await page.waitForSelector("#summary table");
  await page.click("#next-error");
  assert.match(await textOf(page, "#coach"), /Rd7.*Ra1\+/);

  await page.click(".actions [aria-haspopup]");
  await (await page.waitForSelector("#share")).click();
  await (await page.waitForSelector("#share-picture")).click();
  await page.waitForSelector(".share-picture svg");
  await page.evaluate(savePictures);
  const saved = await (await page.waitForFunction(() => window.saved)).jsonValue();
  const { svg, topRank } = await readPictures(saved);
  assert.equal(topRank, "b.....b.");
  assert.match(svg, /^<\?xml.*\n<svg [^>]*xmlns=.*king g8/);
  assert.deepEqual(errors, []);
  await page.close();
}

test("a game against the computer, a reload and a review", async (t) => {
  const host = await startHost();
  t.after(host.stop);
  await playReloadAndReview(host.url);
});

test("the same, with the host gone before the reload", async (t) => {
  const host = await startHost();
  t.after(host.stop);
  await playReloadAndReview(host.url, async (page) => {
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    host.stop();
  });
});

test("the same in the single file, from disk", () =>
  playReloadAndReview(pathToFileURL("dist/malpan.html").href));

test("the source's index.html leads to the single file", async () => {
  const page = await browser.newPage();
  await page.goto(pathToFileURL("index.html").href, { waitUntil: "domcontentloaded" });
  await ready(page);
  assert.match(await page.evaluate(() => location.href), /dist\/malpan\.html#\/play$/);
});

test("fifty boards from the npm package work on a page of another origin", async (t) => {
  const page = await browser.newPage();
  await tryFiftyBoards(t, {
    open: (url) => page.goto(url),
    run: (...values) => page.evaluate(...values),
    click: ({ x, y }) => page.mouse.click(x, y),
    pressRight: () => page.keyboard.press("ArrowRight"),
  });
});
