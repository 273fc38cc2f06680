// Photographs dist/site/ at phone, tablet and desktop size, light, dark and in forced
// colours, into build/screenshots/, and renews the README's picture. Arguments pick sizes, or "readme".

import { once } from "node:events";
import { createServer } from "node:http";
import { chromium } from "@playwright/test";
import sirv from "sirv";
import { Table } from "../tests/browser/table.js";
import { STOPS } from "../tests/browser/tour.js";

const SIZES = {
  small: { width: 320, height: 568 },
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

const FORKED = "d4 d5 Nc3 Nf6 Bf4 Nc6 Nb5 e6 Nxc7 Kd7 Nxa8 Bd6 Bxd6 Kxd6 e3 Bd7 Nf3 Qxa8";

const server = createServer(sirv("dist/site")).listen(0, "127.0.0.1");
await once(server, "listening");
const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
const browser = await chromium.launch({ executablePath: process.env.MALPAN_CHROMIUM });

async function photographCoach() {
  const page = await browser.newPage({ viewport: { width: 1180, height: 660 } });
  const table = new Table(page, `http://127.0.0.1:${port}/`);
  await table.open("?lang=en");
  await table.type("start standard", ...FORKED.split(" "), "resign");
  await page.click("#review-game");
  await table.reviewed();
  await page.locator("#moves [data-node='8']").dispatchEvent("click");
  await page.mouse.move(0, 0);
  await page.waitForTimeout(1000);
  await page.screenshot({ path: "docs/screenshot.png" });
}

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
    for (const [scene, reach] of Object.entries(STOPS)) {
      await reach(table);
      await page.mouse.move(0, 0);
      await page.waitForTimeout(450);
      await page.screenshot({ path: `build/screenshots/${size}-${look}-${scene}.png` });
    }
    await page.close();
  }
}
if (wanted.length === 0 || wanted.includes("readme")) await photographCoach();
await browser.close();
server.close();
