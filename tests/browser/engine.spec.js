// The engine's lines on the analysis board.

import { expect, test } from "./fixtures.js";

const lines = (table) => table.page.locator("#lines button:visible");
const depthOf = async ({ page }) => Number((await page.textContent("#depth")).replace(/\D/g, ""));

test("three lines, a bar and an arrow follow the position, and a line can be played", async ({
  table,
  page,
}) => {
  await table.go("analysis");
  await expect(lines(table)).toHaveText(Array(3).fill(/^[+-]?0\.\d\d 1\.\w+ /));
  await table.click("f2f3 e7e5 g2g4");
  await expect(lines(table).first()).toHaveText("#-1 2…Qh4#");
  await expect(page.locator("[data-best]")).toHaveAttribute("data-best", "d8h4");
  await expect(page.getByRole("meter")).toHaveAttribute("aria-valuenow", "0");
  await lines(table).first().press("Enter");
  await expect(table.state).toContainText("checkmate");
  await expect(lines(table)).toHaveCount(0);
  await expect(page.locator("[data-best]")).toHaveCount(0);

  await table.button("First position").click();
  await lines(table).first().locator("span").nth(2).click();
  await expect(table.board).toHaveAttribute("data-fen", / b .* 2$/);
  await table.button("Undo").click();
  await expect(table.moves.locator(".san")).toHaveCount(4);
});

test("it rests while the tab is hidden, and stays off once switched off", async ({
  table,
  page,
}) => {
  const setHidden = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    window.orders = 0;
    Worker.prototype.postMessage = function (order) {
      window.orders++;
      postMessage.call(this, order);
    };
  });
  const expectRest = async () => {
    const orders = await page.evaluate(() => window.orders);
    await page.waitForTimeout(600);
    expect(await page.evaluate(() => window.orders)).toBe(orders);
  };

  await table.go("analysis");
  await expect.poll(() => depthOf(table)).toBeGreaterThan(0);
  await setHidden(true);
  await expectRest();
  const reached = await depthOf(table);
  await setHidden(false);
  await expect.poll(() => depthOf(table), { timeout: 15_000 }).toBeGreaterThan(reached);

  await page.getByRole("button", { name: /^Engine/ }).click();
  await expectRest();
  await table.reload();
  await expect(page.getByRole("meter")).toBeHidden();
  await expect(lines(table)).toHaveCount(0);
});
