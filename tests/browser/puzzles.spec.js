import { expect, PHONE, test } from "./fixtures.js";
import { startHost } from "./host.js";
import { Table } from "./table.js";
import { FORKS, playMoves, playOut, solve } from "./training.js";

const [FIRST, SECOND] = FORKS;

test("a puzzle leads to Analyse and back, to a game, and to the next of a theme", async ({
  table,
  page,
}) => {
  await table.go(`puzzles/${FIRST.id}`);
  await solve(table, FIRST);
  await table.press("Analyse");
  await table.expectScreen("analysis");
  await table.expectPosition(FIRST.fen);
  await expect(table.moves.locator(".san")).toHaveCount(FIRST.solution.length + 1);
  await page.goBack();
  await table.press("Play from here");
  await expect(page.locator("[name=opponent][value=computer]")).toBeChecked();
  const side = FIRST.fen.includes(" w ") ? "white" : "black";
  await expect(page.locator("select#colour")).toHaveValue(side);
  await page.goBack();

  await table.button("Theme").click();
  await table.dialog.getByLabel("Theme").selectOption("Mate in 1");
  await table.button("Start").click();
  await expect(page).toHaveURL(/#\/puzzles\/\w{5}\?theme=mateIn1$/);
  await table.button("Hint").click();
  await expect(table.coach).toContainText("Mate in 1");
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, serviceWorkers: "allow" });

  test("offline, a puzzle is solved and one failed, a stage finished and an endgame won", async ({
    page,
  }) => {
    test.setTimeout(90_000);
    const host = await startHost();
    const table = new Table(page, host.url);
    await table.open();
    await page.evaluate(() => navigator.serviceWorker.ready);
    host.stop();
    await table.reload();

    await table.go(`puzzles/${FIRST.id}`);
    await solve(table, FIRST, "tap");
    await expect(table.coach).toContainText(/Solved! \+\d+.*forks/s);
    await table.button("Next").tap();
    await expect(table.coach).toContainText("Find the best move");

    await table.go(`puzzles/${SECOND.id}`);
    await table.expectPosition(SECOND.fen);
    await playMoves(table, [SECOND.wrong], "tap");
    await expect(table.coach.getByText(SECOND.reason.text)).toBeInViewport();
    const reply = SECOND.reason.line[0].match(/../g).slice(0, 2).sort();
    await expect
      .poll(async () => (await table.marked("last-move")).sort(), { intervals: [100] })
      .toEqual(reply);
    await table.button("Try again").tap();
    await table.expectPosition(SECOND.fen);

    await table.go("learn/enPassant");
    for (const move of ["e5d6", "h5g6", "d5e6", "e5d6"]) {
      await playMoves(table, [move], "tap");
      await expect(table.coach).toContainText("Well done");
      // Sooner, it would be the second half of a double tap.
      await page.waitForTimeout(400);
      await table.button("Next").tap();
    }
    await expect(page).toHaveURL(/learn\/stalemate$/);

    await table.go("endgames/queen");
    await playOut(table, "mate", "tap");
    await expect(table.coach).toContainText("Checkmate!");

    await table.reload();
    await table.go("train");
    await expect(page.locator("#train-puzzles")).toContainText(/Your rating: \d+\?/);
    await expect(page.locator("#train-practice")).toContainText("Puzzles that you failed");
    await expect(page.locator("#train-learn")).toContainText("1 of 24 stages done");
    await expect(page.locator("#train-endgames")).toContainText("1 of 14 done");
  });
});
