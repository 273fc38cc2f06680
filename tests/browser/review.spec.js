import { readFile } from "node:fs/promises";
import { expect, PHONE, test } from "./fixtures.js";
import { storedGames } from "./storage.js";

const SCHOLAR = '[White "Kim"] [Black "Lee"]\n\n1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0';
const BEFORE_BLUNDER = "r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 3 3";
const MATED = "r1bqkb1r/pppp1Qpp/2n2n2/4p3/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 0 4";
/** So long that it is still under review when the test comes to act. */
const ENDLESS = `${"Nf3 Nf6 Ng1 Ng8 ".repeat(300)}*`;
const ANNOTATION = /3\.\.\. Nf6 \$4 \{ \[%eval #1\] Blunder\. White was threatening Qxf7#/;

/** Opens an imported game's review by its address, as a bookmark would. */
async function openImported(table, pgn) {
  await table.go("library");
  await table.import({ "game.pgn": pgn });
  await table.page.keyboard.press("Escape");
  await table.go(`review/${(await storedGames(table.page))[0].id}`);
}

test("a bad game is reviewed, and Back from the retry of its blunder lands on it", async ({
  table,
  page,
}) => {
  await table.type("start standard", "e4", "e5", "Bc4", "Nc6", "Qh5", "Nf6", "Qxf7");
  await table.review();
  await expect(table.summary.getByRole("row", { name: "Blunders" })).toHaveText("Blunders01");
  await table.summary.getByRole("button", { name: "3…Nf6??" }).click();
  await expect(table.coach).toContainText(
    "White was threatening Qxf7#, and Nf6 does nothing about it.",
  );
  await expect(table.board.locator(".badge")).toHaveAttribute("data-sign", "??");
  await expect(table.board.locator("[data-shape=g8f6]")).toBeVisible();
  await expect(table.board.locator("[data-best]")).toHaveCount(0);
  const ink = await table.coach.getByRole("heading").evaluate((h) => getComputedStyle(h).color);
  await expect(table.moves.locator("[aria-current]")).toHaveCSS("background-color", ink);
  expect((await table.moves.boundingBox()).height).toBeGreaterThan(300);

  await table.button("Retry").click();
  await table.expectScreen("practice");
  await table.expectPosition(BEFORE_BLUNDER);
  await table.click("d8e7");
  await expect(table.coach).toContainText(/Right: Qe7.*due again in 2 days/s);
  await page.goBack();
  await expect(table.coach).toContainText("3…Nf6?? · Blunder");
  await table.button("Flip").click();
  await table.reload();
  await expect(table.coach).toContainText("3…Nf6?? · Blunder");
  await expect(page.getByRole("gridcell").first()).toHaveAttribute("data-square", "h1");

  // Play and the analysis board share the review too.
  for (const leave of [() => table.press("Analyse"), () => table.go("play")]) {
    await leave();
    await expect(page.locator(".review")).toHaveCount(0);
    expect(await table.movetext()).toMatch(ANNOTATION);
  }
});

test("the graph goes to a move, its lines play on the board, and the review is exported", async ({
  table,
  page,
}) => {
  // A game with a result would be edited in a copy.
  await openImported(table, SCHOLAR.replace("Qxf7# 1-0", "Nf3 *"));
  await table.reviewed();
  await expect(table.summary.getByRole("table")).toHaveAccessibleName("Kim – Lee");
  const graph = page.getByRole("slider");
  const { width, height } = await graph.boundingBox();
  await graph.click({ position: { x: (width * 6) / 7, y: height / 2 } });
  await expect(graph).toHaveAttribute("aria-valuetext", /3…Nf6\?\? · Blunder.*White's chance: 98%/);
  await expect(table.announced).toContainText("Nf6 does nothing about it");

  await table.button("Show why").click();
  await table.expectPosition(MATED);
  await table.button("Show best").click();
  await table.coach.locator(".played-line button").first().click();
  await expect(table.board).toHaveAttribute("data-fen", / w KQkq - \d 4$/);
  await page.keyboard.press("ArrowLeft");
  await table.expectPosition(BEFORE_BLUNDER);
  await expect(table.board.locator("[data-best]")).toBeAttached();

  expect(await table.movetext()).toMatch(ANNOTATION);
  await table.press("Analyse");
  await page.getByRole("tab", { name: "Notes" }).click();
  await page.getByRole("textbox", { name: "Comment" }).fill("A quick one.");
  await table.go("library");
  const exported = async () => {
    const [file] = await Promise.all([page.waitForEvent("download"), table.press("Export all")]);
    return (await readFile(await file.path(), "utf8")).replaceAll("\n", " ");
  };
  const annotated = await exported();
  expect(annotated).toMatch(ANNOTATION);
  expect(annotated).toMatch(/\[BlackAccuracy .*A quick one/);

  // Notes have left the review standing, but other moves do not.
  await page.goBack();
  await table.button("Last move").click();
  await page.getByRole("tab", { name: "Moves" }).click();
  await table.button("Delete").click();
  await table.go("library");
  expect(await exported()).not.toContain("%eval");
});

test("a review shows its progress, leaves the page usable, and can be cancelled", async ({
  table,
  page,
}) => {
  await openImported(table, ENDLESS);
  const progress = table.coach.getByRole("progressbar");
  const expectProgress = () =>
    expect
      .poll(() => progress.evaluate(({ value }) => value), { timeout: 20_000 })
      .toBeGreaterThan(0);
  await expectProgress();
  await table.button("Next move").click();
  await expect(table.board).toHaveAttribute("data-fen", /5N2.* b /);
  await table.reload();
  await expectProgress();
  const workers = page.workers().length;
  await table.button("Cancel").click();
  await expect(table.coach).toContainText("has not been reviewed");
  await expect.poll(() => page.workers().length).toBe(workers - 1);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("accuracy stays in view while the summary, the coach and the moves take turns", async ({
    table,
    page,
  }) => {
    await openImported(table, SCHOLAR.replace("Kim", "Wolfeschlegelsteinhausen, Hubert Blaine"));
    await table.reviewed();
    const expectInView = async (...parts) => {
      const accuracies = await page.getByRole("img", { name: /accuracy: \d+%/ }).all();
      expect(accuracies).toHaveLength(2);
      for (const part of [...parts, ...accuracies, table.board, table.button("More")]) {
        await expect(part).toBeInViewport({ ratio: 0.99 });
      }
      expect((await table.board.boundingBox()).width).toBeGreaterThanOrEqual(320);
    };
    for (const viewport of [PHONE.viewport, { width: 320, height: 568 }]) {
      await page.setViewportSize(viewport);
      await expectInView(table.summary.getByRole("table"), page.getByRole("slider"));
      await table.button("3…Nf6??").tap();
      await expect(table.summary).toBeHidden();
      await expectInView(table.coach.getByText("was threatening"), table.button("Show best"));
      await table.press("Moves");
      await expectInView(table.moves.getByText("Nf6??"));
      await table.button("Summary").click();
    }
  });
});
