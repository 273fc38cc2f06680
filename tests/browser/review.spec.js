import { expect, PHONE, test } from "./fixtures.js";
import { storedGames } from "./storage.js";

const SCHOLAR = "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7#";
const BEFORE_BLUNDER = "r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 3 3";
const MATED = "r1bqkb1r/pppp1Qpp/2n2n2/4p3/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 0 4";
/** So long that it is still under review when the test comes to act. */
const ENDLESS = `${"Nf3 Nf6 Ng1 Ng8 ".repeat(300)}*`;

async function reviewImported(table, pgn = `[White "Kim"] [Black "Lee"]\n\n${SCHOLAR} 1-0`) {
  await table.import({ "game.pgn": pgn });
  await table.page.getByRole("button", { name: /^Review: / }).click();
}

test("a bad game is reviewed, its blunder retried, and its card is then due later", async ({
  table,
  page,
}) => {
  await page.clock.install();
  await table.click("e2e4 e7e5 f1c4 b8c6 d1h5 g8f6 h5f7");
  await table.review();
  await expect(table.summary.getByRole("row", { name: /Black/ })).toHaveText(/Black\d+%001/);

  await table.summary.getByRole("button", { name: "3…Nf6??" }).click();
  await expect(table.coach).toContainText("Nf6 allows mate in 1: Qxf7#.");
  await expect(table.coach).not.toContainText("was best");
  await table.button("Retry").click();
  await table.expectPosition(BEFORE_BLUNDER);
  await table.click("d8e7");
  await expect(table.coach).toContainText(/Right: Qe7.*due again in 2 days/);

  await table.go("practice");
  await expect(table.coach).toContainText("Nothing is due.The next card is due in 2 days.");
  await expect(table.summary).toContainText(/Cards: 1 · Due: 0.*Allowing mate/);
  await page.clock.setSystemTime(Date.now() + 2.1 * 86_400_000);
  await table.reload();
  await table.expectPosition(BEFORE_BLUNDER);
  await expect(table.summary).toContainText("Due: 1");
});

test("the graph goes to a move, and the proof and the best move play on the board", async ({
  table,
  page,
}) => {
  await reviewImported(table);
  await table.reviewed();
  const graph = page.getByRole("slider");
  const { width, height } = await graph.boundingBox();
  await graph.click({ position: { x: (width * 6) / 7, y: height / 2 } });
  await expect(graph).toHaveAttribute("aria-valuetext", /3…Nf6\?\? · Blunder.*White's chance: 98%/);
  await expect(table.announced).toContainText("Nf6 allows mate in 1");

  await table.button("Show why").click();
  await table.expectPosition(MATED);
  await table.button("Show best").click();
  await expect(table.coach).toContainText(/(g6|Qe7|Qf6) was best/);
  await table.coach.locator(".move").first().click();
  await expect(table.board).toHaveAttribute("data-fen", / w KQkq - \d 4$/);
  await page.keyboard.press("ArrowLeft");
  await table.expectPosition(BEFORE_BLUNDER);
});

test("a missed mate is not given away before it is asked for", async ({ table }) => {
  await reviewImported(table, "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qh4 *");
  await table.reviewed();
  await table.button("Last move").click();
  await expect(table.coach).toContainText("There was a forced win here.");
  await expect(table.page.locator("main")).not.toContainText("Qxf7");
  await table.button("Show best").click();
  await expect(table.coach).toContainText("Qh4 misses mate in 1: Qxf7#.");
});

test("a review is kept, follows the language, and is exported as annotations", async ({
  table,
  page,
}) => {
  await reviewImported(table);
  await table.reviewed();
  await table.moves.getByText("Nf6??").click();
  await expect.poll(async () => (await storedGames(page))[0].review?.length).toBe(7);
  await table.reload();
  await expect(table.coach).toContainText("Nf6 allows mate in 1");
  await page.click("#language");
  await expect(table.coach).toContainText("Nf6은 1수 메이트를 허용합니다");
  await page.click("#language");

  const annotation = /3\.\.\. Nf6 \$4 \{ \[%eval #1\] Blunder\. Nf6 allows mate in 1/;
  expect(await table.movetext()).toMatch(annotation);
  await table.go("library");
  const file = await table.download(table.button("Export all"));
  expect(file.replaceAll("\n", " ")).toMatch(annotation);
  expect(file).toContain("[BlackAccuracy ");
});

test("notes leave a review standing, but other moves do not", async ({ table, page }) => {
  await reviewImported(table, "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Nf3 *");
  await table.reviewed();
  await table.button("Analyse").click();
  await page.fill("#comment", "A quick one.");
  await table.go("library");
  expect(await table.download(table.button("Export all"))).toMatch(/A quick one.*%eval/s);

  await table.go("analysis");
  await table.button("Last move").click();
  await table.button("Delete").click();
  await table.go("library");
  expect(await table.download(table.button("Export all"))).not.toContain("%eval");
  await table.go("analysis");
  await table.review();
  await expect(table.moves.locator(".san")).toHaveCount(6);
});

test("a review shows its progress, leaves the page usable, and can be cancelled", async ({
  table,
  page,
}) => {
  await reviewImported(table, ENDLESS);
  const progress = table.coach.getByRole("progressbar");
  await expect.poll(() => progress.evaluate(({ value }) => value)).toBeGreaterThan(0);
  await table.button("Next move").click();
  await expect(table.board).toHaveAttribute("data-fen", /5N2.* b /);
  await table.button("Cancel").click();
  await expect(table.coach).toContainText("has not been reviewed");
  await expect.poll(() => page.workers().length).toBe(1);
  expect((await storedGames(page))[0].review).toBeUndefined();
  await table.button("Review the game").click();
  await expect(progress).toBeVisible();
});

test("an imported game makes cards only for the side that the player claims", async ({ table }) => {
  await reviewImported(table);
  await table.reviewed();
  await expect(table.summary.getByRole("table")).toHaveAccessibleName("Kim – Lee");
  for (const [side, news] of [
    ["White: Kim", "No new"],
    ["Black: Lee", "Cards added: 1."],
    ["Black: Lee", "No new"],
  ]) {
    await table.button("Make cards").click();
    await table.dialog.getByRole("button", { name: side }).click();
    await expect(table.notice).toContainText(news);
  }
  await table.notice.getByRole("button", { name: "Practice" }).click();
  await expect(table.coach).toContainText("Nf6 was played in the game (Kim – Lee).");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the summary and the coach take turns", async ({ table }) => {
    await reviewImported(table);
    await table.reviewed();
    await table.button("3…Nf6??").tap();
    await expect(table.summary).toBeHidden();
    await expect(table.button("Show best")).toBeInViewport({ ratio: 1 });
    await table.button("Summary").tap();
    await expect(table.summary).toContainText("Accuracy");
  });
});
