import { gameOfDay, gamesOfDays, pgnOf } from "../game-sites.js";
import { expect, PHONE, test } from "./fixtures.js";

// Morphy against the Duke of Brunswick and Count Isouard, Paris 1858. Its review takes a moment.
const LONGER =
  "1. e4 e5 2. Nf3 d6 3. d4 Bg4 4. dxe5 Bxf3 5. Qxf3 dxe5 6. Bc4 Nf6 7. Qb3 Qe7 8. Nc3 c6 9. Bg5 b5 10. Nxb5 cxb5 11. Bxb5+ Nbd7 12. O-O-O Rd8 13. Rxd7 Rxd7 14. Rd1 Qe6 15. Bxd7+ Nxd7 16. Qb8+ Nxb8 17. Rd8# 1-0";

test.describe("on a phone", () => {
  test.use({ ...PHONE, mayFetchGames: true, opponent: "default" });

  test("a name leads to the report, a weakness is trained, and Today is finished", async ({
    table,
    page,
    gameSites,
  }) => {
    test.setTimeout(120_000);
    gameSites.players.mina = gamesOfDays(24);
    await table.go("report");
    await page.getByRole("link", { name: "From lichess or chess.com" }).click();
    await table.dialog.getByLabel("User name").fill("Mina");
    expect(gameSites.asked).toEqual([]);
    await table.button("Fetch").click();
    await expect(table.report).toContainText("Added 24 games.");
    await table.button("That is me").click();

    const hanging = page.locator(".priority[data-topic=hanging-piece]");
    await expect(page.locator("#basis")).toContainText("24 games: 0 won, 0 drawn, 24 lost", {
      timeout: 60_000,
    });
    await expect(hanging).toContainText(
      /Weakness.*You leave a piece hanging once a game; players at 1500/s,
    );
    await hanging.locator(".pictures a").last().click();
    await table.expectScreen("review");
    await page.goBack();
    await expect(hanging.locator(".pictures a").last()).toBeFocused();
    await hanging.getByRole("link", { name: "All 24 positions" }).click();
    const tenth = page.locator("#behind a").nth(9);
    await tenth.click();
    await expect(table.coach).toContainText(/Qg5.*queen/s);
    expect((await table.centre("e8")).y).toBeGreaterThan((await table.centre("e1")).y);
    await page.goBack();
    await expect(tenth).toBeFocused();
    await expect(tenth).toBeInViewport();
    await page.click("#back-to-report");
    await expect(hanging.getByRole("link", { name: "All 24 positions" })).toBeFocused();

    await hanging.getByRole("button", { name: "Train this" }).click();
    await expect(table.coach).toContainText("Find a better move for Black");
    await table.tap("b8c6");
    await expect(table.coach).toContainText(/Right.*due again/s);
    await table.button("Done").click();
    await table.expectScreen("report");

    await page.getByRole("link", { name: "Prepare" }).click();
    await table.expectScreen("repertoire");
    await expect(page.getByRole("radio", { name: "Black" })).toBeChecked();
    await expect(table.moves.locator(".san")).toHaveText(["1.e4", "e5", "2.Nf3"]);

    await table.go("play");
    await page.getByRole("link", { name: "Today's training" }).click();
    await page.click("#today-10");
    const next = page.locator("#exercise-next");
    await next.waitFor();
    while (!page.url().endsWith("#/today")) {
      await page.click("#exercise-answer");
      await expect(page.locator("#exercise-answer")).toBeDisabled();
      await next.click();
      await page.locator("#exercise-answer:enabled, #go-game").waitFor();
    }
    await page.click("#go-game");
    await table.tap("e2e4");
    await table.moves.locator(".san").nth(1).waitFor();
    await expect(page.getByRole("timer").first()).toContainText(/^[23]:/);
    await table.type("resign");
    await table.button("See the summary").click();
    await expect(page.locator("#plan")).toContainText(/training is done.*0 of \d right.*You lost/s);
    await expect(page.locator("#calendar")).toContainText("You trained on 1 day.");

    gameSites.players.mina.push(gameOfDay(30));
    await table.go("library");
    await page.click("#fetch-new");
    await expect(table.report).toContainText("Added 1 game.");
    expect(gameSites.asked).toHaveLength(2);
  });
});

test("the reviews go on after a reload, in one tab, and give way to a game in any", async ({
  table,
  page,
  newTab,
}) => {
  test.setTimeout(90_000);
  await table.import({ "mine.pgn": pgnOf(gamesOfDays(200, { moves: LONGER })) });
  await table.button("That is me").click();
  const backlog = page.locator("#backlog");
  const done = async () => Number.parseInt(await backlog.locator("b").textContent(), 10);
  await expect(backlog).toContainText(/About .* left/, { timeout: 30_000 });
  await table.reload();
  const before = await done();
  await expect.poll(done, { timeout: 30_000 }).toBeGreaterThan(before);

  const other = await newTab("#/report");
  await expect(other.page.locator("#backlog")).toContainText("Another tab is reviewing them.");
  await other.go("play");
  await other.type("start standard", "e4");
  await expect(backlog).toContainText("Waiting while you play or analyse.");
  await other.type("resign");
  await expect(backlog).not.toContainText("Waiting");
  await other.go("report");
  await table.button("Pause").click();
  await expect(other.page.locator("#backlog")).toContainText("Paused.");
  await page.close();
  await other.button("Resume").click();
  await expect(other.page.locator("#backlog")).toContainText(/About .* left/, { timeout: 30_000 });
});
