import { expect, PHONE, test } from "./fixtures.js";

const ROOK = "7k/7p/3p4/8/8/3R4/P7/K7 w - - 0 1";

test("the lessons lead on from Train, keep their progress, and end in a game", async ({
  table,
  page,
}) => {
  const link = (name) => page.getByRole("link", { name, exact: true });
  await table.go("train");
  await link("Start the lessons").press("Enter");
  await table.expectPosition(ROOK);
  await table.key("d3d6");
  await expect(table.announced).toContainText("Well done");
  await table.button("Next").dblclick({ delay: 60 });
  await expect(table.coach).toContainText("with the bishop");
  await page.goBack();
  await table.expectPosition(ROOK);

  await link("Promotion").click();
  await expect(table.coach).toContainText("and choose");
  await expect(page.locator(":focus")).toHaveRole("gridcell");
  await table.click("b7b8");
  await table.button("knight").click();
  await expect(table.coach).toContainText("Well done");
  await table.reload();
  await expect(link("Promotion, done")).toHaveAttribute("aria-current", "step");
  await link("Back to Train").click();
  await expect(page.getByText("2 of 16 lessons done")).toBeVisible();
  await expect(link("Continue: The bishop")).toBeVisible();

  await link("Chess960").click();
  await table.expectScreen("learn");
  await table.click("f1g1");
  await expect(table.coach).toContainText("now play a game");
  await table.button("Play a beginner").click();
  await expect(page.locator("#far-player")).toContainText("Pip 400");
  await table.click("e2e4");
  await expect(table.moves.locator(".san")).toHaveCount(2);
  await table.go("library");
  await expect(table.games).toHaveCount(1);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a lesson shows the moves, explains a refusal and takes a wrong move back", async ({
    table,
  }) => {
    await table.go("learn");
    await table.tap("d3");
    expect(await table.marked("target")).toHaveLength(12);
    await table.tap("d8");
    await expect(table.notice).toContainText("the pawn on d6 is in the way");
    const task = table.coach.getByRole("heading");
    await expect(task).toBeInViewport({ ratio: 1 });
    const { y, height } = await task.boundingBox();
    expect((await table.notice.boundingBox()).y).toBeGreaterThanOrEqual(y + height);
    await table.tap("d3h3");
    await expect(table.coach.getByText("not the move asked for")).toBeInViewport({ ratio: 1 });
    await table.expectPosition(ROOK);
    await table.button("Hint").tap();
    await expect.poll(() => table.marked("hinted")).toEqual(["d3", "d6"]);
  });
});
