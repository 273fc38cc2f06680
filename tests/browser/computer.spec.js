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
  await expect(page.locator(".player .name")).toHaveText(["Malpan level 2", "You"]);
  await table.button("Undo").click();
  await table.expectPosition(START);
});

test("the reply waits a moment, however quickly it is found", async ({ table, page }) => {
  await page.clock.install();
  const results = await holdResults(table);
  await page.clock.pauseAt(Date.now() + 60_000);
  await table.type("start standard vs 1", "e4");
  await expect.poll(() => page.evaluate(() => window.held.length)).toBe(1);
  await results.release();
  await page.clock.runFor(400);
  await expect(table.state).toContainText("The computer is thinking…");
  await page.clock.runFor(600);
  await expect(plies(table)).toHaveCount(2);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("level and colour are chosen, turn the board and are remembered", async ({
    table,
    page,
  }) => {
    await page.getByLabel("Level, from 1").selectOption("Level 7");
    await page.getByLabel("Your colour").selectOption("Black");
    await expect(page.getByRole("gridcell").first()).toHaveAttribute("data-square", "h1");
    await table.button("Start game").tap();
    await expect(plies(table)).toHaveCount(1);
    await table.tap("g8f6");
    await expect(plies(table)).toHaveCount(3);
    await table.open();
    await table.button("New game").tap();
    await expect(page.getByLabel("Level, from 1")).toHaveValue("7");
    await expect(page.getByLabel("Your colour")).toHaveValue("black");
  });
});

test("a bare start is a game for two", async ({ table }) => {
  await table.type("start", "e4", "e5");
  await expect(table.state).toContainText("White to move.");
});

test("undo and a new game during a search take effect at once, and the old reply is dropped", async ({
  table,
}) => {
  const results = await holdResults(table);
  await table.type(`start standard fen ${FORCED} vs 9`, "Ra8");
  await results.reached();
  await table.button("Undo").click();
  await table.expectPosition(FORCED);
  await table.type("resign", "start standard fen 6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1 vs 9 as black");
  await results.release();
  await expect(table.moves).toHaveText("1 Ra8#");
});

test("resigning during a search ends the game there", async ({ table, page }) => {
  const results = await holdResults(table);
  await table.click("e2e4");
  await results.reached();
  await table.button("Resign").click();
  await table.button("Yes, resign").click();
  await expect(table.state).toContainText("Black wins: White resigned.");
  await results.release();
  await page.waitForTimeout(1000);
  await expect(table.moves).toHaveText("1 e4");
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
  await table.button("Dismiss").click();
  await expect(plies(table)).toHaveCount(2);
});

test("a hint shows the piece, and then the move", async ({ table }) => {
  await table.type("start standard fen 6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1 vs 1");
  await table.button("Hint").click();
  await expect(table.announced).toHaveText("Hint: move the rook on a1.");
  expect(await table.marked("hinted")).toEqual(["a1"]);
  await table.button("Hint").click();
  await expect(table.notice).toHaveText("Hint: Ra8#, the rook from a1 to a8.");
  expect(await table.marked("hinted")).toEqual(["a1", "a8"]);
  await table.click("a1a8");
  expect(await table.marked("hinted")).toEqual([]);

  await table.button("Try level 2").click();
  await expect(table.announced).toContainText("You are White, against level 2.");
  await table.expectPosition(START);
});

test("one premove is held, can be replaced, and is played after the reply", async ({ table }) => {
  const results = await holdResults(table);
  await table.type(`start standard fen ${FORCED} vs 1`, "Ra8");
  await table.drag("e1e2");
  await table.click("b2b4");
  expect(await table.marked("premove")).toEqual(["b2", "b4"]);
  await expect(plies(table)).toHaveCount(1);
  await results.release();
  await expect(table.moves).toContainText(/1 Ra8\+ Kh7\s*2 b4/);
  expect(await table.marked("premove")).toEqual([]);
});

test("a premove is called off by Escape or undo, and a typed one waits too", async ({
  table,
  page,
}) => {
  const results = await holdResults(table);
  await table.type(`start standard fen ${FORCED} vs 1`, "Ra8");
  for (const callOff of [() => page.keyboard.press("Escape"), () => table.type("undo", "Ra8")]) {
    await table.drag("e1e2");
    expect(await table.marked("premove")).toEqual(["e1", "e2"]);
    await callOff();
    expect(await table.marked("premove")).toEqual([]);
  }
  await table.type("Kd2");
  await results.release();
  await expect(table.moves).toContainText(/1 Ra8\+ Kh7\s*2 Kd2/);
});

test("a premove that the reply makes illegal is dropped", async ({ table }) => {
  const results = await holdResults(table);
  await table.type("start standard fen 3r2k1/5ppp/8/3Q4/8/8/1P6/7K b - - 0 1 vs 9");
  await table.drag("d5a8");
  expect(await table.marked("premove")).toEqual(["a8", "d5"]);
  await results.release();
  await expect(table.announced).toContainText(/takes the queen on d5.*The premove is called off\./);
  await expect(table.notice).toBeHidden();
});

test("a piece picked up while the computer thinks stays in hand", async ({ table }) => {
  const results = await holdResults(table);
  await table.type(`start standard fen ${FORCED} vs 1`, "Ra8");
  await table.click("b2");
  await results.release();
  await expect(plies(table)).toHaveCount(2);
  await table.click("b4");
  await expect(table.moves).toContainText("2 b4");
});

test("a draw is declined early on, and accepted by a side that is losing", async ({ table }) => {
  await table.type("start standard vs 1");
  await table.button("Draw").click();
  await table.button("Offer draw").click();
  await expect(table.notice).toHaveText(
    "The computer declines the draw: there is plenty of play left.",
  );
  await table.type("end", `start standard fen ${FORCED} vs 12`, "draw");
  await expect(table.announced).toHaveText("The computer accepts the draw. Draw by agreement.");
});

test("after a loss come a lower level and a rematch with the other colour", async ({
  table,
  page,
}) => {
  await table.type("start king-capture vs 5", "resign");
  await expect(table.button("Try level 4")).toBeVisible();
  await table.button("Rematch").click();
  await expect(plies(table)).toHaveCount(1);
  await expect(page.locator("#near-player")).toHaveAttribute("data-side", "black");
  await expect(table.state).toContainText("King Capture");
});
