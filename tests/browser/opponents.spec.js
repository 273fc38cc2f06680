import { malpan } from "../lib/support.js";
import { expect, PHONE, test } from "./fixtures.js";

test.use({ opponent: "default" });

const plies = (table) => table.moves.locator(".san");

/** In the page. A whole game would otherwise take a minute of the computer's thought. */
function skipThinkingTime() {
  const { set } = Object.getOwnPropertyDescriptor(Worker.prototype, "onmessage");
  Object.defineProperty(Worker.prototype, "onmessage", {
    set(listener) {
      set.call(this, ({ data }) => {
        if (data.result?.thinkingTime) data.result.thinkingTime = 1;
        listener?.({ data });
      });
    },
  });
}

test("beating the weakest character changes the rating, which a reload keeps", async ({
  page,
  sit,
}) => {
  test.slow();
  await page.addInitScript(skipThinkingTime);
  const table = await sit(page);
  const earlier = {
    version: 1,
    results: [{ game: 1, time: Date.now(), opponent: 600, score: 0.5 }],
  };
  await page.evaluate(
    (text) => localStorage.setItem("malpan.rating", text),
    JSON.stringify(earlier),
  );
  await table.reload();
  await expect(page.locator("#own-rating")).toContainText(/Your rating: 600 ± \d+.*Dash 600/s);

  await table.button("Opponent: Dash 600").click();
  await table.dialog.getByRole("radio", { name: "Pip 400" }).check();
  await expect(table.dialog).toContainText("learnt the moves today");
  await table.button("Done").click();
  await table.button("Start game").click();
  await expect(page.locator("#rated")).toHaveText("Rated, unless you take a hint or a move back.");
  for (let ply = 1; !(await page.locator("#result").isVisible()); ply += 2) {
    const fen = await table.board.getAttribute("data-fen");
    await table.type(malpan.search({ fen, nodes: 20_000 }).bestMove);
    await expect(plies(table).nth(ply).or(page.locator("#result")).first()).toBeAttached();
  }
  await expect(table.state).toContainText("You won");
  await expect(page.locator("#near-player .name")).toHaveText(/^You \d+ \(\+\d+\)$/);
  const [rating] = (await page.locator("#near-player .name").textContent()).match(/\d+/);
  expect(Number(rating)).toBeGreaterThan(600);

  await table.reload();
  await table.press("New game");
  await page.locator("#own-rating").click();
  await expect(table.dialog.getByRole("heading")).toContainText(`Your rating: ${rating} ±`);
  await expect(table.dialog.getByRole("row")).toHaveText([/Date/, /400\s*Won/, /600\s*Draw/]);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("any rating, odds and the full engine are chosen by keyboard", async ({ table, page }) => {
    await page.locator("#choose-opponent").press("Enter");
    await expect(table.dialog.getByRole("radio", { name: "Dash 600" })).toBeFocused();
    await page.keyboard.press("ArrowLeft");
    await page.keyboard.press("ArrowLeft");
    await expect(table.dialog).toContainText("Malpan at full strength");
    await page.keyboard.press("Tab");
    await page.keyboard.press("ArrowLeft");
    await expect(table.dialog).toContainText("people rated 2390");
    await table.dialog.getByLabel("Odds").selectOption("No queen");
    await page.keyboard.press("Escape");
    await table.expectPosition("rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1");
    await table.tap("e2e4");
    await expect(plies(table)).toHaveCount(2);
    await expect(page.locator("#far-player .name")).toHaveText("Malpan 2390");
    await expect(page.locator("#rated")).toHaveText("Unrated game.");
  });
});

test.describe("with no service worker", () => {
  test.use({ serviceWorkers: "block" });

  test("the model is fetched after the first move, and again if it came damaged", async ({
    page,
    sit,
  }) => {
    let [fetches, isDamaged] = [0, true];
    await page.route(/\.human$/, (route) => {
      fetches++;
      return isDamaged ? route.fulfill({ body: "<!doctype html>" }) : route.continue();
    });
    const table = await sit(page);
    await expect(page.locator("#choose-opponent .face g")).toBeAttached();
    expect(fetches).toBe(0);
    await table.click("e2e4");
    await expect(table.notice).toContainText("The computer could not be started");
    isDamaged = false;
    await table.button("Try again").click();
    await expect(plies(table)).toHaveCount(2);
  });
});
