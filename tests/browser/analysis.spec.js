import { expect, PHONE, START, test } from "./fixtures.js";

const shapes = (page) => page.locator("[data-shape]");
const comment = (page) => page.getByRole("textbox", { name: "Comment" });
const lines = (page) => page.locator("#lines button.line");

async function rightDrag(table, move) {
  const [from, to] = [await table.centre(move.slice(0, 2)), await table.centre(move.slice(2))];
  const { mouse } = table.page;
  await mouse.move(from.x, from.y);
  await mouse.down({ button: "right" });
  await mouse.move(to.x, to.y, { steps: 2 });
  await mouse.up({ button: "right" });
}

async function expectEveryTabAccessible(table) {
  for (const tab of await table.page.getByRole("tab").all()) {
    await tab.click();
    await table.expectAccessible();
  }
}

test("a marked null move has no square for its badge", async ({ table, page }) => {
  await table.analyse("1. e4! -- $2 *");
  await expect(table.moves).toContainText("--?");
  await expect(table.board.locator(".badge")).toBeHidden();
  await page.keyboard.press("ArrowLeft");
  await expect(table.board.locator(".badge")).toBeVisible();
});

test("variations are made and rearranged, and Back and a reload lose nothing", async ({
  table,
  page,
}) => {
  await table.go("analysis");
  await expect(page.getByRole("link", { name: "Open one of my games" })).toHaveAttribute(
    "href",
    "#/library",
  );
  await table.click("e2e4 e7e5");
  await expect(page).toHaveURL(/#\/analysis\/\w+$/);
  await page.keyboard.press("ArrowLeft");
  await table.click("c7c5 g1f3");
  await page.keyboard.press("ArrowLeft");
  await table.click("c2c3");
  await expect(table.moves.locator(".variation")).toHaveText("1…c5 2.Nf3 (2.c3)");
  await table.button("Promote").click();
  await page.keyboard.press("ArrowDown");
  await table.button("Main line").click();
  await table.moves.getByText("c5").click();
  await table.button("Delete").click();
  await expect(table.moves).toHaveText("1 e4 e5");
  await page.keyboard.press("ArrowLeft");
  await table.click("d2d4");
  await page.keyboard.press("Control+z");
  await table.button("Undo").click();
  await table.button("Flip").click();

  await table.analyse("7k/1P6/8/8/8/8/8/K7 w - -");
  await expect(page).toHaveURL(/#\/analysis$/);
  await page.goBack();
  await table.reload();
  await expect(table.moves.locator("[aria-current]")).toHaveText("c5");
  await expect(page.locator("#near-player")).toContainText("Black");
  expect(await table.movetext()).toBe("1. e4 c5 (1... e5) 2. Nf3 (2. c3) *");
  await page.goForward();
  await table.expectPosition("7k/1P6/8/8/8/8/8/K7 w - - 0 1");
  await table.click("b7b8");
  await table.button("rook").click();
  await expect(table.moves).toHaveText("1 b8=R+");
});

test("a comment is shown once, and notes and details reach the PGN", async ({ table, page }) => {
  await table.analyse("1. e4 {one} e5 {two [%eval 0.2]} *");
  await table.tab("Notes").click();
  await expect(comment(page)).toHaveValue("two");
  await expect(table.moves).toHaveText("1 e4one1… e5 +0.20");
  await comment(page).focus();
  await table.button("Previous move").dispatchEvent("click");
  await expect(comment(page)).toHaveValue("one");
  await expect(table.moves).toHaveText("1 e4 e5 +0.20two");
  await comment(page).clear();
  await comment(page).pressSequentially("Best by <b>test</b>");
  await table.button("! Good move").click();
  await rightDrag(table, "g1f3");
  await page.keyboard.down("Shift");
  await rightDrag(table, "e5e5");
  await page.keyboard.up("Shift");
  await expect(shapes(page)).toHaveCount(2);

  await table.tab("Details").click();
  await table.button("Edit details").click();
  await table.dialog.getByLabel("White").fill('Bobby "F"');
  await table.dialog.getByRole("button", { name: "Save" }).click();
  await expect(page.getByRole("tabpanel")).toContainText('Bobby "F"');
  await expect(page.locator("#near-player")).toContainText('Bobby "F"');
  await table.tab("Moves").click();
  await expect(table.moves).toContainText("e4!Best by <b>test</b>");
  await expect(comment(page)).toHaveCount(0);
  expect(await table.movetext()).toMatch(/e4( \$1|!) \{ ?\[%csl Re5\] \[%cal Gg1f3\] Best/);
  await expectEveryTabAccessible(table);
});

test("the engine's lines, bar and arrow follow the position, and a line can be played", async ({
  table,
  page,
}) => {
  await table.go("analysis");
  await expect(lines(page)).toHaveText(Array(3).fill(/^[+-]?0\.\d\d 1\.\w+ /));
  await table.click("f2f3 e7e5 g2g4");
  await expect(lines(page).first()).toHaveText("#-1 2…Qh4#");
  await expect(page.locator("[data-best]")).toHaveAttribute("data-best", "d8h4");
  await expect(page.getByRole("meter")).toHaveAttribute("aria-valuenow", "0");
  await lines(page).first().press("Enter");
  await expect(table.state).toContainText("checkmate");
  await expect(lines(page)).toHaveCount(0);
  await expect(page.locator("[data-best]")).toHaveCount(0);

  await table.button("First position").click();
  await lines(page).first().locator("span").nth(2).click();
  await expect(table.board).toHaveAttribute("data-fen", / b .* 2$/);
  await table.button("Undo").click();
  await expect(table.moves.locator(".san")).toHaveCount(4);
  await expect(page.locator("#depth")).toHaveText(/depth \d/);
  await page.getByRole("button", { name: /^Engine/ }).click();
  await table.reload();
  await table.expectPosition(START);
  await expect(page.getByRole("meter").or(lines(page))).toHaveCount(0);
});

test("variations a thousand deep are shown, and so is a game of 20,000 plies", async ({
  table,
  page,
}) => {
  const shuffle = ["Nf3", "Nf6", "Ng1", "Ng8"];
  const deep = Array.from(
    { length: 1000 },
    (_, ply) => `${ply % 2 ? "a6" : "a3"} (${shuffle[ply % 4]} `,
  );
  await table.analyse(`${deep.join("")}${")".repeat(1000)} *`);
  await expect(table.moves.locator("[data-node]")).toHaveCount(2000);
  await table.analyse("Nf3 Nf6 Ng1 Ng8 ".repeat(5000));
  await expect(table.board).toHaveAttribute("data-fen", / 10001$/, { timeout: 20_000 });
  await expect(table.moves.locator("[aria-current]")).toBeInViewport();
  await page.keyboard.press("ArrowLeft");
  await expect(table.board).toHaveAttribute("data-fen", / 10000$/);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("arrows are drawn by swipe or by taps, and a comment is typed", async ({ table, page }) => {
    await table.go("analysis");
    await expect(table.button("Review")).toBeVisible();
    await table.tab("Notes").tap();
    await table.button("Arrows").tap();
    await table.swipe(await table.centre("e2"), await table.centre("e3"), await table.centre("e4"));
    await table.button("Colour: green").tap();
    await table.tap("g1f3 d5d5");
    await comment(page).fill("Plans");
    await table.tab("Moves").tap();
    await table.tap("e2e4 e7e5");
    await expect(shapes(page)).toHaveCount(0);
    await table.press("Delete");
    await expect(table.moves).toHaveText("Plans1 e4");
    expect(await table.movetext()).toMatch(
      /^\{ ?\[%csl Rd5\] \[%cal Ge2e4,Rg1f3\] Plans ?\} 1\. e4/,
    );
    await expectEveryTabAccessible(table);
  });
});
