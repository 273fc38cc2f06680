// Pages opened from disk, with no server.

import { cp, mkdir } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import { evaluationInUse } from "./evaluation.js";
import { Table } from "./table.js";
import { FORKS } from "./training.js";

test("malpan.html is the whole game, alone in a folder", async ({ page, context }, info) => {
  const file = info.outputPath("내 체스", "my chess.html");
  await cp("dist/malpan.html", file);
  const address = pathToFileURL(file).href;
  const problems = [];
  page.on("pageerror", (error) => problems.push(error.stack));
  page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
  page.on("request", (sent) => {
    if (sent.url().split("#")[0] !== address && !sent.url().startsWith("blob:"))
      problems.push(sent.url());
  });

  const table = new Table(page, address);
  await table.open();
  await table.click("e2e4");
  await expect(table.moves.locator(".san")).toHaveCount(2);
  await expect(table.state).toContainText(/[BC]\d\d /);
  const fen = await table.board.getAttribute("data-fen");
  await table.reload();
  await table.expectPosition(fen);
  await table.type("resign");
  expect(await evaluationInUse(table)).toBe("network");

  await table.type("start standard", "f3", "e5", "g4", "Qh4");
  await table.review();
  await table.button("2.g4??").click();
  await expect(table.coach).toContainText("Qh4#");
  await table.chooseLanguage("ko");
  await expect(table.coach).toContainText("블런더");
  await table.go(`puzzles/${FORKS[0].id}`);
  await table.expectPosition(FORKS[0].fen);
  await table.go("settings");
  const [credits] = await Promise.all([context.waitForEvent("page"), page.click("#credits")]);
  await expect(credits.locator("body")).toContainText("Cburnett");
  expect(problems).toEqual([]);
});

test("after make, the source's index.html opens the game, with its query", async ({ page }) => {
  const table = new Table(page, pathToFileURL("index.html").href);
  await table.open("?lang=ko");
  await table.click("e2e4");
  await expect(table.moves.locator(".san")).toHaveCount(2);
  await expect(table.state).toContainText("내 차례");
});

test("before make, the source's index.html says what to run", async ({ page }, info) => {
  const clone = info.outputPath("clone");
  await mkdir(clone, { recursive: true });
  for (const name of ["index.html", "web"]) await cp(name, `${clone}/${name}`, { recursive: true });
  await page.goto(pathToFileURL(`${clone}/index.html`).href);
  await expect(page.getByRole("alert")).toContainText("run make in this folder");
  await expect(page.getByRole("main")).toHaveCount(0);
});
