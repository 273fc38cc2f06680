import { test as base, expect } from "@playwright/test";
import { answer } from "../game-sites.js";
import { startHost } from "./host.js";
import { Table } from "./table.js";

export { expect };

export const START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

const GAME_SITES = /^https:\/\/(lichess\.org|api\.chess\.com)\//;

export const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const host = await startHost();
      await use(host.url);
      host.stop();
    },
    { scope: "worker" },
  ],

  opponent: ["person", { option: true }],

  /** Each player's games on the stand-ins for lichess and chess.com, and the requests that they got. */
  gameSites: async ({ context }, use) => {
    const sites = { players: {}, asked: [] };
    await context.route(GAME_SITES, (route) => {
      const url = route.request().url();
      sites.asked.push(url);
      route.fulfill({
        ...answer(url, sites.players),
        headers: { "Access-Control-Allow-Origin": "*" },
      });
    });
    await use(sites);
  },

  /** Only a test that uses `gameSites` may set this. */
  mayFetchGames: [false, { option: true }],

  /** Opens a page. A script error, a policy violation or a stray request fails the test. */
  sit: async ({ site, opponent, mayFetchGames }, use) => {
    const isAllowed = (url) => url.startsWith(site) || (mayFetchGames && GAME_SITES.test(url));
    const problems = [];
    await use(async (page, query) => {
      page.on("pageerror", (error) => problems.push(error.stack));
      page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
      page.on("request", (sent) => isAllowed(sent.url()) || problems.push(sent.url()));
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
    await use(async (query, device) => {
      pages.push(await browser.newPage({ serviceWorkers: "block", ...device }));
      return sit(pages.at(-1), query);
    });
    for (const page of pages) await page.close();
  },
});
