import { LESSONS } from "../../web/screens/learn/lessons.js";
import { expect, PHONE, test } from "./fixtures.js";

test("every lesson is solved on the board, and the last leads to a game", async ({
  table,
  page,
}) => {
  await table.button("How to play").click();
  for (const [index, { name, fen, move }] of LESSONS.entries()) {
    await table.expectPosition(`${fen} 0 1`);
    await expect(table.coach.getByRole("heading")).toContainText(
      `${index + 1} / ${LESSONS.length}`,
    );
    await table.click(move);
    if (name === "promotion") await table.button("knight").click();
    await expect(table.coach).toContainText("Well done");
    if (["mate", "stalemate", "kingCapture"].includes(name)) {
      await expect(table.announced).toContainText("White wins");
    }
    await page.click("#lesson-next");
  }
  await expect(page.locator("#far-player")).toContainText("level 1");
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
    const start = `${LESSONS[0].fen} 0 1`;
    await table.go("learn");
    await table.tap("d3");
    expect(await table.marked("target")).toHaveLength(12);
    await table.tap("d8");
    await expect(table.notice).toContainText("the pawn on d6 is in the way");
    const [task, notice] = [table.coach.locator("p").first(), table.notice];
    const { y, height } = await task.boundingBox();
    expect((await notice.boundingBox()).y).toBeGreaterThan(y + height / 2);
    await table.tap("d3h3");
    await expect(table.coach.getByText("not the move asked for")).toBeInViewport();
    await table.expectPosition(start);
    await table.button("Hint").tap();
    expect(await table.marked("hinted")).toEqual(["d3", "d6"]);

    await table.button("Summary").tap();
    await table.button("Stalemate").tap();
    await table.tap("g5g6");
    await expect(table.announced).toContainText(/stalemate/i);
    await table.reload();
    await expect(table.coach.getByRole("heading")).toContainText("Stalemate");
  });
});
