import { expect, test } from "./fixtures.js";
import { storedGames, storedMoves } from "./storage.js";

const clocks = (table) =>
  ["White", "Black"].map((side) => table.page.getByRole("timer", { name: `${side}'s clock` }));

async function expectTimes(table, ...times) {
  for (const [side, clock] of clocks(table).entries()) await expect(clock).toHaveText(times[side]);
}

/** From here on, time passes only when the test says so. */
async function stopTime(table) {
  await table.page.emulateMedia({ reducedMotion: "reduce" });
  await table.page.clock.install({ time: 0 });
  await table.open();
  await table.page.clock.pauseAt(60_000);
  return table.page.clock;
}

test("a preset runs from the first move, adds its increment, pauses and falls", async ({
  table,
  page,
}) => {
  const time = await stopTime(table);
  await page.getByLabel("Clock", { exact: true }).selectOption("3+2");
  await table.click("e2e4");
  await time.runFor(10_000);
  await expectTimes(table, "3:00", "2:50");
  await table.click("e7e5");
  await time.runFor(5000);
  await table.button("Pause").click();
  await time.runFor(600_000);
  await expectTimes(table, "2:55", "2:52");
  await table.button("Resume").click();
  await time.runFor(1000);
  await expectTimes(table, "2:54", "2:52");
  expect(await table.movetext()).toMatch(/e4 \{ ?\[%clk 0:03:00\].*e5 \{ ?\[%clk 0:02:52\]/);

  await table.reload();
  await expectTimes(table, "2:54", "2:52");
  await time.runFor(169_500);
  await expectTimes(table, "0:04.5", "2:52");
  await time.runFor(5000);
  await expect(table.state).toContainText("0–1");
});

test("a second tab says that the clocks run in another for just as long as they do", async ({
  table,
  newTab,
}) => {
  await table.type("start standard clock 5+0", "e4");
  await expect.poll(() => storedMoves(table.page)).toEqual(["e2e4"]);
  const other = await newTab();
  await expect(other.state).toContainText("running in another tab");
  await expect(other.notice).toBeHidden();
  await other.click("e7e5");
  await expect(table.state).toContainText("running in another tab");
  await expect(other.state).toContainText("White to move.");
  await other.page.close();
  await expect(table.state).toContainText("Paused");
  await table.button("Resume").click();
  await expect(table.state).toContainText("White to move.");
});

test("the computer spends its own time, and keeps some back", async ({ table }) => {
  await table.type("start standard vs 12 clock 10+0/0.05+0");
  const moves = ["Nf3", "Ng1", "Nc3", "Nb1"];
  for (const [turn, move] of moves.entries()) {
    await table.type(move);
    await expect(table.moves.locator(".san")).toHaveCount(2 * turn + 2);
  }
  await expect(table.state).not.toContainText("time");
  await expect(clocks(table)[1]).toHaveText(/^0:0[012]\.\d$/);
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
