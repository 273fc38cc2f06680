import { expect, START, test } from "./fixtures.js";

test("the panel offers Standard at first, and then the rules used last", async ({
  table,
  page,
}) => {
  await expect(page.getByRole("group", { name: "Rules" }).getByRole("radio")).toHaveCount(3);
  await expect(page.getByRole("radio", { name: /^Standard/ })).toBeChecked();
  await page.getByRole("radio", { name: /King Capture/ }).check();
  await table.button("Start game").click();
  await expect(table.transcript).toContainText("> start king-capture");
  await expect(table.announced).toHaveText("New game: King Capture. White to move.");
  await table.open();
  await table.button("New game").click();
  await expect(page.getByRole("radio", { name: /King Capture/ })).toBeChecked();
});

test("a Chess960 game begins from the position on show", async ({ table, page }) => {
  await page.getByRole("radio", { name: /Chess960/ }).check();
  const number = page.getByLabel("Position number");
  await number.fill("960");
  await table.button("Start game").click();
  await expect(table.notice).toContainText("from 0 to 959");
  await number.fill("0");
  await table.expectPosition("bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w KQkq - 0 1");
  await table.drag("d1c3");
  await expect(table.state).toContainText("Chess960 #0");
  await table.expectPosition("bbqnnrkr/pppppppp/8/8/8/2N5/PPPPPPPP/BBQ1NRKR b KQkq - 1 1");
});

test("resigning asks first, and either side may do it", async ({ table }) => {
  await table.click("e2e4");
  await table.button("Resign").click();
  await table.button("Keep playing").click();
  await expect(table.state).toContainText("Black to move.");
  await table.button("Resign").click();
  await table.button("White resigns").click();
  await expect(table.state).toContainText("Black wins: White resigned.");
  await expect(table.button("Undo")).toBeDisabled();
});

test("a draw is agreed, or claimed when it can be", async ({ table }) => {
  await table.click("e2e4");
  await table.button("Draw").click();
  await table.button("Agree").click();
  await expect(table.state).toContainText("½–½");

  await table.type("start standard", ..."Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8".split(" "));
  await expect(table.announced).toContainText("a draw can be claimed");
  await table.button("Claim draw").click();
  await expect(table.state).toContainText("Draw by threefold repetition.");
});

test("New game leaves a game in progress, and within reach", async ({ table }) => {
  await table.click("e2e4");
  await table.button("New game").click();
  await table.expectPosition(START);
  await table.button("Back to the last game").click();
  await expect(table.moves).toHaveText("1 e4");
  await expect(table.state).toContainText("Black to move.");
  await table.button("New game").click();
  await table.click("d2d4");
  await expect(table.moves).toHaveText("1 d4");
});

test("leaving a game with no moves asks nothing, and announces no result", async ({ table }) => {
  await table.button("Start game").click();
  await table.button("New game").click();
  await expect(table.button("Start game")).toBeVisible();
  await expect(table.announced).not.toContainText("Draw");
  await expect(table.button("Back to the last game")).toBeHidden();
});

test("a double click presses one button twice, but never a second that it uncovers", async ({
  table,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await table.click("e2e4 e7e5");
  await table.button("Undo").dblclick();
  await table.expectPosition(START);
  await table.button("New game").dblclick({ position: { x: 10, y: 4 } });
  await expect(table.button("Start game")).toBeVisible();
});

test("the command box suggests what the phase takes, and a notice can be dismissed", async ({
  table,
}) => {
  await expect(table.command).toHaveAttribute("placeholder", /start standard/);
  await table.type("e4");
  await expect(table.notice).toHaveText("No game has begun. Begin one with start.");
  await table.button("Dismiss").click();
  await expect(table.notice).toBeHidden();
  await table.type("start standard");
  await expect(table.command).toHaveAttribute("placeholder", /e4/);
});

test("a game from a FEN shows its warnings and numbers its moves", async ({ table }) => {
  await table.type("start standard fen 4k3/8/8/8/8/8/P7/4K3 b K - 0 40");
  await expect(table.notice).toContainText("castling right (O-O) was dropped");
  await table.type("Kd7", "a4");
  await expect(table.moves.getByRole("listitem")).toHaveText(["40… Kd7", "41 a4"]);
});

test("typed text stays text, and earlier lines can be recalled", async ({ table }) => {
  await table.type("<img/src=x>", "help");
  await expect(table.transcript).toContainText(
    '[ERROR] "<img/src=x>" is neither a command nor a move.',
  );
  await expect(table.page.locator("img[src=x]")).toHaveCount(0);
  await table.command.fill("sta");
  await table.command.press("ArrowUp");
  await table.command.press("ArrowUp");
  await expect(table.command).toHaveValue("<img/src=x>");
  await table.command.press("ArrowDown");
  await table.command.press("ArrowDown");
  await expect(table.command).toHaveValue("sta");
});
