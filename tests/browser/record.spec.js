import { expect, test } from "./fixtures.js";
import { storedGames } from "./storage.js";

test("the record counts only games that were played out", async ({ table }) => {
  const setUp = "start standard fen 6k1/5ppp/8/8/8/8/8/R3K3 w - - vs 4";
  await table.type(setUp, "Ra8", "start vs 4", "e4", "end", "start vs 9", "e4", "resign");
  await table.type("start vs 9", "e4");
  await table.go("library");
  await expect(table.games).toHaveCount(4);
  await table.button("Record").click();
  await expect(table.dialog.locator("tr > *")).toHaveText(
    "Opponent,Won,Drawn,Lost,Level 9,0,0,1".split(","),
  );
  await expect(table.dialog).toContainText("Games not counted: 2.");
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
      await table.notice.getByRole("button", { name: "Resume" }).click();
      await expect(table.state).toContainText("Your move.");
    });
  }
});
