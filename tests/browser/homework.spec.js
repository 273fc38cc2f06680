import { readFile } from "node:fs/promises";
import { expect, test } from "./fixtures.js";
import { CLASS_SCREEN, openSetLink, sign, storeSet } from "./homework.js";
import { readQr } from "./qr.js";
import { holdDatabase } from "./storage.js";

test("work by keyboard shows in a second tab, and its link can be pasted on the class table", async ({
  page,
  table,
  newTab,
}) => {
  await openSetLink(table);
  await table.key("b5a7");
  await expect(table.coach).toContainText("Not that one.");
  await expect(page.locator("#exercise-hint, #exercise-answer")).toHaveCount(0);

  const other = await newTab(new URL(page.url()).hash);
  await other.page.locator(".movable").first().waitFor();
  await other.key("b5c7");
  await expect(other.square("c7")).toHaveClass(/movable/);
  await other.key("c7a8");
  await expect(table.button("Exercise 1, solved")).toBeVisible();

  await table.button("Hand in").press("Enter");
  await expect(page.locator("#hand-in h2")).toBeFocused();
  const link = await sign(table, "<i>A</i>");
  expect(await readQr(page.locator("#hand-in .qr-code"))).toBe(link);

  await storeSet(table);
  await table.go(CLASS_SCREEN);
  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  }, `Here is mine: ${link}.`);
  await expect(page.locator("#class-table tbody")).toMatchAriaSnapshot(`
    - row:
      - rowheader "<i>A</i>"
      - cell "1"
      - cell "Solved at try 2"
      - cell "Delete the result of <i>A</i>"
  `);
  await expect(page.locator("#class-exercises tbody td")).toHaveText(["1 of 1", "1.Na7 1 pupil"]);
  expect(await table.download(table.button("Export CSV"))).toContain(`\r\n"'<i>A</i>",1,2\r\n`);
});

test("a set that has been left takes no press while the next screen waits for storage", async ({
  page,
  table,
}) => {
  await table.go("library");
  await table.import({ backup: await readFile("tests/browser/formats/backup-8.jsonl") });
  await table.go("solve/5cejp9a6");
  const handIn = page.locator("#solve-hand-in");
  await expect(handIn).toBeVisible();
  const release = await holdDatabase(page);
  await page.evaluate(() => location.assign("#/review/unknown"));
  await expect(table.announced).toHaveText("Review.");
  await handIn.click();
  await release();
  await table.expectScreen("review");
  expect(await page.pageErrors()).toEqual([]);
});
