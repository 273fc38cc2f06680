import { expect, PHONE, test } from "./fixtures.js";

const current = (page) => page.locator("nav [aria-current=page]");

test("Back, Forward, a reload and a bookmark reach each screen, under its destination", async ({
  table,
  page,
  newTab,
}) => {
  const path = [
    ["train", "Train"],
    ["learn", "Train"],
    ["library", "My games"],
    ["analysis", "Analyse"],
    ["setup", "Analyse"],
  ];
  const expectAt = async ([screen, destination]) => {
    await table.expectScreen(screen);
    await expect(current(page)).toHaveText(destination);
  };
  await table.click("e2e4");
  for (const [screen] of path) await table.go(screen);
  for (const stop of path.toReversed()) {
    await expectAt(stop);
    await page.goBack();
  }
  await expect(table.moves).toHaveText("1 e4");
  for (const stop of path) {
    await page.goForward();
    await expectAt(stop);
    await table.reload();
    await expectAt(stop);
  }
  await (await newTab("#/practice")).expectScreen("practice");
});

test("an unknown address says so, and offers Play", async ({ table, page }) => {
  for (const address of ["#/constructor", "#/review/a/b", "#top"]) {
    await table.open(address);
    await expect(page.getByRole("main")).toContainText("There is nothing at this address");
    await page.getByRole("main").getByRole("link", { name: "Play" }).click();
    await table.expectScreen("play");
  }
});

test("a dialog goes with its screen", async ({ table, page }) => {
  await table.go("library");
  await table.button("Import").click();
  await expect(table.dialog).toBeVisible();
  await page.goBack();
  await table.expectScreen("play");
  await expect(table.dialog).toHaveCount(0);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the destinations are a bar below every screen, and a double tap acts once", async ({
    table,
    page,
  }) => {
    const bar = page.getByRole("navigation", { name: "Destinations" });
    const box = await bar.boundingBox();
    expect(box.y + box.height).toBe(PHONE.viewport.height);
    await expect(bar.getByRole("link")).toHaveText([
      "Play",
      "Train",
      "My games",
      "Analyse",
      "Settings",
    ]);
    await table.go("learn");
    expect(await bar.boundingBox()).toEqual(box);

    // Safari reports each tap as a first click.
    await table.button("Skip").evaluate((next) => {
      const { x, y } = next.getBoundingClientRect();
      const place = { clientX: x, clientY: y, bubbles: true, cancelable: true };
      window.presses = 0;
      next.addEventListener("click", () => window.presses++);
      for (let tap = 0; tap < 2; tap++) {
        next.dispatchEvent(new PointerEvent("pointerdown", { ...place, pointerType: "touch" }));
        next.dispatchEvent(new MouseEvent("click", { ...place, detail: 1 }));
      }
    });
    expect(await page.evaluate(() => window.presses)).toBe(1);
  });
});
