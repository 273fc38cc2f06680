import { expect, PHONE, test } from "./fixtures.js";

const SCHOLAR = "1. e4 e5 2. Bc4 Nc6 3. Qh5 *";
const SICILIAN =
  "1. e4 e5 (1... c5 2. Nf3 d6 (2... Nc6 3. Bb5 g6 4. O-O Bg7) 3. d4) (1... c6 2. Nc3) 2. Bc4 *";

test("the engine's lines are counted, previewed and played by pointer and by keys", async ({
  table,
  page,
}) => {
  await table.analyse("1. e4 c6 *");
  const [lines, preview] = [page.locator("#lines button.line"), page.locator("#preview")];
  await expect(lines.first().locator("span").nth(11)).toBeInViewport({ ratio: 0.9 });
  await lines.first().locator("span").nth(2).hover();
  await expect(preview).toBeInViewport({ ratio: 1 });
  await expect(preview).toHaveAttribute("data-preview", / b .* 3$/);
  await page.mouse.move(0, 0);
  await expect(preview).toBeHidden();

  await table.button("Lines and coach").click();
  await table.dialog.getByLabel("Lines").selectOption("5");
  await table.dialog.getByRole("button", { name: "Save" }).click();
  await table.reload();
  await expect(lines).toHaveText(Array(5).fill(/ 2\.\S+ \S+ 3\./));
  await table.button("Lines and coach").press("Tab");
  await expect(preview).toHaveAttribute("data-preview", / b .* 2$/);
  await page.keyboard.press("ArrowRight");
  await expect(preview).toHaveAttribute("data-preview", / w .* 3$/);
  await page.keyboard.press("Enter");
  await expect(table.board).toHaveAttribute("data-fen", / w .* 3$/);
});

test("keys choose among variations, and fold them", async ({ table, page }) => {
  await table.analyse(SICILIAN);
  const variations = table.moves.locator(".variation");
  await table.moves.getByText("e4").click();
  await page.keyboard.press("ArrowDown");
  await expect(page.locator("#fork [aria-current]")).toHaveText("1…c5");
  for (const key of ["ArrowRight", "ArrowRight", "ArrowDown", "ArrowRight", "ArrowRight", "f"]) {
    await page.keyboard.press(key);
  }
  await expect(variations).toHaveText(["1…c5 2.Nf3 d6 (2…Nc6) 3.d4", "1…c6 2.Nc3"]);
  await expect(table.moves.locator("[aria-current]")).toHaveText("2…Nc6");
  await table.button("Fold the variation c5").click();
  await expect(variations).toHaveText(["1…c5", "1…c6 2.Nc3"]);
  await table.expectAccessible();
  await page.keyboard.press("Shift+F");
  await expect(variations.first()).toHaveText("1…c5 2.Nf3 d6 (2…Nc6 3.Bb5 g6 4.O-O Bg7) 3.d4");
});

test("a review is made deeper, and stays so", async ({ table, page }) => {
  test.slow();
  await table.analyse("1. f3 e5 2. g4 Qh4# 0-1");
  await table.review();
  await table.press("Review deeper");
  await expect(page.getByRole("progressbar")).toBeInViewport();
  await expect(page.locator("#coach")).toContainText("This is a deep review.", { timeout: 60_000 });
  await table.reload();
  await expect(page.locator("#coach")).toContainText("This is a deep review.");
  await table.button("More").click();
  await expect(table.button("Review deeper")).toBeDisabled();
});

test.describe("on a phone", () => {
  test.use(PHONE);
  const slow = { timeout: 20_000 };

  test("the threat, people's moves and the coach's reason lead to a glyph", async ({
    table,
    page,
  }) => {
    test.slow();
    await table.analyse(SCHOLAR);
    // The tab lies where Open was, so a quicker tap would be the second half of a double one.
    await page.waitForTimeout(400);
    await table.tab("Engine").tap();
    await table.button("Show the threat").tap();
    await expect(page.locator("#threat")).toContainText("Qxf7# is mate in 1", slow);
    await expect(page.locator("[data-shape=h5f7]")).toHaveCount(1);
    await table.expectAccessible();
    await table.button("What would a 1500 play here?").tap();
    await page.getByLabel("Rating").selectOption("400");
    const blunder = page.getByRole("button", { name: /^Nf6 \d+%, #1, Blunder$/ });
    await expect(blunder).toBeVisible(slow);
    await table.expectAccessible();
    await blunder.tap();
    await table.tab("Moves").tap();
    await expect(page.locator("#reason")).toContainText("White was threatening Qxf7#", slow);
    await table.expectAccessible();

    await table.tab("Notes").tap();
    await table.button("All glyphs").tap();
    await table.button("+− White is winning").tap();
    await table.button("⊕ Black is in time trouble").tap();
    await table.expectAccessible();
    await table.button("Close").tap();
    expect(await table.movetext()).toContain("Nf6 $18 $139");
  });

  test("a study is made, rearranged and exported", async ({ table, page }) => {
    await table.analyse(SICILIAN);
    await table.press("New study");
    await table.dialog.getByLabel("Study").fill("Open games");
    await table.dialog.getByRole("button", { name: "Save" }).tap();
    await table.button("Chapter 1/1: Chapter 1").tap();
    await table.button("Add a chapter").tap();
    await table.dialog.getByLabel("Chapter").fill("<i>Scotch</i>");
    await table.dialog.getByRole("button", { name: "Save" }).tap();
    await table.button("Chapter 2/2: <i>Scotch</i>").tap();
    await table.button("Move up: <i>Scotch</i>").press("Enter");
    await expect(table.dialog.locator(".chapter")).toHaveText(["1 <i>Scotch</i>", "2 Chapter 1"]);
    await expect(table.button("Move up: <i>Scotch</i>")).toBeFocused();
    await table.expectAccessible();
    await table.button("More: Chapter 1").tap();
    await table.button("Rename").tap();
    await page.getByRole("textbox", { name: "Chapter" }).fill("Sicilian");
    await page.keyboard.press("Enter");
    await table.button("2 Sicilian").tap();
    await expect(table.moves).toContainText("Bb5");

    await table.reload();
    await table.button("Chapter 2/2: Sicilian").tap();
    const pgn = await table.download(table.button("Export the study"));
    expect(pgn.match(/(?<=ChapterName ").*(?=")/g)).toEqual(["<i>Scotch</i>", "Sicilian"]);
  });
});
