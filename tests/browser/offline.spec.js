import { execFile } from "node:child_process";
import {
  appendFile,
  cp,
  mkdtemp,
  readdir,
  readFile,
  rm,
  symlink,
  writeFile,
} from "node:fs/promises";
import { tmpdir } from "node:os";
import { resolve } from "node:path";
import { promisify } from "node:util";
import { test as base, chromium, expect } from "@playwright/test";
import { ROUTES } from "../../web/app/routes.js";
import { gamesOfDays, pgnOf } from "../game-sites.js";
import { GAME, GAME_END, PUZZLE, startBlog } from "./blog.js";
import { move, solve } from "./embedded.js";
import { evaluationInUse } from "./evaluation.js";
import { from, lookForUpdate, startHost } from "./host.js";
import { Table } from "./table.js";

const OLD = "dist/site";

/** Packs a copy of the source in which a word, the worker and the wasm are different. */
async function packNextRelease(root) {
  const sources = "index.html package.json CREDITS.md LICENSE bin web locales scripts third_party";
  const built = (await readdir("build/wasm")).filter((name) => /\.(js|wasm)$|^notices$/.test(name));
  const engine = [
    ...built.map((name) => `build/wasm/${name}`),
    "engine/nnue/malpan.nnue",
    "engine/human/malpan.human",
    "engine/explorer/ratings.book",
  ];
  for (const name of [...sources.split(" "), ...engine]) {
    await cp(name, `${root}/${name}`, { recursive: true });
  }
  await symlink(resolve("node_modules"), `${root}/node_modules`);
  const words = await readFile("locales/en/common.json", "utf8");
  await writeFile(`${root}/locales/en/common.json`, words.replace("· Malpan", "· Malpan 2"));
  await appendFile(`${root}/web/services/engine/worker.js`, "self.release = 2;");
  for (const name of engine.filter((each) => each.endsWith(".wasm"))) {
    // An empty custom section, named "2".
    await appendFile(`${root}/${name}`, Uint8Array.of(0, 2, 1, 0x32));
  }
  await promisify(execFile)(process.execPath, ["scripts/pack.js"], { cwd: root });
}

const test = base.extend({
  next: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const root = await mkdtemp(`${tmpdir()}/malpan-`);
      await packNextRelease(root);
      await use(`${root}/dist/site`);
      await rm(root, { recursive: true });
    },
    { scope: "worker" },
  ],

  /** As GitHub Pages does, it lets the browser keep every file for ten minutes. */
  // biome-ignore lint/correctness/noEmptyPattern: as above
  host: async ({}, use) => {
    const host = await startHost();
    host.headers = { "Cache-Control": "max-age=600" };
    await use(host);
    host.stop();
  },

  /** Opens a tab, and waits until the service worker has claimed it. */
  visit: async ({ context, host }, use) => {
    const errors = [];
    context.on("weberror", (error) => errors.push(error.error().stack));
    await use(async (query) => {
      const table = new Table(await context.newPage(), host.url);
      await table.open(query);
      await table.page.waitForFunction(() => navigator.serviceWorker.controller);
      return table;
    });
    expect(errors).toEqual([]);
  },
});
test.use({ serviceWorkers: "allow" });

const cacheCount = ({ page }) => page.evaluate(async () => (await caches.keys()).length);

async function expectOnlyFilesOf(folder, { page }) {
  const loaded = await page.evaluate(() =>
    performance.getEntriesByType("resource").map(({ name }) => name),
  );
  expect(loaded.length).toBeGreaterThan(5);
  const files = await readdir(folder);
  expect(loaded.filter((url) => !files.includes(url.split("/").pop()))).toEqual([]);
}

async function playAndReview(table) {
  await table.type("start standard vs 1", "e4");
  await expect(table.moves.locator(".san")).toHaveCount(2);
  await table.type("resign");
  await table.review();
}

test("after one visit the whole site works with no host, at any query", async ({ visit, host }) => {
  await (await visit()).page.close();
  host.stop();
  const table = await visit("index.html?utm_source=club&lang=en");
  expect(await evaluationInUse(table)).toBe("network");
  await playAndReview(table);
  await table.go("play");
  await expect(table.state).toContainText(/[BC]\d\d /);
  for (const screen of Object.keys(ROUTES)) await table.go(screen);
  await table.open("?lang=ko#/learn");
  await expect(table.page).toHaveTitle(/말판$/);
});

