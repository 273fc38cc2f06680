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

  // A screen reader clicks with no pointer.
  await table.square("e2").dispatchEvent("click");
  await table.square("e4").dispatchEvent("click");
  await expect(table.announced).toHaveText("White pawn from e2 to e4. Black to move.");
});

test("a piece dropped off the board goes back, and a refused move is explained", async ({
  table,
  page,
}) => {
  const { x, y } = await table.centre("e2");
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(5, 5, { steps: 3 });
  await expect(page.locator(".ghost")).toBeVisible();
  await page.mouse.up();
  await table.expectPosition(START);
  await expect(table.notice).toBeHidden();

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

test("a promotion can be called off in five ways, or chosen by key", async ({ table, page }) => {
  await table.type(`start standard fen ${PROMOTING}`);
  // The second half of a double click lands on the queen.
  await table.click("b7");
  const { x, y } = await table.centre("b8");
  await page.mouse.dblclick(x, y);
  for (const callOff of [
    () => table.state.click(),
    () => table.type("Kb1", "undo"),
    () => table.button("Cancel").click(),
    () => table.click("h1"),
    () => page.keyboard.press("Escape"),
  ]) {
    await expect(table.promotion).toBeVisible();
    await callOff();
    await expect(table.promotion).toBeHidden();
    await table.expectPosition(PROMOTING);
    await table.drag("b7b8");
  }
  await page.keyboard.press("Escape");
  await table.key("b7b8");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await table.key("g2g1");
  await page.keyboard.press("r");
  await table.expectPosition("1N5k/8/8/8/8/8/8/K5r1 w - - 0 2");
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
  await table.command.evaluate(async (input) => {
    for (const line of ["e4", "d5", "exd5", "Qxd5", "undo", "Nf6", "status"]) {
      input.value = line;
      // Each is drawn in a microtask.
      await input.form.requestSubmit();
      await document.getElementById("flip-board").click();
    }
  });
  await page.setViewportSize({ width: 900, height: 700 });
  await table.expectPosition("rnbqkb1r/ppp1pppp/5n2/3P4/8/8/PPPP1PPP/RNBQKBNR w KQkq - 1 3");
  await expect(page.locator(".piece-layer > *")).toHaveCount(31);
});

test("a piece slides, unless it was dragged there or motion is reduced", async ({
  table,
  page,
}) => {
  await table.type("start standard");
  await page.evaluate(() => {
    const { animate } = Element.prototype;
    Element.prototype.animate = function (...values) {
      const animation = animate.apply(this, values);
      animation.pause();
      animation.currentTime = 60;
      return animation;
    };
  });
  const isPawnOn = async (name) => {
    const { x, y } = await table.centre(name);
    const pawns = await page.locator("[data-piece$=p]").all();
    const boxes = await Promise.all(pawns.map((pawn) => pawn.boundingBox()));
    const covers = (start, size, point) => start < point && point < start + size;
    return boxes.some((box) => covers(box.x, box.width, x) && covers(box.y, box.height, y));
  };
  await table.click("e2e4");
  expect(await isPawnOn("e3")).toBe(true);
  await table.drag("d7d5");
  expect([await isPawnOn("d6"), await isPawnOn("d5")]).toEqual([false, true]);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await table.click("a2a4");
  expect([await isPawnOn("a3"), await isPawnOn("a4")]).toEqual([false, true]);
});

// What is written again is styled again, which a slow phone pays for at every move.
test("a move rewords only the squares that it changes, and leaves the root alone", async ({
  table,
  page,
}) => {
  await table.click("e2e4 g8");
  await page.evaluate(() => {
    window.written = new Set();
    new MutationObserver((changes) => {
      for (const { target } of changes)
        if (target.matches("html, [data-square]")) window.written.add(target.dataset.square);
    }).observe(document, { subtree: true, attributeFilter: ["aria-label", "lang", "data-theme"] });
  });
  await table.click("f6");
  await expect(table.square("f6")).toHaveAccessibleName("f6, Black knight");
  expect(await page.evaluate(() => [...window.written].sort())).toEqual(["f6", "g8", "h6"]);
});

test.describe("by touch", () => {
  test.use(PHONE);

  test("a tap that slides a little selects, and one that promotes chooses no queen", async ({
    table,
  }) => {
    const { x, y } = await table.centre("e2");
    await table.swipe({ x, y: y - 18 }, { x: x + 3, y: y - 25 });
    expect(await table.marked("target")).toEqual(["e3", "e4"]);

    await table.type(`start standard fen ${PROMOTING}`);
    await table.tap("b7b8");
    await table.promotion.getByRole("button", { name: "bishop" }).tap();
    await table.expectPosition("1B5k/8/8/8/8/8/6p1/K7 b - - 0 1");
  });
});
