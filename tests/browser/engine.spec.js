// When the page fetches each part of its engine, and what it does without one.

import { test as base, expect } from "@playwright/test";
import { startHost } from "./host.js";
import { Table } from "./table.js";

const FOOLS_MATE = ["start standard", "f3", "e5", "g4", "Qh4"];

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  host: async ({}, use) => {
    const host = await startHost();
    await use(host);
    host.stop();
  },
  table: async ({ page, host }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.stack));
    await use(new Table(page, host.url));
    expect(errors).toEqual([]);
  },
});

const engineFiles = ({ sent }) =>
  sent
    .map(({ name }) => name.replace(/-\w+\./, "."))
    .filter((name) => /\.wasm$|-engine/.test(name))
    .sort();

/** Puts a file through `serve`, until the function that is returned is called. */
function spoil(host, prefix, serve) {
  const { read } = host;
  host.read = (name) => (name.startsWith(prefix) ? read(name).then(serve) : read(name));
  return () => Object.assign(host, { read });
}

test("one language is fetched, and the coach only for a review", async ({ table, host }) => {
  await table.open("?lang=ko");
  await table.type("start standard vs 12 as black");
  await expect(table.moves.locator(".san")).toHaveCount(1);
  await table.type("resign", ...FOOLS_MATE);
  const forPlay = ["ko-engine.js", "malpan.wasm", "search.wasm"];
  expect(engineFiles(host)).toEqual(forPlay);

  await table.press("복기");
  await table.reviewed();
  await table.moves.getByText("g4").click();
  await expect(table.coach).toContainText("g4는 1수 메이트를 허용합니다");
  expect(engineFiles(host)).toEqual(["coach.wasm", "ko-engine-coach.js", ...forPlay]);

  await table.chooseLanguage("en");
  await expect(table.coach).toContainText("g4 allows mate in 1");
});

test("without the search, people can play, and the computer joins when it comes", async ({
  table,
  host,
}) => {
  const mend = spoil(host, "search-", () => null);
  await table.open();
  await table.type("start standard vs 1", "e4");
  await expect(table.page.getByText("The computer could not be started").first()).toBeVisible();
  mend();
  await table.button("Try again").click();
  await expect(table.moves.locator(".san")).toHaveCount(2);
});

test("a coach of another build is not run, and is fetched again past the cache", async ({
  table,
  host,
}) => {
  host.headers = { "Cache-Control": "max-age=1000" };
  // An empty custom section leaves it a valid wasm.
  const mend = spoil(host, "coach-", (bytes) => Buffer.from([...bytes, 0, 2, 1, 0x32]));
  await table.open();
  await table.type(...FOOLS_MATE);
  await table.press("Review");
  await expect(table.page.getByText("The coach could not be started").first()).toBeVisible();
  mend();
  await table.button("Review the game").click();
  await table.reviewed();
});