test("the frame page works with no host too, and is not the app", async ({ visit, host }) => {
  const { page } = await visit();
  host.stop();
  await page.goto(`${host.url}board.html?from=club#mode=puzzle&pgn=1.+e4`);
  await expect(page.locator("#app")).toHaveCount(0);
  await move(page.locator("malpan-board"), "f2f3");
  await expect(page.locator("[data-stage=wrong], [data-stage=good]")).toBeVisible();
});

test("an embedded board goes on to the next release when its own files are gone", async ({
  page,
  next,
}) => {
  const blog = await startBlog({ folder: "site" });
  blog.files.headers["Cache-Control"] = "max-age=600";
  const scripts = () => blog.files.sent.filter(({ name }) => name === "malpan-board.js").length;
  await page.goto(blog.pageWith(GAME));
  await expect(page.locator("#game")).toHaveAttribute("data-fen");
  blog.files.read = from(next);

  // The game has all that it needs in the browser's cache, and the puzzle has not.
  await page.goto(blog.pageWith(GAME + PUZZLE));
  await solve(page.locator("#puzzle"));
  await page.locator("#game").getByText("Nc6").click();
  await expect(page.locator("#game")).toHaveAttribute("data-fen", GAME_END);
  const asked = scripts();
  await page.goto(blog.pageWith(PUZZLE));
  await solve(page.locator("#puzzle"));
  expect(scripts()).toBe(asked);
  blog.stop();
});

test("Chromium finds nothing in the way of installing it", async ({
  host,
  launchOptions,
}, info) => {
  // A context of Playwright's own is incognito, where nothing can be installed.
  const profile = await chromium.launchPersistentContext(info.outputPath("profile"), launchOptions);
  const table = new Table(profile.pages()[0], host.url);
  await table.open();
  const session = await profile.newCDPSession(table.page);
  expect(await session.send("Page.getInstallabilityErrors")).toEqual({ installabilityErrors: [] });
  expect((await session.send("Page.getAppManifest")).manifest.startUrl).toBe(host.url);
  await profile.close();
});

test("a file that changes gets a new name, but for those that browsers ask for by name", async ({
  next,
}) => {
  const [before, after] = await Promise.all([readdir(OLD), readdir(next)]);
  const rewritten = [];
  for (const name of before.filter((each) => after.includes(each))) {
    if (!(await from(OLD)(name)).equals(await from(next)(name))) rewritten.push(name);
  }
  expect(rewritten).toEqual(["index.html", "malpan-board.js", "sw.js"]);
  expect(before.filter((name) => !/-\w{8,}\.\w+$/.test(name))).toEqual([
    "board.html",
    "credits.txt",
    "index.html",
    "malpan-board.js",
    "manifest.webmanifest",
    "sw.js",
  ]);
});

test("an update waits for the game's end, and keeps games, reviews and settings", async ({
  visit,
  host,
  next,
}) => {
  const table = await visit();
  const { page } = table;
  await playAndReview(table);
  const reviewed = new URL(page.url()).hash.slice(2);
  await table.go("settings");
  await page.getByRole("radio", { name: "Dark" }).check();
  await table.go("play");
  await table.type("start standard", "d4");

  host.read = from(next);
  expect(await lookForUpdate(table)).toBe("installed");
  await expect(table.button("Update")).toBeHidden();
  await table.reload();
  await expect(page).toHaveTitle(/Malpan$/);
  await table.type("d5");
  await expectOnlyFilesOf(OLD, table);
  await expect(table.button("Update")).toBeHidden();

  await table.type("resign");
  await expect(table.announced).toContainText(/Black wins.*A new version is ready/);
  await table.expectAccessible();
  host.stop();
  await table.button("Update").click();
  await expect(page).toHaveTitle(/Malpan 2$/);
  await expect(table.moves.locator(".san")).toHaveText(["d4", "d5"]);
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await table.go("library");
  await expect(table.games).toHaveCount(2);
  await table.go(reviewed);
  await expect(table.summary.getByRole("table")).toBeVisible();
  await expectOnlyFilesOf(next, table);
  await expect.poll(() => cacheCount(table)).toBe(1);
});

