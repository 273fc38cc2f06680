import { expect, PHONE, START, test } from "./fixtures.js";

test.use({ opponent: "default" });

// White's check leaves Black one move, Kh7.
const FORCED = "7k/6p1/7p/8/8/8/1P6/R3K3 w - - 0 1";
const plies = (table) => table.moves.locator(".san");

/** Keeps the worker's results from the page until `release`, so that a search is still running. */
async function holdResults(table) {
  await table.page.addInitScript(() => {
    const { set } = Object.getOwnPropertyDescriptor(Worker.prototype, "onmessage");
    window.held = [];
    Object.defineProperty(Worker.prototype, "onmessage", {
      set(listener) {
        let beating;
        set.call(this, (event) => {
          if (!event.data.result || !window.held) return listener(event);
          beating = setInterval(() => listener({ data: { alive: true } }), 200);
          window.held.push(() => {
            clearInterval(beating);
            listener(event);
          });
        });
      },
    });
  });
  await table.open();
  return {
    reached: () => table.page.waitForFunction(() => window.held.length > 0),
    release: () =>
      table.page.evaluate(() => {
        const waiting = window.held;
        window.held = null;
        for (const deliver of waiting) deliver();
      }),
  };
}

test("the computer is the default opponent, and its reply is marked and spoken", async ({
  table,
  page,
}) => {
  await expect(page.getByRole("radio", { name: "Computer" })).toBeChecked();
  await table.drag("e2e4");
  await expect(plies(table)).toHaveCount(2);
  await expect(table.announced).toHaveText(/^Black \w+ from \w\d to \w\d\. Your move\.$/);
  expect(await table.marked("last-move")).toHaveLength(2);
  await expect(page.locator(".player .name")).toHaveText(["Dash 600", "You"]);
  await table.button("Undo").click();
  await table.expectPosition(START);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("King Capture's level and the colour are chosen, turn the board and are remembered", async ({
    table,
    page,
  }) => {
    await page.getByRole("radio", { name: "King Capture" }).check();
    await page.getByLabel("Level, from 1").selectOption("Level 7");
    await page.getByLabel("Your colour").selectOption("Black");
    await expect(page.getByRole("gridcell").first()).toHaveAttribute("data-square", "h1");
    await table.button("Start game").tap();
    await expect(plies(table)).toHaveCount(1);
    await table.tap("g8f6");
    await expect(plies(table)).toHaveCount(3);
    await table.open();
    await table.press("New game");
    await expect(page.getByLabel("Level, from 1")).toHaveValue("7");
    await expect(page.getByLabel("Your colour")).toHaveValue("black");
  });

  test("a win, a loss and a draw look different, and the coach's words leave the result in view", async ({
    table,
    page,
  }) => {
    const fen = "r5k1/5ppp/8/8/8/8/5PPP/3R2K1 w - - 0 1";
    const colours = [];
    const expectResult = async (text) => {
      await expect(table.state).toContainText(text);
      await expect(table.state).toBeInViewport({ ratio: 1 });
      await expect(table.button("Review")).toBeInViewport();
      colours.push(await table.state.evaluate((box) => getComputedStyle(box).backgroundColor));
    };
    await page.setViewportSize({ width: 320, height: 568 });
    await table.type(`start standard fen ${fen} vs 9`);
    await table.press("Coach");
    await table.tap("d1a1");
    await expect(table.notice).toContainText("Blunder.");
    await expectResult(/You lost.*0–1.*checkmate/s);
    const [result, notice] = [await table.state.boundingBox(), await table.notice.boundingBox()];
    expect(notice.y).toBeGreaterThanOrEqual(result.y + result.height);
    await table.expectAccessible();
    await table.button("Take back").tap();
    await table.expectPosition(fen);

    await table.type("end", "start standard fen 6k1/5ppp/8/8/8/8/8/R3K3 w - - vs 1", "Ra8");
    await expectResult(/You won.*1–0.*checkmate/s);
    await table.type("start standard fen 7k/8/8/8/8/8/8/K5Q1 w - - vs 1", "Qg6");
    await expectResult(/A draw.*½–½.*stalemate/is);
    expect(new Set(colours).size).toBe(3);
    await table.button("Review").tap();
    await table.expectScreen("review");
  });
});

for (const [fate, kill] of [
  ["throws", () => void setTimeout(() => self.noSuchFunction())],
  ["vanishes", () => self.close()],
]) {
  test(`a worker that ${fate} is replaced, and the game goes on`, async ({ table, page }) => {
    await table.click("e2e4");
    await expect(plies(table)).toHaveCount(2);
    const [worker] = page.workers();
    await Promise.all([worker.waitForEvent("close"), worker.evaluate(kill).catch(() => {})]);
    await table.click("a2a3");
    await expect(plies(table)).toHaveCount(4, { timeout: 15_000 });
  });
}

test("a worker that cannot start is reported, and can be tried again", async ({ table, page }) => {
  await page.route("**/worker-*.js", (route) =>
    route.fulfill({ contentType: "text/javascript", body: "(" }),
  );
  await table.open();
  await table.click("e2e4");
  await expect(table.notice).toContainText("The computer could not be started.");
  await page.unroute("**/worker-*.js");
  await table.button("Try again").click();
  await expect(plies(table)).toHaveCount(2);
});

test("a hint is marked on the board, and a double press on Rematch starts one game", async ({
  table,
  page,
}) => {
  await table.type("start standard fen 6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1 vs 1");
  for (const squares of [["a1"], ["a1", "a8"]]) {
    await table.button("Hint").click();
    await expect.poll(() => table.marked("hinted")).toEqual(squares);
  }
  await table.click("a1a8");
  expect(await table.marked("hinted")).toEqual([]);
  await expect(table.button("Try level 2")).toBeVisible();
  await table.button("Rematch").dblclick();
  await expect(page.locator("#near-player")).toHaveAttribute("data-side", "black");
  await expect(table.notice).toBeHidden();
  expect((await table.transcript.textContent()).match(/> rematch/g)).toHaveLength(1);
});

test("a premove is marked until Escape, and a piece in hand stays there through the reply", async ({
  table,
  page,
}) => {
  const results = await holdResults(table);
  await table.type(`start standard fen ${FORCED} vs 9`, "Ra8");
  await table.drag("e1e2");
  expect(await table.marked("premove")).toEqual(["e1", "e2"]);
  await page.keyboard.press("Escape");
  expect(await table.marked("premove")).toEqual([]);
  await table.click("b2");
  await results.reached();
  await results.release();
  await expect(plies(table)).toHaveCount(2);
  await table.click("b4");
  await expect(table.moves).toContainText("2 b4");
});
