import { expect, PHONE, START, test } from "./fixtures.js";

const verdict = (page) => page.locator("#verdict");
const fenField = (page) => page.getByRole("textbox", { name: "FEN" });

test("pieces are dragged in, placed and dragged off, and the position is played", async ({
  table,
  page,
}) => {
  await table.go("setup");
  await table.expectPosition(START);
  await table.button("Clear").click();
  await expect(verdict(page)).toContainText(/White.*king.*Black.*king/);
  await expect(table.button("Play from here")).toBeDisabled();

  await table.button("Black king").dragTo(table.square("e8"));
  await table.button("White king").dragTo(table.square("d4"));
  await table.drag("d4e1");
  await table.button("White pawn").click();
  await table.click("a8 b2 c2");
  await table.button("Remove pieces").click();
  await table.click("a8");
  await table.square("c2").dragTo(page.getByRole("heading", { level: 2 }));
  await table.button("White rook").click();
  await table.click("h1");
  await page.getByLabel("White O-O", { exact: true }).check();
  await page.getByLabel("Side to move").selectOption("Black to move");
  const fen = "4k3/8/8/8/8/8/1P6/4K2R b K - 0 1";
  await table.expectPosition(fen);
  await expect(fenField(page)).toHaveValue(fen);

  await table.button("Play from here").click();
  await table.expectScreen("play");
  await table.expectPosition(fen);
  await page.getByRole("radio", { name: "Two players" }).check();
  await table.click("e8d8 e1g1");
  await expect(table.moves).toHaveText("1… Kd82 O-O");
});

test("it opens on the position on show, works by keyboard, and leads back", async ({
  table,
  page,
}) => {
  await table.go("analysis");
  await table.click("e2e4");
  await table.press("Set up");
  await table.expectScreen("setup");
  await table.square("d1").focus();
  await table.key("d1d8");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("Delete");
  const own = "rn1Qkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNB1KBNR b KQkq - 0 1";
  await table.expectPosition(own);
  await expect(table.announced).toHaveText("c8, empty");
  await fenField(page).fill("4k3/8/half typed");

  await page.getByRole("link", { name: "Back to the analysis" }).click();
  await expect(table.moves).toHaveText("1 e4");
  await table.press("Set up");
  await expect(fenField(page)).toHaveValue("4k3/8/half typed");
  await table.expectAccessible();
  await table.button("Use the one I was viewing").click();
  await expect(fenField(page)).toHaveValue(/^rnbqk.*4P3/);
  await table.button("Undo").click();
  await table.button("Reset").click();
  await fenField(page).fill(own);
  await table.button("Analyse").click();
  await expect(table.state).toContainText("Black is in check.");
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, opponent: "default" });

  test("a spare piece is dragged in, nothing scrolls sideways, and the computer is played", async ({
    table,
    page,
  }) => {
    await table.go("setup");
    const { x, y, width, height } = await table.button("White rook").boundingBox();
    const rook = { x: x + width / 2, y: y + height / 2 };
    await table.button("Clear").tap();
    await table.swipe(rook, await table.centre("c3"), await table.centre("a1"));
    await expect(fenField(page)).toHaveValue("8/8/8/8/8/8/8/R7 w - - 0 1");
    await fenField(page).fill("7k/8/6K1/8/8/8/8/R7 w - -");
    await page.setViewportSize({ width: 320, height: 568 });
    const tooWide = (boxes) => boxes.filter((box) => box.scrollWidth > box.clientWidth).length;
    expect(await page.locator("html, .screen, .setup, #editor, #fen").evaluateAll(tooWide)).toBe(0);

    await table.button("Play from here").tap();
    await table.expectScreen("play");
    await table.tap("a1a8");
    await expect(table.state).toContainText("White wins by checkmate.");
    await expect(page.locator("#far-player")).toContainText("Dash 600");
  });
});
