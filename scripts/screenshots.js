// Photographs dist/site/ at phone, tablet and desktop size, light, dark and in forced
// colours, into build/screenshots/, and renews the README's picture. Arguments pick sizes.

import { once } from "node:events";
import { copyFile } from "node:fs/promises";
import { createServer } from "node:http";
import { chromium } from "@playwright/test";
import sirv from "sirv";
import { Table } from "../tests/browser/table.js";

const SIZES = {
  phone: { width: 360, height: 640 },
  landscape: { width: 740, height: 360 },
  tablet: { width: 820, height: 1180 },
  laptop: { width: 1280, height: 720 },
  desktop: { width: 1440, height: 900 },
};

const LOOKS = /** @type {const} */ ({
  light: { lang: "en", colorScheme: "light" },
  dark: { lang: "ko", colorScheme: "dark" },
  forced: { lang: "en", colorScheme: "dark", forcedColors: "active" },
});

// Morphy against the Duke of Brunswick and Count Isouard, Paris 1858.
const OPENING =
  "e2e4 e7e5 g1f3 d7d6 d2d4 c8g4 d4e5 g4f3 d1f3 d6e5 f1c4 g8f6 f3b3 d8e7 b1c3 c7c6 c1g5 b7b5 c3b5 c6b5 c4b5";
const FINISH = "b8d7 e1c1 a8d8 d1d7 d8d7 h1d1 e7e6 b5d7 f6d7 b3b8 d7b8 d1d8";

const ANNOTATED = `[Event "Paris"] [Date "1858.??.??"] [White "Paul Morphy"] [Black "Duke and Count"]
1. e4 e5 2. Nf3 d6 3. d4 Bg4?! {The pin loses time. [%cal Rg4d1,Gd4e5] [%csl Yf7]}
(3... exd4 4. Nxd4 (4. Qxd4 Nc6) 4... Nf6 $10) 4. dxe5 Bxf3 5. Qxf3 dxe5 6. Bc4 Nf6 7. Qb3! 1-0`;

/** @type {Record<string, (table: Table) => Promise<unknown>>} */
const SCENES = {
  ready: async () => {},
  async playing(table) {
    await table.page.locator("[name=opponent][value=person]").check();
    await table.click(`${OPENING} b8`);
  },
  refusal: (table) => table.click("a6"),
  over: (table) => table.click(FINISH),
  async promotion(table) {
    await table.type("start standard fen 3r2k1/2P2ppp/8/8/8/6P1/5P1P/6K1 w - -");
    await table.click("c7 d8");
  },
  async hint(table) {
    await table.type("end", "start standard vs 6", "e4", "Nf3");
    await table.moves.locator(".san").nth(3).waitFor({ state: "attached" });
    await table.type("hint");
    await table.page.locator(".hinted").waitFor();
    if (await table.page.locator(".typing").count()) await table.page.click("#console-toggle");
    await table.page.click("#hint");
  },
  async rematch(table) {
    await table.page.click("#resign");
    await table.page.click("[value=resign]");
  },
  async clocks(table) {
    await table.page.click("#new");
    await table.page.selectOption("#time", "custom");
    await table.dialog.locator("input").nth(2).fill("1");
  },
  async timed(table) {
    await table.dialog.locator(".primary").click();
    await table.click("e2e4");
    await table.moves.locator(".san").nth(1).waitFor();
  },
  async library(table) {
    await table.import({ "games.pgn": `${ANNOTATED}\n\n1. e4 e5 2. Ke3 *` });
    await table.games.nth(3).waitFor();
  },
  async analysis(table) {
    await table.games.filter({ hasText: "Morphy" }).locator(".open").click();
    await table.moves.getByText("Bg4?!").click();
  },
  share: (table) => table.page.click("#share"),
  async editor(table) {
    await table.page.keyboard.press("Escape");
    await table.go("editor");
    await table.page.locator("#spares button").first().click();
    await table.click("d5");
  },
  async empty(table) {
    await table.go("practice");
  },
  async reviewing(table) {
    await table.go("library");
    await table.games.filter({ hasText: "1–0" }).last().locator(".quiet").first().click();
  },
  summary: (table) => table.page.locator("#summary table").waitFor(),
  async mistake(table) {
    await table.page.locator("#summary .chip").last().click();
    await table.page.locator("#coach .chip").nth(1).click();
  },
  retry: (table) => table.page.locator("#coach .main").click(),
  async answer(table) {
    await table.page.click("#drill-answer");
  },
  async themes(table) {
    await table.go("practice");
    if (await table.page.isVisible("#summary-toggle")) await table.page.click("#summary-toggle");
  },
  async coach(table) {
    await table.go("play");
    await table.type("end", "start standard fen 6k1/5ppp/2n5/8/3Q4/8/r4PPP/5RK1 w - - 0 30 vs 9");
    if (await table.page.locator(".typing").count()) await table.page.click("#console-toggle");
    await table.page.click("#coach-toggle");
    await table.click("d4b4");
    await table.notice.locator(".offer").waitFor();
  },
  async learn(table) {
    await table.go("learn");
    await table.click("d3");
  },
  learnt: (table) => table.click("d6"),
  async menu(table) {
    if (await table.page.isVisible("#menu")) await table.page.click("#menu");
  },
  keys: (table) => table.page.click("#keys"),
  async colours(table) {
    await table.page.keyboard.press("Escape");
    if (await table.page.isVisible("#menu")) await table.page.click("#menu");
    await table.page.click("#board-theme");
    await table.page.check("[name=board][value=blue]");
  },
};

const server = createServer(sirv("dist/site")).listen(0, "127.0.0.1");
await once(server, "listening");
const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
const browser = await chromium.launch({ executablePath: process.env.MALPAN_CHROMIUM });

const wanted = process.argv.slice(2);
for (const [size, viewport] of Object.entries(SIZES)) {
  if (wanted.length > 0 && !wanted.includes(size)) continue;
  for (const [look, { lang, ...media }] of Object.entries(LOOKS)) {
    const page = await browser.newPage({
      viewport,
      ...media,
      deviceScaleFactor: size === "desktop" ? 1 : 2,
    });
    const table = new Table(page, `http://127.0.0.1:${port}/`);
    await table.open(`?lang=${lang}`);
    for (const [scene, reach] of Object.entries(SCENES)) {
      await reach(table);
      await page.mouse.move(0, 0);
      await page.waitForTimeout(450);
      await page.screenshot({ path: `build/screenshots/${size}-${look}-${scene}.png` });
    }
    await page.close();
  }
}
await browser.close();
server.close();
if (wanted.length === 0 || wanted.includes("desktop")) {
  await copyFile("build/screenshots/desktop-light-playing.png", "docs/screenshot.png");
}
