import { expect, PHONE, test } from "./fixtures.js";

const ROOK = "8/8/8/8/8/8/4R3/8 w - - 0 1";

test("the path leads on from Train, keeps its progress, and ends in a game", async ({
  table,
  page,
}) => {
  const link = (name) => page.getByRole("link", { name, exact: true });
  await table.go("train");
  await link("Start the lessons").press("Enter");
  await table.expectPosition(ROOK);
  await expect(page.getByRole("gridcell", { name: "e7, empty, star" })).toBeVisible();
  await expect(page.locator(".coordinate:visible")).toHaveCount(0);
  await expect(page.locator(":focus")).toHaveRole("gridcell");
  await table.key("e2e7");
  await expect(table.announced).toContainText("Well done");
  await table.button("Next").dblclick({ delay: 60 });
  await expect(table.coach).toContainText("straight lines");
  await table.reload();
  await expect(table.coach).toContainText("straight lines");

  await link("Promotion").click();
  await expect(table.coach).toContainText("piece that you choose");
  await expect(page.locator(":focus")).toHaveRole("gridcell");
  await table.click("e7e8");
  await table.button("knight").click();
  await expect(table.coach.getByRole("img")).toHaveAccessibleName("3 stars of 3");
  await link("Squares and moves").click();
  await expect(page.locator(".coordinate:visible")).toHaveCount(16);

  await link("Your first game").click();
  await expect(page.locator("#far-player")).toContainText("Pip 400");
  await table.click("e2e4");
  await expect(table.moves.locator(".san")).toHaveCount(2);
  await page.goBack();
  await table.expectScreen("learn");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a lesson shows the moves, explains a refusal and takes a wrong move back", async ({
    table,
  }) => {
    await table.go("learn/defend");
    await table.tap("d4");
    expect(await table.marked("target")).toHaveLength(8);
    await table.tap("d8");
    await expect(table.notice).toContainText("A knight goes two squares one way");
    const task = table.coach.getByRole("heading");
    await expect(task).toBeInViewport({ ratio: 1 });
    const { y, height } = await task.boundingBox();
    expect((await table.notice.boundingBox()).y).toBeGreaterThanOrEqual(y + height);
    await table.tap("h2h3");
    await expect(table.coach.getByText("can be taken by the pawn")).toBeInViewport({ ratio: 1 });
    await table.expectPosition("6k1/5ppp/8/8/3p4/7P/5PP1/6K1 w - - 0 2");
    await table.expectPosition("6k1/5ppp/8/4p3/3N4/8/5PPP/6K1 w - - 0 1");
    await table.button("Hint").tap();
    await expect.poll(() => table.marked("hinted")).toEqual(["d4"]);
  });
});
