import { expect, PHONE, START, test } from "./fixtures.js";

test("the first screen leads with Standard, and has a newcomer's ways in and a game to continue", async ({
  table,
  page,
}) => {
  await expect(page.getByRole("group", { name: "Rules" }).getByRole("radio")).toHaveCount(3);
  await expect(page.getByRole("radio", { name: "Standard" })).toBeChecked();
  await expect(page.getByRole("link", { name: /New to chess/ })).toHaveAttribute("href", "#/learn");
  await expect(page.getByText("A coach explains your mistakes")).toBeVisible();
  await expect(table.transcript).toBeHidden();

  await page.getByRole("radio", { name: "Chess960" }).check();
  await page.getByLabel("Position number").fill("0");
  await table.expectPosition("bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w KQkq - 0 1");
  await page.locator("#time").selectOption("Custom…");
  await table.button("Cancel").click();
  await expect(page.locator("#time")).toHaveValue("");
  await page.locator("#time").selectOption("Custom…");
  await page.getByLabel("Minutes", { exact: true }).fill("90");
  await table.button("Save").click();
  await table.button("Start game").click();
  await expect(table.announced).toHaveText("New game: Chess960 #0. White to move.");
  await expect(page.getByRole("timer")).toHaveText(["1:30:00", "1:30:00"]);
  await table.drag("d1c3");
  await expect(table.state).toContainText("Chess960 #0");

  await table.button("New game").click();
  await expect(page.getByRole("radio", { name: "Chess960" })).toBeChecked();
  await expect(page.locator("#time")).toHaveValue("90+5");
  await expect(page.getByRole("link", { name: /Continue your game/ })).toBeVisible();
  await table.expectAccessible();
  await page.getByRole("link", { name: /Continue your game/ }).click();
  await expect(table.moves).toHaveText("1 Nc3");
  await page.goBack();
  await expect(table.button("Start game")).toBeVisible();
  await page.goForward();
  await expect(table.moves).toHaveText("1 Nc3");
});

test("the command box suggests what the phase takes, keeps text as text and recalls lines", async ({
  table,
  page,
}) => {
  await expect(table.command).toHaveAttribute("placeholder", /command/);
  await table.type("e4");
  await expect(table.notice).toHaveText("No game has begun. Begin one with start.");
  await table.button("Dismiss").click();
  await expect(table.notice).toBeHidden();
  await table.type("start standard", "<img/src=x>", "help");
  await expect(table.command).toHaveAttribute("placeholder", /e4/);
  await expect(table.transcript).toContainText(
    '[ERROR] "<img/src=x>" is neither a command nor a move.',
  );
  await expect(page.locator("img[src=x]")).toHaveCount(0);
  await table.command.fill("sta");
  for (const [key, line] of [
    ["ArrowUp", "<img/src=x>"],
    ["ArrowDown", "sta"],
  ]) {
    await table.command.press(key);
    await table.command.press(key);
    await expect(table.command).toHaveValue(line);
  }
  await table.expectAccessible();
  await table.button("Close the transcript").click();
  await expect(table.transcript).toBeHidden();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a game has five controls and no scrolling, and the rest is in More", async ({
    table,
    page,
  }) => {
    const expectFit = async () => {
      await expect(page.locator("main button:visible")).toHaveCount(5);
      const overflow = (box) => [
        box.scrollHeight - box.clientHeight,
        box.scrollWidth - box.clientWidth,
      ];
      expect(await page.locator(".screen").evaluate(overflow)).toEqual([0, 0]);
      await table.expectAccessible();
    };
    await page.locator("#time").selectOption("10+5");
    const before = await table.board.boundingBox();
    await table.tap("e2e4 e7e5");
    expect(await table.board.boundingBox()).toEqual(before);
    await expectFit();

    await table.moves.getByText("e4").tap();
    await expect(table.state).toContainText("Looking back.");
    await expectFit();
    await table.tap("g1");
    await table.button("Back to game").tap();
    await table.button("Undo").dblclick();
    await table.expectPosition(START);

    await table.press("Sound");
    await expect(table.announced).toHaveText("Sound is off.");
    await table.press("Type moves");
    await expect(table.command).toBeFocused();
    await table.type("d4");
    await expect(table.transcript).toContainText("> d4");
    await table.expectAccessible();
    await table.button("Close the transcript").tap();

    // The second press falls on whatever the first has put there.
    await table.button("More").tap();
    await table.button("New game").dblclick();
    await expect(table.button("Start game")).toBeVisible();
    await expect(page.getByRole("link", { name: "Continue" })).toBeInViewport();
  });
});

test("on a small laptop the transcript shows the whole of a text board", async ({
  table,
  page,
}) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await table.type("start", "move b2 b3");
  await expect(table.transcript.locator(".echo").last()).toBeInViewport({ ratio: 1 });
  await expect(table.moves.getByText("b3")).toBeInViewport({ ratio: 1 });
});
