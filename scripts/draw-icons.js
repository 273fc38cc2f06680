// Draws the installed app's icons from web/app/icons/icon.svg. Run it when that changes:
//   scripts/with-tools.sh node chromium -- node scripts/draw-icons.js

import { readFile } from "node:fs/promises";
import { chromium } from "@playwright/test";

const svg = await readFile("web/app/icons/icon.svg", "utf8");
const [, ground] = /fill="(.*?)"/.exec(svg) ?? [];
const browser = await chromium.launch({ executablePath: process.env.MALPAN_CHROMIUM });
for (const size of [192, 512]) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  // Systems cut an icon to a shape of their own, so the ground goes to its edges.
  await page.setContent(`<body style="margin: 0; overflow: hidden; background: ${ground}">${svg}`);
  await page.screenshot({ path: `web/app/icons/icon-${size}.png` });
}
await browser.close();
