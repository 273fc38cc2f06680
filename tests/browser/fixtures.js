import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { test as base, expect } from "@playwright/test";
import { Table } from "./table.js";

export { expect };

export const START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

const FOLDER = "/chess club/games/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

/** The poorest of hosts: a sub-path, no special headers, and plain text as the type of wasm. */
async function serve(request, response) {
  const path = decodeURIComponent(new URL(request.url, "http://host").pathname);
  const file = path.slice(FOLDER.length) || "index.html";
  const body = path.startsWith(FOLDER) && (await readFile(`dist/site/${file}`).catch(() => null));
  response.writeHead(body ? 200 : 404, { "Content-Type": TYPES[extname(file)] ?? "text/plain" });
  response.end(body || "Not found");
}

export const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const server = createServer(serve).listen(0, "127.0.0.1");
      await once(server, "listening");
      await use(encodeURI(`http://127.0.0.1:${server.address().port}${FOLDER}`));
      server.close();
    },
    { scope: "worker" },
  ],

  opponent: ["person", { option: true }],

  /** Opens a page. A script error, a policy violation or a stray request fails the test. */
  sit: async ({ site, opponent }, use) => {
    const problems = [];
    await use(async (page, query) => {
      page.on("pageerror", (error) => problems.push(error.stack));
      page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
      page.on("request", (sent) => sent.url().startsWith(site) || problems.push(sent.url()));
      const table = new Table(page, site, opponent);
      await table.open(query);
      return table;
    });
    expect(problems).toEqual([]);
  },

  table: async ({ page, sit }, use) => use(await sit(page)),

  /** Opens another tab of the same browser. */
  newTab: ({ context, sit }, use) => use(async (query) => sit(await context.newPage(), query)),

  /** Opens the page on someone else's device. */
  newDevice: async ({ browser, sit }, use) => {
    const pages = [];
    await use(async (query) => {
      pages.push(await browser.newPage());
      return sit(pages.at(-1), query);
    });
    for (const page of pages) await page.close();
  },
});
