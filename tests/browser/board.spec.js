import { expect, PHONE, START, test } from "./fixtures.js";

const PROMOTING = "7k/1P6/8/8/8/8/6p1/K7 w - - 0 1";

test("a selected piece shows its legal moves, and the selection can change or go", async ({
  table,
  page,
}) => {
  await table.click("g1");
  expect(await table.marked("target")).toEqual(["f3", "h3"]);
  await expect(table.square("f3")).toHaveAccessibleName("f3, empty, legal move");
  await table.click("e2");
  expect(await table.marked("target")).toEqual(["e3", "e4"]);
  await table.click("e2");
  expect(await table.marked("target")).toEqual([]);
  await table.click("e2");
  await page.keyboard.press("Escape");
  expect(await table.marked("target")).toEqual([]);
});

test("a refused move is explained and announced, and starts no game", async ({ table }) => {
  await table.drag("c1f4");
  const why = "The bishop on c1 cannot reach f4: the pawn on d2 is in the way.";
  await expect(table.notice).toHaveText(why);
  await expect(table.announced).toHaveText(why);
  await expect(table.button("Start game")).toBeVisible();
  await table.expectPosition(START);

  await table.click("e2e4 d2d4");
  await expect(table.notice).toHaveText("It is Black's turn, and the pawn on d2 is White's.");
  await table.click("e7e5");
  await expect(table.notice).toBeHidden();
});

test("a piece dropped off the board goes back", async ({ table, page }) => {
  const { x, y } = await table.centre("e2");
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(5, 5, { steps: 3 });
  await expect(page.locator(".ghost")).toBeVisible();
  await page.mouse.up();
  await table.expectPosition(START);
  await expect(table.notice).toBeHidden();
});

test("a promotion can be cancelled in three ways, or chosen by key", async ({ table, page }) => {
  await table.type(`start standard fen ${PROMOTING}`);
  for (const cancel of [
    () => table.button("Cancel").click(),
    () => table.click("h1"),
    () => page.keyboard.press("Escape"),
  ]) {
    await table.drag("b7b8");
    await expect(table.promotion).toBeVisible();
    await cancel();
    await expect(table.promotion).toBeHidden();
    await table.expectPosition(PROMOTING);
  }
  await table.key("b7b8");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await table.key("g2g1");
  await page.keyboard.press("r");
  await table.expectPosition("1N5k/8/8/8/8/8/8/K5r1 w - - 0 2");
});

test("a double click on the last rank leaves the choice open; one off the board drops it", async ({
  table,
  page,
}) => {
  await table.type(`start standard fen ${PROMOTING}`);
  await table.click("b7");
  const { x, y } = await table.centre("b8");
  await page.mouse.dblclick(x, y);
  await expect(table.promotion).toBeVisible();
  await table.state.click();
  await expect(table.promotion).toBeHidden();
  await table.expectPosition(PROMOTING);
});

test("a promotion that is overtaken by a typed move is dropped", async ({ table }) => {
  await table.type(`start standard fen ${PROMOTING}`);
  await table.click("b7b8");
  await table.type("Kb1");
  await expect(table.promotion).toBeHidden();
  await expect(table.moves).toHaveText("1 Kb1");
});

test("the king castles by going to its rook", async ({ table }) => {
  await table.type("start standard fen 1k6/8/8/8/8/8/8/4K2R w K - 0 1");
  await table.click("e1h1");
  await table.expectPosition("1k6/8/8/8/8/8/8/5RK1 b - - 1 1");
  await table.type("end");
  await table.type("start chess960 fen 1k6/8/8/8/8/8/8/5KR1 w G - 0 1");
  await table.click("f1g1");
  await table.expectPosition("1k6/8/8/8/8/8/8/5RK1 b - - 1 1");
});

test("a flipped board has Black at the bottom, and still takes moves", async ({ table, page }) => {
  await table.click("e2e4");
  await table.button("Flip").click();
  await expect(page.getByRole("gridcell").first()).toHaveAccessibleName("h1, White rook");
  const files = await page
    .locator(".coordinate.file")
    .evaluateAll((labels) =>
      labels.map((label) => getComputedStyle(label, "::before").content[1]).join(""),
    );
  expect(files).toBe("hgfedcba");
  await expect(page.locator("#near-player")).toContainText("Black");
  await table.drag("c7c5");
  await table.expectPosition("rnbqkbnr/pp1ppppp/8/2p5/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2");
});

test("moves, flips and a resize in quick succession leave the right picture", async ({
  table,
  page,
}) => {
  await table.type("start standard");
  await page.evaluate(() => {
    for (const line of ["e4", "d5", "exd5", "Qxd5", "undo", "Nf6"]) {
      document.getElementById("command").value = line;
      document.getElementById("command-form").requestSubmit();
      document.querySelector("[data-flip]").click();
    }
    document.querySelector("[data-flip]").click();
  });
  await page.setViewportSize({ width: 900, height: 700 });
  await table.expectPosition("rnbqkb1r/ppp1pppp/5n2/3P4/8/8/PPPP1PPP/RNBQKBNR w KQkq - 1 3");
});

for (const [reducedMotion, slides] of [
  ["no-preference", true],
  ["reduce", false],
]) {
  test(`a piece ${slides ? "slides" : "jumps"} when motion is set to ${reducedMotion}`, async ({
    table,
    page,
  }) => {
    await page.emulateMedia({ reducedMotion });
    await table.type("start standard");
    await table.command.evaluate((input) => {
      input.value = "e4";
      input.form.requestSubmit();
      for (const animation of document.getAnimations()) {
        animation.pause();
        animation.currentTime = 60;
      }
    });
    const [e3, pawns] = [await table.centre("e3"), await page.locator("[data-piece=wp]").all()];
    const boxes = await Promise.all(pawns.map((pawn) => pawn.boundingBox()));
    expect(boxes.some(({ y, height }) => Math.abs(y + height / 2 - e3.y) < height / 2)).toBe(
      slides,
    );
  });
}

test("a click with no pointer, as from a screen reader, moves a piece", async ({ table }) => {
  await table.square("e2").dispatchEvent("click");
  await table.square("e4").dispatchEvent("click");
  await expect(table.announced).toHaveText("White pawn from e2 to e4. Black to move.");
});

test.describe("by touch", () => {
  test.use(PHONE);

  test("a tap that slides a little still selects", async ({ table }) => {
    const { x, y } = await table.centre("e2");
    await table.swipe({ x, y: y - 18 }, { x: x + 3, y: y - 25 });
    expect(await table.marked("target")).toEqual(["e3", "e4"]);
  });

  test("the tap that opens a promotion does not choose the queen", async ({ table }) => {
    await table.type(`start standard fen ${PROMOTING}`);
    await table.tap("b7b8");
    await table.promotion.getByRole("button", { name: "bishop" }).tap();
    await table.expectPosition("1B5k/8/8/8/8/8/6p1/K7 b - - 0 1");
  });
});
