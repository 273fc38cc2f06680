// Every browser test runs under a sub-path with the wrong type for wasm; see host.js.

import { readFile } from "node:fs/promises";
import { expect, test } from "./fixtures.js";
import { startHost } from "./host.js";
import { Table } from "./table.js";

const GAME_SITES = ["https://lichess.org", "https://api.chess.com"];

test("the policy forbids inline code, and other origins but for fetching games", async ({
  page,
  site,
}) => {
  await page.goto(site);
  const policy = await page
    .locator("meta[http-equiv=Content-Security-Policy]")
    .getAttribute("content");
  expect(policy).toMatch(/^default-src 'none';/);
  expect(
    new Set(
      policy
        .match(/ [^;]*/g)
        .join("")
        .match(/'[^']+'|\S*[:*]\S*/g),
    ),
  ).toEqual(new Set(["'none'", "'self'", "'wasm-unsafe-eval'", ...GAME_SITES]));
  expect(policy).toContain(`; connect-src 'self' ${GAME_SITES.join(" ")};`);
  expect(policy.match(/https:/g)).toHaveLength(GAME_SITES.length);
  await expect(page.addScriptTag({ content: "window.ran = true" })).rejects.toThrow(
    /Content Security Policy/,
  );
});

test("the credits are in Settings", async ({ table, page }) => {
  await table.go("settings");
  const address = await page.getByRole("link", { name: "Credits" }).getAttribute("href");
  const credits = await (await page.request.get(table.site + address)).text();
  expect(credits).toMatch(/Cburnett[\s\S]*CC BY-SA 3\.0[\s\S]*Permission is hereby granted/);
});

test("the command box is disabled until the engine has arrived", async ({ page, site }) => {
  const requested = new Promise((resolve) => page.route("**/*.wasm", resolve));
  await page.goto(site, { waitUntil: "commit" });
  const route = await requested;
  await expect(page.getByRole("textbox", { name: "Command" })).toBeDisabled();
  await route.continue();
  await expect(page.getByRole("textbox", { name: "Command" })).toBeEnabled();
});

for (const [trouble, answer, reason] of [
  ["is missing", (route) => route.fulfill({ status: 404 }), /could not be downloaded.*HTTP 404/s],
  ["cannot be reached", (route) => route.abort(), /could not be downloaded/],
  ["is an error page", (route) => route.fulfill({ body: "<!doctype html>" }), /arrived damaged/],
]) {
  test(`the page says so when the wasm ${trouble}`, async ({ page, site }) => {
    await page.route("**/*.wasm", answer);
    await page.goto(site);
    await expect(page.getByRole("alert")).toContainText(reason);
  });
}

test("the page says so, in Korean too, when the host's policy forbids WebAssembly", async ({
  page,
  site,
}) => {
  await page.route("**/?lang=ko", async (route) => {
    const headers = { "Content-Type": "text/html", "Content-Security-Policy": "script-src 'self'" };
    await route.fulfill({ response: await route.fetch(), headers });
  });
  await page.goto(`${site}?lang=ko`);
  await expect(page.getByRole("alert")).toContainText("WebAssembly를 허용하지 않습니다");
});

test("the page says so when its script never runs", async ({ page, site }) => {
  await page.route("**/*.js", (route) => route.abort());
  await page.goto(site);
  await expect(page.getByRole("alert")).toContainText("Its script has not run", {
    timeout: 15_000,
  });
});

const TOO_OLD = /too old for Malpan[\s\S]*Firefox 121[\s\S]*너무 오래되어/;

test("a browser that cannot read the page's script or styles is told that it is too old", async ({
  page,
  site,
}) => {
  await page.addInitScript(() => {
    CSS.supports = () => false;
  });
  await page.route("**/main-*.js", (route) =>
    route.fulfill({ contentType: "text/javascript", body: "class { # }" }),
  );
  await page.goto(site);
  await expect(page.getByRole("alert")).toContainText(TOO_OLD);
  await expect(page.getByRole("main")).toBeHidden();
});

