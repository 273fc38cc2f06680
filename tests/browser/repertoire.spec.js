import { FOR_WHITE, gameOfMina } from "../repertoires.js";
import { expect, PHONE, test } from "./fixtures.js";

async function importRepertoire(table, pgn) {
  await table.go("repertoire");
  const file = { name: "white.pgn", mimeType: "text/plain", buffer: Buffer.from(pgn) };
  await table.page.locator("#repertoire-file").setInputFiles(file);
  await expect(table.notice).toContainText("Imported");
}

test("a repertoire is imported, drilled with one miss, and found in an imported game", async ({
  table,
  page,
}) => {
  await importRepertoire(table, FOR_WHITE);
  await expect(table.notice).toContainText(
    "22 new moves, 12 of them yours. In 1 position you have more than one",
  );
  await table.tab("Gaps").click();
  await expect(page.locator("#gaps li").first()).toContainText(/\d% 1\.e4/);

  await page.click("#drill");
  await expect(table.coach).toContainText("Your move as White");
  await table.click("e2e4");
  await expect(table.coach).toContainText("1.e4: Best by test.");
  await table.expectPosition("rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2");
  await table.click("b1c3");
  await expect(table.coach).toContainText("Nc3 is playable, but your move is Nf3.");
  await table.expectAccessible();
  for (const [move, before] of [
    ["g1f3", /4P3\/8\/PPPP1PPP\/RNBQKBNR w/],
    ["f1b5", /^r1bqkbnr.* w/],
    ["b5a4", /p1n5.* w/],
  ]) {
    await expect(table.board).toHaveAttribute("data-fen", before);
    await table.click(move);
  }
  await expect(table.coach).toContainText("That is the end of the line.");
  await table.press("Play from here");
  await table.expectScreen("play");
  await expect(page.locator("#choose-opponent")).toContainText(/1[456]\d\d/);

  const games = [
    gameOfMina("Jun", "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Bxc6 dxc6", "2026.03.02"),
    gameOfMina("Ada", "1. e4 e6 2. d4 d5"),
  ];
  await table.import({ "mine.pgn": games.join("") });
  await table.button("That is me").click();
  await table.go("repertoire");
  await table.tab("Games").click();
  const rows = page.locator("#departures li");
  await expect(rows).toHaveText([
    /You left your repertoire with 4\.Bxc6\. Your move is 4\.Ba4\./,
    /Your opponent left your repertoire with 1…e6\./,
  ]);
  await expect(page.locator("#drill")).toHaveText("Drill 1 due");
  await rows.last().getByRole("button", { name: "Add an answer" }).click();
  await expect(table.notice).toContainText("Added 1…e6 2.d4.");

  await table.reload();
  await expect(rows.last()).toContainText("Your line ended before 2…d5.");
  await rows.last().getByRole("link", { name: /Ada/ }).click();
  await expect(page.locator("#departure")).toContainText("Your line ended before 2…d5.");
  await table.review();
  await table.summary.getByRole("link", { name: "Add an answer" }).click();
  await expect(table.notice).toContainText("Added 2…d5 3.");
  await table.tab("Games").click();
  await rows.first().getByRole("link", { name: "Drill it" }).click();
  await expect(table.board).toHaveAttribute("data-fen", /p1n5\/1B2p3.* w/);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a line is built by hand and from the explorer, and a mistake is flagged", async ({
    table,
    page,
  }) => {
    await table.go("repertoire?side=black");
    await table.tab("Explorer").click();
    await page.locator("#explorer").getByRole("button", { name: /^e4/ }).click();
    await table.tap("e7e5");
    await table.tap("g1f3");
    await table.tap("d8g5");
    await table.button("Add").click();
    await table.tab("To fix (1)").click();
    await expect(page.locator("#mistakes")).toContainText(/2…Qg5.*Nxg5/s);
    await table.expectAccessible();
    await table.tab("Moves").click();
    const field = page.getByRole("textbox", { name: "Comment on 2…Qg5" });
    await field.fill(`a\nb\nc\n${"long ".repeat(80)}\n`);
    await expect
      .poll(() => field.evaluate((each) => each.scrollHeight - each.clientHeight))
      .toBeLessThanOrEqual(1);
    await field.fill("<i>Never</i> again");
    await table.reload();
    await expect(page.locator("#comment")).toHaveValue("<i>Never</i> again");
    await page.locator(".actions [aria-haspopup]").click();
    const pgn = await table.download(table.button("Export PGN"));
    expect(pgn).toContain("1. e4 e5 2. Nf3 Qg5 { <i>Never</i> again } *");
  });
});
