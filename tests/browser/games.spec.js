import { expect, PHONE, START, test } from "./fixtures.js";

test("with the mouse, a game to mate with castling, en passant and an under-promotion", async ({
  table,
}) => {
  await table.expectPosition(START);
  await table.drag("e2e4 a7a6 e4e5 d7d5 e5d6 a6a5");
  await expect(table.announced).toContainText("Black pawn from a6 to a5.");
  await table.click("d6c7 a5a4 c7b8");
  await table.promotion.getByRole("button", { name: "knight" }).click();
  await table.click("a4a3 g1f3 h7h6 f1c4 h6h5");
  await table.drag("e1g1 h5h4 f3e5 h4h3 c4f7");

  await table.expectPosition("rNbqkbnr/1p2pBp1/8/4N3/8/p6p/PPPP1PPP/RNBQ1RK1 b kq - 0 10");
  await expect(table.state).toContainText("1–0");
  await expect(table.state).toContainText("White wins by checkmate.");
  await expect(table.announcedFirst).toHaveText(
    "White bishop on c4 takes the pawn on f7. White wins by checkmate.",
  );
  await expect(table.moves).toContainText(/3 exd6 a5.*5 cxb8=N a3.*8 O-O h4.*10 Bxf7#/);
  expect(await table.marked("check")).toEqual(["e8"]);
  expect(await table.marked("last-move")).toEqual(["c4", "f7"]);
  await expect(
    table.page.getByRole("img", { name: "Captured: knight, pawn, pawn, pawn" }),
  ).toBeVisible();

  await expect(table.page.locator("#near-player .lead")).toHaveText("+8");
  await table.click("e8");
  await expect(table.square("e8")).toHaveAttribute("aria-selected", "false");
  await table.button("Undo").click();
  await expect(table.state).toContainText("White to move.");
  await table.button("More").click();
  await expect(table.dialog).toContainText("Sound");
  await expect(table.page.locator("#end, #status, .score")).toHaveCount(0);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("by touch, a game to king capture", async ({ table, page }) => {
    await page.getByRole("radio", { name: /King Capture/ }).tap();
    await table.tap("e2e4 f7f6");
    for (const name of ["Status", "End"]) await expect(table.button(name)).toBeInViewport();
    await table.swipe(await table.centre("d1"), await table.centre("f3"), await table.centre("h5"));
    await expect(table.state).toContainText("Black is in check.");
    await table.tap("a7a6");
    expect(await table.marked("check")).toEqual(["e8"]);
    await table.tap("h5e8");

    await table.expectPosition("rnbqQbnr/1pppp1pp/p4p2/8/4P3/8/PPPP1PPP/RNB1KBNR b - - 0 3");
    await expect(table.state).toContainText("White wins: the king is captured.");
    await expect(page.locator(".score b")).toHaveText(["38", "38"]);
  });
});

test("with the keyboard alone, a game of King Capture to end", async ({ table, page }) => {
  await page.getByRole("radio", { name: "Standard" }).press("ArrowRight");
  while ((await page.locator("[role=gridcell]:focus").count()) === 0)
    await page.keyboard.press("Tab");
  await table.key("b1");
  await expect(table.announced).toHaveText("White knight on b1 selected. It can go to a3, c3.");
  await table.key("c3 d7d5 c3d5");
  await expect(page.locator(".score b")).toHaveText(["37", "38"]);

  for (const name of ["Status", "End"]) {
    while (!(await table.button(name).evaluate((button) => button.matches(":focus"))))
      await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
    if (name === "Status")
      await expect(table.announced).toHaveText("White: 38 Black: 37 White leads by 1.");
  }
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("Enter");
  await expect(table.state).toContainText("White wins on score.");
  await expect(page.locator("[role=gridcell]:focus")).toHaveCount(1);
});

test("with typed commands, start, move, status and end", async ({ table, page }) => {
  await expect(page.getByRole("textbox", { name: "Command" })).toBeVisible();
  await table.type("move b2 b3");
  await expect(table.transcript).toContainText("[ERROR] No game has begun.");
  await table.type("start", "move b2 b3");
  await expect(table.state).toContainText("King Capture");
  expect(await table.transcript.textContent()).toContain(
    ".p......  3\np.pppppp  2\nrnbqkbnr  1\n\nabcdefgh",
  );
  await table.expectPosition("rnbqkbnr/pppppppp/8/8/8/1P6/P1PPPPPP/RNBQKBNR b - - 0 1");

  await table.type("E5", "ba3", "Bxa3", "status");
  await expect(table.transcript).toContainText("White: 35 Black: 38 Black leads by 3.");
  await table.type("end");
  await expect(table.state).toContainText("0–1");
  await expect(table.announcedFirst).toHaveText("Black wins on score.");
  await expect(table.command).toBeFocused();
});