test("a browser that cannot compile the wasm is told that it is too old", async ({
  page,
  site,
}) => {
  await page.addInitScript(() => {
    WebAssembly.instantiate = () => Promise.reject(new WebAssembly.CompileError("invalid opcode"));
  });
  await page.goto(site);
  await expect(page.getByRole("alert")).toContainText(TOO_OLD);
});

test("the page says so when the browser has no WebAssembly", async ({ page, site }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(site);
  await expect(page.getByRole("alert")).toContainText("Try a current Chrome");
});

test("the page says so, in both languages, when its words cannot be had", async ({
  page,
  site,
}) => {
  await page.route("**/en-*.js", (route) => route.abort());
  await page.goto(site);
  await expect(page.getByRole("alert")).toContainText(/missing[\s\S]*빠졌을[\s\S]*en-[\w-]+\.js/);
});

test("a screen that is asked for before it has arrived opens when it does", async ({
  page,
  sit,
}) => {
  const requested = new Promise((resolve) => page.route("**/library-*.js", resolve));
  const table = await sit(page);
  await table.click("e2e4");
  await page.getByRole("link", { name: "My games" }).click();
  await (await requested).continue();
  await expect(table.games).toHaveCount(1);
});

test("without a screen's code the page plays on, says so, and recovers", async ({ page, site }) => {
  await page.route("**/library-*.js", (route) => route.abort());
  const table = new Table(page, site, "person");
  await table.open();
  await table.click("e2e4");
  await page.getByRole("link", { name: "My games" }).click();
  await expect(table.notice).toContainText("could not be downloaded");
  await page.unroute("**/library-*.js");
  await Promise.all([page.waitForEvent("load"), table.button("Reload").click()]);
  await expect(table.games).toHaveCount(1);
  await table.go("play");
  await expect(table.moves).toContainText("e4");
});

test.describe("words that cannot be fetched", () => {
  test.use({ serviceWorkers: "block" });

  const openWithout = async (page, site, files) => {
    await page.route(files, (route) => route.abort());
    const table = new Table(page, site, "person");
    await table.open();
    return table;
  };

  test("leave the engine in the page's language", async ({ page, site }) => {
    const table = await openWithout(page, site, "**/ko-play-*.js");
    await table.go("settings");
    await page.selectOption("#language", "ko");
    await expect(table.notice).toContainText("could not be downloaded");
    await table.go("play");
    await table.click("e2e4");
    await expect(table.state).toContainText("Black to move.");
  });

  test("do not bar the screens that have theirs", async ({ page, site }) => {
    const table = await openWithout(page, site, "**/en-cards-*.js");
    await table.go("settings");
    await page.getByRole("link", { name: "Train" }).click();
    await expect(table.notice).toContainText("could not be downloaded");
    await table.go("play");
  });
});

test("Share is forgotten if the player leaves before it has arrived", async ({ page }) => {
  const host = await startHost();
  const { read } = host;
  const { promise: released, resolve: release } = Promise.withResolvers();
  host.read = async (name) => {
    if (name.startsWith("share-")) await released;
    return read(name);
  };
  const table = new Table(page, host.url, "person");
  await table.open();
  await table.click("e2e4");
  await table.press("Share");
  await table.go("settings");
  release();
  await page.waitForResponse(/en-share-/);
  await page.waitForTimeout(300);
  await expect(table.dialog).toHaveCount(0);
  host.stop();
});

test("the frame in docs/dev/hosting.md plays in a page of another origin", async ({
  page,
  site,
}) => {
  const [frame] = /<iframe[\s\S]*?<\/iframe>/.exec(await readFile("docs/dev/hosting.md", "utf8"));
  const club = await startHost();
  club.read = async () => `<!doctype html><h1>Club</h1>${frame.replace(/https:[^"?]*/, site)}`;
  await page.goto(club.url);
  const game = page.frameLocator("iframe");
  await expect(game.locator("#command")).toBeEnabled();
  for (const square of ["e2", "e4"])
    await game.locator(`[role=gridcell][data-square=${square}]`).click();
  await expect(game.locator("#moves .san")).toHaveCount(2);
  await page.reload();
  await expect(game.locator("#moves .san")).toHaveCount(2);
  club.stop();
});
