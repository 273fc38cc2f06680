// Every browser test runs under a sub-path with the wrong type for wasm; see fixtures.js.

import { expect, test } from "./fixtures.js";

test("the policy forbids inline code and other origins", async ({ page, site }) => {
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
  ).toEqual(new Set(["'none'", "'self'", "'wasm-unsafe-eval'"]));
  await expect(page.addScriptTag({ content: "window.ran = true" })).rejects.toThrow(
    /Content Security Policy/,
  );
});

test("the credits are one click away", async ({ table, page }) => {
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
