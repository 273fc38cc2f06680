import { expect, PHONE, test } from "./fixtures.js";

const shapes = (page) => page.locator("[data-shape]");

async function rightDrag({ page }, from, to) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down({ button: "right" });
  await page.mouse.move(to.x, to.y, { steps: 2 });
  await page.mouse.up({ button: "right" });
}

test("variations are added, promoted and deleted, with undo", async ({ table, page }) => {
  await table.go("analysis");
  await table.click("e2e4 e7e5");
  await page.keyboard.press("ArrowLeft");
  await table.click("c7c5 g1f3");
  await page.keyboard.press("ArrowLeft");
  await table.click("c2c3");
  expect(await table.movetext()).toBe("1. e4 e5 (1... c5 2. Nf3 (2. c3)) *");
  await expect(table.moves.locator(".variation")).toHaveText("1…c5 2.Nf3 (2.c3)");

  await table.button("Promote").click();
  expect(await table.movetext()).toBe("1. e4 e5 (1... c5 2. c3 (2. Nf3)) *");
  await page.keyboard.press("ArrowDown");
  await table.button("Main line").click();
  expect(await table.movetext()).toBe("1. e4 c5 (1... e5) 2. Nf3 (2. c3) *");

  await table.moves.getByText("c5").click();
  await table.button("Delete").click();
  await expect(table.moves).toHaveText("1 e4 e5");
  await page.keyboard.press("ArrowLeft");
  await table.click("d2d4");
  await page.keyboard.press("Control+z");
  await table.button("Undo").click();
  await table.reload();
  await expect(table.moves.locator("[aria-current]")).toHaveText("c5");
  expect(await table.movetext()).toBe("1. e4 c5 (1... e5) 2. Nf3 (2. c3) *");
});

