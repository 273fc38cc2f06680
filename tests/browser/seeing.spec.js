// The page for eyes and systems that show it differently.

import { sample } from "../sample.js";
import { expect, test } from "./fixtures.js";

/** The share of pixels whose brightness clearly differs between two pictures of one size. */
function shareThatDiffers(page, first, second) {
  return page.evaluate(
    async (pictures) => {
      const [a, b] = await Promise.all(
        pictures.map(async (bytes) => {
          const bitmap = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
          const canvas = new OffscreenCanvas(bitmap.width, bitmap.height).getContext("2d");
          canvas.filter = "grayscale(1)";
          canvas.drawImage(bitmap, 0, 0);
          return canvas.getImageData(0, 0, bitmap.width, bitmap.height).data;
        }),
      );
      let differing = 0;
      for (let at = 0; at < a.length; at += 4) if (Math.abs(a[at] - b[at]) > 40) differing++;
      return differing / (a.length / 4);
    },
    [[...first], [...second]],
  );
}

async function expectAllUnlike(page, pictures) {
  const entries = Object.entries(pictures);
  for (const [index, [name, picture]] of entries.entries()) {
    for (const [other, otherPicture] of entries.slice(0, index)) {
      const share = await shareThatDiffers(page, picture, otherPicture);
      expect(share, `${name} and ${other}`).toBeGreaterThan(0.01);
    }
  }
}

for (const theme of sample(["Wood", "Green", "Blue", "Grey"])) {
  test(`on the ${theme} board, every mark can be told from the others without colour`, async ({
    table,
    page,
  }) => {
    await table.go("settings");
    await page.getByRole("radio", { name: theme }).check();
    await table.go("play");
    for (const square of [table.square("d4"), table.square("e4")]) {
      const clip = await square.boundingBox();
      const pictures = {};
      for (const mark of [
        "plain",
        "last-move",
        "premove",
        "hinted",
        "check",
        "target",
        "selected",
      ]) {
        await square.evaluate((cell, name) => {
          cell.className = name;
          cell.ariaSelected = String(name === "selected");
        }, mark);
        pictures[mark] = await page.screenshot({ clip });
      }
      await expectAllUnlike(page, pictures);
    }
  });
}

test("the four pens can be told apart without colour", async ({ table, page }) => {
  await table.import({
    "pens.pgn":
      "1. a3 {[%cal Gc4d4] [%csl Ge4]} a6 {[%cal Rc4d4] [%csl Re4]} 2. b3 {[%cal Bc4d4] [%csl Be4]} b6 {[%cal Yc4d4] [%csl Ye4]} *",
  });
  await table.games.locator(".open").click();
  await page.click("#engine-toggle");
  const [arrows, rings] = [{}, {}];
  for (const [pen, move] of Object.entries({ green: "a3", red: "a6", blue: "b3", yellow: "b6" })) {
    await table.moves.getByText(move, { exact: true }).click();
    await expect(page.locator(`[data-shape][data-colour=${pen}]`)).toHaveCount(2);
    arrows[pen] = await page.screenshot({ clip: await table.square("d4").boundingBox() });
    rings[pen] = await page.screenshot({ clip: await table.square("e4").boundingBox() });
  }
  await expectAllUnlike(page, arrows);
  await expectAllUnlike(page, rings);
});

test("the board's colours are chosen by keyboard, and kept", async ({ table, page }) => {
  const colour = () =>
    table.square("a1").evaluate((cell) => getComputedStyle(cell).backgroundColor);
  const wood = await colour();
  await table.go("settings");
  await page.getByRole("radio", { name: "Wood" }).press("ArrowRight");
  await table.go("play");
  const green = await colour();
  expect(green).not.toBe(wood);
  await table.reload();
  expect(await colour()).toBe(green);
});

test("under forced colours the board keeps its own, and what is chosen still stands out", async ({
  table,
  page,
}) => {
  const ground = (part) => part.evaluate((each) => getComputedStyle(each).backgroundColor);
  const squares = () => Promise.all(["a1", "b1"].map((name) => ground(table.square(name))));
  const usual = await squares();
  await page.emulateMedia({ forcedColors: "active" });
  expect(await squares()).toEqual(usual);

  const expectUnlike = async (chosen, other) => {
    const [first, second] = await Promise.all(
      [chosen, other].map((each) => ground(page.locator(each).first())),
    );
    const opaque = (colour) => colour.match(/\d+/g).slice(0, 3).join();
    expect(opaque(first), chosen).not.toBe(opaque(second));
  };
  await expectUnlike(".choice:has(:checked)", ".choice:not(:has(:checked))");
  await expectUnlike("nav [aria-current]", "nav a:not([aria-current])");
  await expectUnlike("nav [aria-current] .icon", "nav a:not([aria-current])");
  await table.type("start standard clock 5+0", "e4", "e5");
  await expectUnlike(".clock.running", ".clock:not(.running)");
  await expectUnlike("#moves [aria-current]", "#moves .san:not([aria-current])");
});

test("at 320 px in forced colours, the choices of a new game show their whole words", async ({
  table,
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.emulateMedia({ forcedColors: "active" });
  const clipped = await page.locator(".terms select").evaluateAll((selects) =>
    selects.flatMap((select) => {
      const alone = select.cloneNode();
      alone.append(select.selectedOptions[0].cloneNode(true));
      alone.style.position = "fixed";
      select.after(alone);
      const needed = alone.offsetWidth;
      alone.remove();
      return needed > select.offsetWidth ? select.id : [];
    }),
  );
  expect(clipped).toEqual([]);
  await expect(table.page.locator("#time")).toBeVisible();
});

test("a screen without a board takes the focus with no ring, and Train has few stops", async ({
  table,
  page,
}) => {
  await table.go("train");
  await page.locator(".skip").press("Enter");
  await expect(page.locator("main")).toBeFocused();
  await expect(page.locator("main")).toHaveCSS("outline-style", "none");
  await expect(page.locator("#train-sets")).toBeVisible();
  expect(await page.getByRole("main").getByRole("link").count()).toBeLessThan(20);
});
