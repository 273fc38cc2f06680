import { test as base, expect } from "@playwright/test";
import { evaluationInUse } from "./evaluation.js";
import { startHost } from "./host.js";
import { Table } from "./table.js";

const MISSING = "The neural network could not be loaded.";

const test = base.extend({
  /** Opens the page on a host that puts the network's bytes through `serve`. */
  open: async ({ page }, use) => {
    const host = await startHost();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.stack));
    await use(async (serve, query) => {
      const { read } = host;
      host.read = (name) => (name.startsWith("network-") ? read(name).then(serve) : read(name));
      const table = new Table(page, host.url);
      await table.open(query);
      return table;
    });
    host.stop();
    expect(errors).toEqual([]);
  },
});

test("the network is asked for once the board is playable, and is used", async ({ open, page }) => {
  await page.addInitScript(() => {
    const { fetch } = window;
    window.playableAtFetch = [];
    window.fetch = (url, ...rest) => {
      if (/network-/.test(url)) {
        window.playableAtFetch.push(!document.querySelector("#command").disabled);
      }
      return fetch(url, ...rest);
    };
  });
  const table = await open((bytes) => bytes);
  expect(await evaluationInUse(table)).toBe("network");
  await table.type("start standard", "f3", "e5", "g4", "Qh4");
  await table.review();
  expect(await page.evaluate(() => window.playableAtFetch)).toEqual([true]);
  await expect(table.notice).toBeHidden();
});

test("a search that is asked for early waits for the network", async ({ open }) => {
  const table = await open((bytes) => new Promise((resolve) => setTimeout(resolve, 2000, bytes)));
  expect(await evaluationInUse(table)).toBe("network");
});

for (const [fate, serve] of [
  ["missing", () => null],
  ["cut short", (bytes) => bytes.subarray(0, 70_000)],
  ["changed in one bit", (bytes) => bytes.map((byte, index) => byte ^ Number(index === 70_000))],
  ["answered with a web page", () => Buffer.from("<!doctype html><title>Sign in</title>")],
]) {
  test(`a network that is ${fate} is told of, and the game goes on`, async ({ open, page }) => {
    const table = await open(serve);
    await expect(table.notice).toContainText(MISSING);
    expect(await evaluationInUse(table)).toBe("hand-written");
    await table.go("analysis");
    await expect(table.notice).toBeHidden();
    const engine = page.locator("#engine-toggle");
    if ((await engine.getAttribute("aria-pressed")) === "false") await engine.click();
    await expect(engine).toContainText(/depth \d+, no network/);
  });
}

test("a download that stalls is gone without, and used when it does come", async ({ open }) => {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  const table = await open((bytes) => released.then(() => bytes));
  await expect(table.notice).toContainText(MISSING, { timeout: 10_000 });
  expect(await evaluationInUse(table)).toBe("hand-written");
  release();
  await expect.poll(() => evaluationInUse(table)).toBe("network");
});

test("a download that failed is tried again when the connection returns", async ({ open }) => {
  let works = false;
  const table = await open((bytes) => works && bytes, "?lang=ko");
  await expect(table.notice).toContainText("신경망을 불러오지 못했습니다.");
  works = true;
  await table.page.evaluate(() => dispatchEvent(new Event("online")));
  await expect.poll(() => evaluationInUse(table)).toBe("network");
});
