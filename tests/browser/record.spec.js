import { expect, test } from "./fixtures.js";
import { storedGames } from "./storage.js";

test("a row tells how a game went, and the record leads to another at that level", async ({
  table,
  page,
}) => {
  await table.type("start vs 4", "e4", "end", "start standard vs 9", "e4", "resign");
  await table.go("library");
  await table.button("Actions: You – Malpan level 9").click();
  await table.button("Review").click();
  await table.reviewed();
  await page.goBack();
  await expect(table.games.first()).toContainText(/Lost 0–1 \d+% accuracy/);
  await table.button("Record").click();
  await expect(table.dialog.locator("tr > *")).toHaveText(
    "Opponent,Won,Drawn,Lost,,Level 9,0,0,1,Play".split(","),
  );
  await expect(table.dialog).toContainText("1 game is not counted.");
  await table.expectAccessible();
  await page.getByRole("link", { name: "Play level 9" }).click();
  await expect(page.locator("#far-player")).toContainText("Malpan level 9");
  await expect(table.state).toContainText("Your move.");
});

test.describe("a computer whose worker", () => {
  test.use({ serviceWorkers: "block" });

  for (const [fault, body] of [
    ["fails", "onmessage = () => postMessage({ failure: true });"],
    ["is silent", ""],
  ]) {
    test(`${fault} does not lose on time`, async ({ table, page }) => {
      await page.route("**/worker-*.js", (route) =>
        route.fulfill({ contentType: "text/javascript", body }),
      );
      await table.open();
      await table.type("start standard vs 1 clock 1+0/0.03+0", "e4");
      await expect(table.notice).toContainText("The computer did not answer.");
      await expect
        .poll(async () => (await storedGames(page))[0]?.state)
        .toMatchObject({ outcome: null, clock: { paused: true, remaining: { black: 1800 } } });
      if (fault !== "fails") return;
      await page.unroute("**/worker-*.js");
      await table.button("Resume").click();
      await expect(table.state).toContainText("Your move.");
    });
  }
});
