import { expect, START, test } from "./fixtures.js";

const AFTER_E4 = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1";
const current = (table) => table.moves.locator("[aria-current]");

test("buttons, keys and clicks go through the moves, and take nothing back", async ({
  table,
  page,
}) => {
  await table.click("e2e4 c7c5 g1f3");
  await page.keyboard.press("ArrowLeft");
  await table.button("Previous move").click();
  await table.expectPosition(AFTER_E4);
  await expect(table.announced).toContainText("White pawn from e2 to e4.");
  await table.click("e7e5");
  await expect(table.notice).toContainText("This is an earlier position.");
  await page.keyboard.press("Home");
  await table.expectPosition(START);
  await table.moves.getByText("c5").click();
  await expect(current(table)).toHaveText("c5");
  await table.button("Last move").click();
  await table.click("d7d6");
  await expect(table.moves).toHaveText("1 e4 c52 Nf3 d6");

  // On the board, a keyboard player's arrows need Shift.
  await table.command.press("Escape");
  await page.keyboard.press("ArrowLeft");
  await expect(table.square("c6")).toBeFocused();
  await page.keyboard.press("Shift+ArrowLeft");
  await expect(current(table)).toHaveText("Nf3");
});

test("the opening is named as it is played, by any order of moves", async ({ table }) => {
  await table.type("start standard", "Nf3", "Nc6", "e4", "e5", "Bb5");
  await expect(table.state).toContainText("C60 Ruy Lopez");
  await table.type("h5", "h4");
  await expect(table.state).toContainText("C60 Ruy Lopez");
  await table.moves.getByText("Nf3").click();
  await expect(table.state).toContainText("Zukertort");
  await table.type("end", "start king-capture", "e4");
  await expect(table.state).toContainText("King Capture");
});

test("for two players, the board or the pieces turn after each move", async ({ table, page }) => {
  const corner = page.getByRole("gridcell").first();
  await page.locator("#turning").selectOption("Turn board");
  await table.click("e2e4");
  await expect(corner).toHaveAttribute("data-square", "h1");
  await table.click("e7e5");
  await expect(corner).toHaveAttribute("data-square", "a8");

  await table.press("After each move");
  await table.button("Turn pieces").click();
  await expect(table.dialog).toBeHidden();
  const picture = async () => {
    await table.expectPosition(await table.board.getAttribute("data-fen"));
    return (await table.square("b1").screenshot()).toString("base64");
  };
  const upright = await picture();
  await table.click("d2d4");
  await expect(corner).toHaveAttribute("data-square", "a8");
  expect(await picture()).not.toBe(upright);
  await table.click("d7d5");
  expect(await picture()).toBe(upright);
});