test("comments, glyphs, arrows and details are kept in the PGN", async ({ table, page }) => {
  await table.go("analysis");
  await table.click("e2e4");
  const comment = page.getByRole("textbox", { name: "Comment" });
  await comment.pressSequentially("Best by {test} [%clk 1]");
  await expect(table.moves).toHaveText("1 e4Best by {test} [%clk 1]");
  await table.button("! Good move").click();
  await rightDrag(table, await table.centre("g1"), await table.centre("f3"));
  await rightDrag(table, await table.centre("a2"), await table.centre("a4"));
  await rightDrag(table, await table.centre("a2"), await table.centre("a4"));
  await page.keyboard.down("Shift");
  await rightDrag(table, await table.centre("e5"), await table.centre("e5"));
  await page.keyboard.up("Shift");
  await table.button("Details").click();
  await table.dialog.getByLabel("White").fill('Bobby "F"');
  await table.dialog.getByLabel("Date").fill("1972-7-3");
  await table.dialog.getByRole("button", { name: "Save" }).click();

  await table.go("library");
  const pgn = await table.download(table.button("Export all"));
  expect(pgn).toContain('[Date "1972.07.03"]');
  expect(pgn).toMatch(/e4( \$1|!) \{ ?\[%csl Re5\] \[%cal Gg1f3\]/);
  await page.getByRole("button", { name: /^Delete/ }).click();
  await table.import({ "again.pgn": pgn });
  await table.games.locator(".open").click();
  await expect(comment).toHaveValue("Best by {test} [%clk 1]");
  await expect(table.moves).toContainText("e4!");
  await expect(shapes(page)).toHaveCount(2);
  await expect(page.locator("#near-player")).toContainText('Bobby "F"');
});

test("an illegal move is explained, and a pawn asks what to become", async ({ table }) => {
  await table.type("start standard fen 7k/1P6/8/8/8/8/8/K7 w - -");
  await table.button("Analyse").click();
  await table.drag("a1a3");
  await expect(table.notice).toContainText("a king moves one square");
  await table.click("b7b8");
  await table.button("rook").click();
  await expect(table.moves).toHaveText("1 b8=R+");
});

test("a game in progress is analysed in a copy, and a finished one in place", async ({ table }) => {
  await table.click("e2e4 e7e5");
  await table.button("Analyse").click();
  await table.click("f2f4");
  await table.go("play");
  await expect(table.moves).toHaveText("1 e4 e5");
  await table.type("resign");
  await table.button("Analyse").click();
  await table.page.getByRole("textbox", { name: "Comment" }).fill("Too soon.");
  await table.go("play");
  await expect(table.state).toContainText("White resigned");
  await table.button("Analyse").click();
  await expect(table.moves).toContainText("Too soon.");
  await table.go("library");
  await expect(table.games).toHaveText([/0–1/, /Analysis.*King's Gambit/]);
  await table.games.first().locator(".open").click();
  await expect(table.moves).toContainText("Too soon.");
});

test("moves past the end of a game go into a copy", async ({ table }) => {
  await table.import({ "game.pgn": "1. e4 e5 2. Nf3 {[%eval 0.2]} 1-0" });
  await table.games.locator(".open").click();
  await table.click("f7f6");
  await expect(table.notice).toContainText("into a copy");
  await table.click("a2a3");
  await expect(table.moves).toHaveText("1 e4 e52 Nf3 +0.20 f63 a3");
  await table.go("library");
  await expect(table.games).toHaveText([/^Analysis.*3 moves/, /1–0.*2 moves/]);
});

test("notes outlast a take-back of the mate, and a deletion that is undone", async ({ table }) => {
  await table.type("start standard", "f3", "e5", "g4", "Qh4");
  await table.go("analysis");
  await expect(table.button("Save")).toBeHidden();
  await table.go("library");
  await table.button("Delete: White – Black").click();
  await table.button("Undo").click();
  await expect(table.games).toHaveCount(1);
  await table.go("analysis");
  await table.page.getByRole("textbox", { name: "Comment" }).fill("Oops.");
  await table.go("play");
  await table.type("start standard", "f3", "e5", "g4", "Qh4");
  await table.button("Analyse").click();
  await expect(table.moves).not.toContainText("Oops.");
  await table.page.getByRole("textbox", { name: "Comment" }).fill("Again.");
  await table.go("play");
  await table.type("undo", "Nc6");
  await table.go("library");
  await expect(table.games).toHaveText([/Resume/, /\(copy\).*0–1/, /0–1/]);
  expect(await table.download(table.button("Export all"))).toMatch(/Nc6.*Again.*Oops/s);
});

test("the comment box follows the move, even if it keeps the focus", async ({ table, page }) => {
  await table.import({ "game.pgn": "1. e4 {one} e5 {two} *" });
  await table.games.locator(".open").click();
  const comment = page.getByRole("textbox", { name: "Comment" });
  await comment.focus();
  await table.button("Previous move").dispatchEvent("click");
  await expect(comment).toHaveValue("one");
});

test("variations a thousand deep are shown", async ({ table }) => {
  const shuffle = ["Nf3", "Nf6", "Ng1", "Ng8"];
  const lines = Array.from(
    { length: 1000 },
    (_, ply) => `${ply % 2 ? "a6" : "a3"} (${shuffle[ply % 4]} `,
  );
  await table.import({ "deep.pgn": `[Event "Deep"]\n\n${lines.join("")}${")".repeat(1000)} *` });
  await table.games.filter({ hasText: "Deep" }).locator(".open").click();
  await expect(table.moves.locator("[data-node]")).toHaveCount(2000);
});

test("so is a game of 20,000 plies", async ({ table, page }) => {
  await table.import({ "long.pgn": "Nf3 Nf6 Ng1 Ng8 ".repeat(5000) });
  await table.games.locator(".open").click();
  await expect(table.moves.locator("[aria-current]")).toHaveText("Ng8", { timeout: 20_000 });
  await page.keyboard.press("ArrowLeft");
  await expect(table.board).toHaveAttribute("data-fen", / 10000$/);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("arrows are drawn by swipe or by taps, and a comment is typed", async ({ table, page }) => {
    await table.go("analysis");
    await table.button("Arrows").tap();
    await table.swipe(await table.centre("e2"), await table.centre("e3"), await table.centre("e4"));
    await table.button("Colour: green").tap();
    await table.tap("g1f3 d5d5");
    await table.button("Arrows").tap();
    await table.button("Comment and glyph").tap();
    await page.getByRole("textbox", { name: "Comment" }).fill("Plans");
    await table.tap("e2e4");
    await expect(shapes(page)).toHaveCount(0);
    expect(await table.movetext()).toMatch(
      /^\{ ?\[%csl Rd5\] \[%cal Ge2e4,Rg1f3\] Plans ?\} 1\. e4/,
    );
  });
});