test("an update waits for an import, and the reviews that it cuts short go on after it", async ({
  visit,
  host,
  next,
}) => {
  test.setTimeout(120_000);
  const table = await visit();
  const { page } = table;
  await table.go("library");
  // The import lasts for as long as this lock is held, as it would behind another tab's.
  await page.evaluate(() => {
    navigator.locks.request("malpan.import", () => new Promise((free) => (window.free = free)));
  });
  const buffer = Buffer.from(pgnOf(gamesOfDays(24)));
  await page.setInputFiles("#files", { name: "mine.pgn", mimeType: "text/plain", buffer });
  host.read = from(next);
  expect(await lookForUpdate(table)).toBe("installed");
  await table.go("play");
  await expect(table.button("Update")).toBeHidden();
  await table.go("library");
  await page.evaluate(() => window.free());
  await expect(table.report).toContainText("Added 24 games.");

  await table.button("That is me").click();
  await table.expectScreen("report");
  await expect(page.getByRole("progressbar")).toBeVisible();
  host.stop();
  await table.button("Update").click();
  await expect(page).toHaveTitle(/Malpan 2$/);
  await expect(page.getByRole("progressbar")).toBeVisible();
  await expect(page.locator("#basis")).toContainText("24 games", { timeout: 60_000 });
});

test("a tab on the old build keeps its files while another updates", async ({
  visit,
  host,
  next,
}) => {
  const [playing, idle] = [await visit(), await visit()];
  await playing.type("start standard", "e4");
  host.read = from(next);
  await lookForUpdate(idle);
  await idle.button("Update").click();
  await expect(idle.page).toHaveTitle(/Malpan 2$/);
  await idle.go("library");
  host.stop();
  const session = await playing.page.context().newCDPSession(playing.page);
  await session.send("Network.clearBrowserCache");

  await expect(playing.page).toHaveTitle(/Malpan$/);
  await playing.type("e5", "resign");
  // A review starts a new worker, from the old build's script.
  await playing.review();
  await expectOnlyFilesOf(OLD, playing);
  await playing.go("play");
  await playing.button("Update").click();
  await expect(playing.page).toHaveTitle(/Malpan 2$/);
});

test("an update that is declined comes when the site is next opened", async ({
  visit,
  host,
  next,
}) => {
  const table = await visit();
  host.read = from(next);
  await lookForUpdate(table);
  await table.page.locator("#update").getByRole("button", { name: "Not now" }).click();
  await table.type("start standard", "resign");
  await expect(table.button("Update")).toBeHidden();

  // A page outside the site's folder can watch the change without holding the old build open.
  await table.page.goto(new URL("/elsewhere", host.url).href);
  const hasChangedOver = async (site) => {
    const { waiting, active } = await navigator.serviceWorker.getRegistration(site);
    return waiting === null && active.state === "activated";
  };
  await expect
    .poll(() => table.page.evaluate(hasChangedOver, host.url), { timeout: 20_000 })
    .toBe(true);
  await expect((await visit()).page).toHaveTitle(/Malpan 2$/);
});

for (const [trouble, isAmiss, wrongly] of [
  ["is missing a file", /\.wasm$/, () => Promise.reject(new Error("missing"))],
  [
    "has a file cut short",
    /^library-/,
    async (name, next) => (await from(next)(name)).subarray(0, 999),
  ],
  ["still has the old page", /^index\.html$/, from(OLD)],
]) {
  test(`an upload that ${trouble} is not taken until it is whole`, async ({
    visit,
    host,
    next,
  }) => {
    const table = await visit();
    host.read = (name) => (isAmiss.test(name) ? wrongly(name, next) : from(next)(name));
    expect(await lookForUpdate(table)).toBe("redundant");
    await table.reload();
    await table.go("library");
    await expectOnlyFilesOf(OLD, table);

    await table.go("play");
    host.read = from(next);
    await expect.poll(() => lookForUpdate(table)).toBe("installed");
    await table.button("Update").click();
    await expect(table.page).toHaveTitle(/Malpan 2$/);
  });
}

test("other pages in the site's folder are left to the host", async ({ visit, host }) => {
  const { page } = await visit();
  host.read = async () => "<!doctype html><title>Our fixtures</title>";
  await page.goto(`${host.url}fixtures.html`);
  await expect(page).toHaveTitle("Our fixtures");
});

test("a cache that has been emptied is filled again at the next visit", async ({ visit, host }) => {
  const table = await visit();
  await table.page.evaluate(async () => caches.delete((await caches.keys())[0]));
  await table.reload();
  await expect
    .poll(() => table.page.evaluate(async () => (await caches.match("index.html"))?.ok))
    .toBe(true);
  host.stop();
  await table.reload();
});
