import { expect, PHONE, START, test } from "./fixtures.js";

const verdict = (page) => page.locator("#verdict");
const fenField = (page) => page.getByRole("textbox", { name: "FEN" });

async function centreOf(button) {
  const { x, y, width, height } = await button.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

test("pieces are placed, moved and removed, and every fault is named", async ({ table, page }) => {
  await table.go("editor");
  await table.expectPosition(START);
  await table.button("Clear").click();
  await expect(verdict(page)).toContainText(/White.*king.*Black.*king/);
  await expect(table.button("Play it")).toBeDisabled();

  await table.button("Black king").dragTo(table.square("e8"));
  await table.button("White king").dragTo(table.square("d4"));
  await table.drag("d4e1");
  await table.button("White pawn").click();
  await table.click("a8 b2 c2 d2 d2");
  await expect(verdict(page)).toContainText("a8");
  await table.button("Remove pieces").click();
  await table.click("a8");
  await table.square("c2").dragTo(page.locator("h1"));
  await table.button("White rook").click();
  await table.click("h1");
  await page.getByLabel("White O-O", { exact: true }).check();
  await page.getByLabel("Side to move").selectOption("Black to move");
  const fen = "4k3/8/8/8/8/8/1P6/4K2R b K - 0 1";
  await table.expectPosition(fen);
  await expect(verdict(page)).toHaveText("The position is legal.");
  await table.go("analysis");
  await table.go("editor");
  await table.reload();
  await expect(fenField(page)).toHaveValue(fen);

  await table.button("Play it").click();
  await page.getByRole("radio", { name: "Two players" }).check();
  await table.click("e8d8 e1g1");
  await expect(table.moves).toHaveText("1… Kd82 O-O");
});

test("a FEN is read as it is typed, and stays to be corrected", async ({ table, page }) => {
  await table.go("editor");
  await fenField(page).fill("4k3/8/8/8/8/8/8/4K2X w - -");
  await expect(verdict(page)).toContainText("X");
  await table.button("Flip").click();
  await expect(fenField(page)).toHaveValue("4k3/8/8/8/8/8/8/4K2X w - -");
  await fenField(page).fill("4k3/8/8/8/8/8/8/4RK2 w Q -");
  await expect(verdict(page)).toContainText("check");
  await fenField(page).fill("R6k/8/6K1/8/8/8/8/8 b - -");
  await expect(verdict(page)).toContainText(/checkmate/i);
  await expect(table.button("Play it")).toBeDisabled();
  await fenField(page).fill('4k3/8/8/8/8/8/8/4K2R w K - bm O-O; id "One; two"; fmvn 9;');
  await expect(verdict(page)).toHaveText("The position is legal.");
  await table.expectPosition("4k3/8/8/8/8/8/8/4K2R w K - 0 9");
  await fenField(page).fill(" 4k3/8/8/8/8/8/8/4RK2 b Q - ");
  await expect(verdict(page)).toContainText(/legal.*dropped/);
  await table.button("Analyse").click();
  await table.expectPosition("4k3/8/8/8/8/8/8/4RK2 b - - 0 1");
  await expect(table.state).toContainText("Black is in check.");
});

test("it opens on the position on show, and works by keyboard", async ({ table, page }) => {
  await table.type("start standard", "e4");
  await table.go("editor");
  await page.keyboard.press("Tab");
  await table.square("d1").focus();
  await table.key("d1d8");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("Delete");
  await table.expectPosition("rn1Qkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNB1KBNR b KQkq - 0 1");
  await expect(table.announced).toHaveText("c8, empty");
});

test("a set-up outlasts other screens and a reload, which offer theirs", async ({
  table,
  page,
}) => {
  const [own, played] = ["4k3/8/8/8/8/8/8/4K2R w - - 0 1", /4P3.* b KQkq/];
  await table.click("e2e4");
  await table.go("editor");
  await expect(fenField(page)).toHaveValue(played);
  await fenField(page).fill(own);
  await fenField(page).fill("4k3/8/half typed");
  await table.go("play");
  await table.reload();
  await table.go("editor");
  await expect(table.board).toHaveAttribute("data-fen", own);
  await expect(fenField(page)).toHaveValue("4k3/8/half typed");
  await table.button("Use the one I was viewing").click();
  await expect(fenField(page)).toHaveValue(played);
  await table.button("Undo").click();
  await expect(table.board).toHaveAttribute("data-fen", own);
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, opponent: "default" });

  test("a spare piece is dragged in, and the computer is played from there", async ({ table }) => {
    await table.go("editor");
    await fenField(table.page).fill("7k/8/6K1/8/8/8/8/8 w - -");
    const rook = await centreOf(table.button("White rook"));
    await table.swipe(rook, await table.centre("c3"), await table.centre("a1"));
    await table.button("Play it").tap();
    await table.tap("a1a8");
    await expect(table.state).toContainText("White wins by checkmate.");
    await expect(table.page.locator("#far-player")).toContainText("Malpan level");
  });
});
