import { expect, test } from "./fixtures.js";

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

test("a preset runs from the first move, adds its increment and pauses", async ({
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
  await table.button("Pause the clocks").click();
  await time.runFor(600_000);
  await expectTimes(table, "2:55", "2:52");
  await table.button("Resume the clocks").click();
  await time.runFor(1000);
  await expectTimes(table, "2:54", "2:52");
  expect(await table.movetext()).toMatch(/e4 \{ ?\[%clk 0:03:00\].*e5 \{ ?\[%clk 0:02:52\]/);
});

test("a custom clock takes odds, names a bad time and is remembered", async ({ table, page }) => {
  const choice = page.locator("#time");
  await choice.selectOption("Custom…");
  await page.getByLabel("Minutes", { exact: true }).fill("soon");
  await table.button("Save").click();
  await expect(table.dialog.getByRole("alert")).toContainText("soon");
  await page.getByLabel("Minutes", { exact: true }).fill("90");
  await page.getByLabel("Black: minutes").fill("1,5");
  await table.button("Save").click();
  await table.button("Start game").click();
  await expectTimes(table, "1:30:00", "1:30");
  await table.reload();
  await table.button("New game").click();
  await expect(choice).toHaveValue("90+5/1.5+5");
});

test("a hidden tab, whose timers sleep, loses no time", async ({ table, page }) => {
  const time = await stopTime(table);
  await table.type("start standard clock 5+0", "e4");
  await time.setSystemTime(60_000 + 200_000);
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expectTimes(table, "5:00", "1:40");
  await time.setSystemTime(60_000 + 301_000);
  await table.type("e5");
  await expect(table.state).toContainText("White wins");
  await expect(table.moves).toHaveText("1 e4");
});

test("a flag falls by itself, and is a draw against a bare king", async ({ table }) => {
  const time = await stopTime(table);
  await table.type("start standard fen 4k3/8/8/8/8/8/8/R3K3 w - - clock 1+0", "Ra2");
  await time.runFor(55_500);
  await expectTimes(table, "1:00", "0:04.5");
  await time.runFor(5000);
  await expect(table.state).toContainText("1–0");
  await expect(table.announced).toContainText("time");
  await table.type("rematch", "Ra2", "Ke7");
  await time.runFor(61_000);
  await expect(table.state).toContainText("½–½");
  await table.go("library");
  await expect(table.games).toHaveText([/½–½/, /1–0/]);
});

test("a reload keeps the time that was spent, and another screen stops the clocks", async ({
  table,
}) => {
  const time = await stopTime(table);
  await table.type("start standard clock 5+0", "e4");
  await time.runFor(33_000);
  await table.reload();
  await expectTimes(table, "5:00", "4:27");
  await time.runFor(2000);
  await table.go("library");
  await time.runFor(600_000);
  await table.go("play");
  await expectTimes(table, "5:00", "4:25");
});

test("clocks that a new tab finds paused stay so through a reload", async ({ table, newTab }) => {
  await table.type("start standard clock 5+0", "e4");
  await table.page.close();
  const next = await newTab();
  await next.go("library");
  await next.reload();
  await next.go("play");
  await expect(next.state).toContainText("Paused");
  await next.button("Resume").click();
  await expect(next.state).toContainText("Black to move.");
});

test("a second tab says that the clocks run in the first", async ({ table, newTab }) => {
  await table.type("start standard clock 5+0", "e4");
  const other = await newTab();
  await table.type("e5");
  await expect(other.state).toContainText("running in another tab");
  await other.click("g1f3");
  await expect(table.state).toContainText("running in another tab");
  await expect(other.state).toContainText("Black to move.");
});

test("a move wakes a computer that was paused", async ({ table }) => {
  await table.type("start standard vs 1 as black clock 5+0", "pause", "Nf6");
  await expect(table.moves).toContainText("Nf6");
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
