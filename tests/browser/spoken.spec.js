// The page by keyboard alone, as a screen reader tells it.

import { sample } from "../sample.js";
import { expect, PHONE, test } from "./fixtures.js";

const focused = (page) => page.locator(":focus");

async function expectAnswers(table, answers) {
  for (const [key, answer] of answers) {
    await table.page.keyboard.press(key);
    await expect(table.announced, key).toHaveText(answer);
  }
}

/** Presses Tab until the control with this name has the focus, and then Enter. */
async function tabTo({ page }, name, role = "button") {
  const target = page.getByRole(role, { name, exact: typeof name === "string" }).first();
  await expect(target).toBeVisible();
  for (let stops = 0; !(await target.evaluate((each) => each.matches(":focus"))); stops++) {
    expect(stops, `Tab never reaches ${name}`).toBeLessThan(80);
    await page.keyboard.press("Tab");
  }
  await page.keyboard.press("Enter");
}

/** Goes to each square by its file's and its rank's key, and presses Enter. */
async function choose({ page }, squares) {
  for (const [file, rank] of squares.match(/[a-h][1-8]/g)) {
    await page.keyboard.press(`Shift+Digit${" abcdefgh".indexOf(file)}`);
    await page.keyboard.press(`Digit${rank}`);
    await page.keyboard.press("Enter");
  }
}

test("the first stop of Tab leads to the board", async ({ table, page }) => {
  await table.reload();
  await page.keyboard.press("Tab");
  await expect(focused(page)).toHaveAccessibleName("Skip to the screen");
  await page.keyboard.press("Enter");
  await expect(focused(page)).toHaveAccessibleName("e2, White pawn");
  await expect(page.getByRole("grid")).toHaveAccessibleDescription(
    /Question mark lists all the keys/,
  );
});

test("a typed `board` is read out as a list of pieces", async ({ table }) => {
  await table.type("start standard fen k7/8/8/8/8/8/8/KR6 w - -", "board");
  await expect(table.announced).toHaveText("White: king a1; rook b1. Black: king a8.");
});

test("keys read out the square, its moves, the last move, the clocks and the pieces", async ({
  table,
  page,
}) => {
  await table.type("start standard fen r3k3/pp6/8/8/3q4/5N2/7P/R3K2R b - - clock 61+0/1.5+0");
  await page.keyboard.press("Escape");
  await expectAnswers(table, [["l", "No moves yet."]]);
  await table.type("Qe5", "pause");
  await page.keyboard.press("Escape");
  await page.keyboard.press("n");
  await expectAnswers(table, [
    ["o", "f3, White knight"],
    ["m", "White knight on f3 can go to e5 (takes the queen)."],
    ["l", /^Black.*queen.*d4.*e5/],
    [
      "t",
      /^White has 1 hour (1 minute|59 seconds) left\. Black has 1 minute (30|29) seconds left\.$/,
    ],
    ["w", "White: king e1; rook a1, h1; knight f3; pawn h2."],
    ["Shift+W", "Black: king e8; queen e5; rook a8; pawn a7, b7."],
    ["s", /paused/i],
    ["b", "There is no bishop on the board."],
    ["n", "There is no other knight."],
  ]);
  await expect(page.locator(".piece-list")).toHaveText(
    "White: king e1; rook a1, h1; knight f3; pawn h2. Black: king e8; queen e5; rook a8; pawn a7, b7.",
  );
});

test("keys go to a rank, a file or the next piece of a kind, on a turned board too", async ({
  table,
  page,
}) => {
  await table.type("start standard");
  await table.button("Flip").click();
  await tabTo(table, "Skip to the screen");
  for (const [key, name] of [
    ["Digit7", "e7, Black pawn"],
    ["Shift+Digit2", "b7, Black pawn"],
    ["Digit4", "b4, empty"],
    ["r", "a1, White rook"],
    ["r", "h1, White rook"],
    ["r", "a8, Black rook"],
    ["Shift+R", "h1, White rook"],
    ["k", "e1, White king"],
  ]) {
    await page.keyboard.press(key);
    await expect(focused(page), key).toHaveAccessibleName(name);
  }
  await expectAnswers(table, [
    ["m", "White king on e1 cannot move now."],
    ["t", "No clock."],
  ]);
});

test("the keys work with a Korean keyboard, and answer in Korean", async ({ page, sit }) => {
  const table = await sit(page, "?lang=ko");
  await table.type("start standard clock 3+2");
  await page.keyboard.press("Escape");
  const press = (key, code) => focused(page).dispatchEvent("keydown", { key, code, bubbles: true });
  await press("ㅅ", "KeyT");
  await expect(table.announced).toHaveText(
    /^백의 남은 시간은 (3분|2분 5\d초)입니다\. 흑의 남은 시간은 3분입니다\.$/,
  );
  await press("ㅂ", "KeyQ");
  await expect(focused(page)).toHaveAccessibleName("d1, 백 퀸");
});

test("a clock that runs low is announced", async ({ page, sit }) => {
  await page.clock.install();
  const table = await sit(page);
  await table.type("start standard clock 0.6+0", "e4", "e5");
  await page.clock.runFor(7000);
  await expect(table.announced).toContainText("White has 30 seconds left.");
  await page.clock.runFor(20_000);
  await expect(table.announced).toContainText("White has 10 seconds left.");
});

test("? opens the sheet of keys, but is typed in the command box", async ({ table, page }) => {
  await table.command.press("?");
  await expect(table.command).toHaveValue("?");
  await page.keyboard.press("Escape");
  await page.keyboard.press("?");
  const sheet = page.getByRole("dialog", { name: "Keys" });
  for (const row of [
    "L The last move",
    "T The clocks",
    "W Where White's pieces are",
    "? This sheet",
  ]) {
    await expect(sheet.getByRole("row", { name: row, exact: true })).toBeVisible();
  }
  await page.keyboard.press("Escape");
  await expect(focused(page)).toHaveAccessibleName("e2, White pawn");
});

for (const [device, options] of sample(Object.entries({ desktop: {}, phone: PHONE }))) {
  test.describe(device, () => {
    test.use(options);

    test("every screen is used with no pointer, and the focus is never lost", async ({
      table,
      page,
    }) => {
      test.slow();
      const heard = async (words) => {
        await expect(table.announced).toContainText(words);
        await expect(focused(page)).toBeAttached();
      };
      const go = async (screen) => {
        await tabTo(table, screen, "link");
        await expect(page).toHaveTitle(`${screen} · Malpan`);
        await expect(focused(page)).toBeAttached();
      };

      await tabTo(table, "Skip to the screen");
      await choose(table, "f2f3 e7e5");
      await page.keyboard.press("i");
      await page.keyboard.type("g4\nQh4\n");
      await heard(/Black wins/);
      await page.keyboard.press("Escape");

      await tabTo(table, "Review");
      await expect(table.announced).toContainText("The review is ready", { timeout: 25_000 });
      await tabTo(table, "Next mistake");
      await tabTo(table, "Next mistake");
      await heard(/2\.g4\?\? · Blunder\. \S+\. g4 allows mate in 1: Qh4#/);
      await tabTo(table, "Retry");
      await heard("Find a better move for White");
      await expect(focused(page)).toHaveRole("gridcell");
      await tabTo(table, "Answer");
      await heard("was best");

      await go("My games");
      await tabTo(table, /^White – Black/, "link");
      await heard(/Black wins|White to move/);
      await tabTo(table, "First position");
      await tabTo(table, "Skip to the screen");
      await choose(table, "d2d4");
      await heard(/White.*pawn.*d4/);

      await tabTo(table, "More");
      await tabTo(table, "Set up");
      await table.expectScreen("setup");
      await tabTo(table, "Black queen");
      await tabTo(table, "Skip to the screen");
      await choose(table, "a4");
      await heard("a4, Black queen");

      await go("Train");
      await heard("Train.");
      await tabTo(table, "Start the lessons", "link");
      await heard(
        "This is a rook. Move it to the star. White: rook e2. Black: no pieces. Stars: e7.",
      );
      await tabTo(table, "Skip to the screen");
      await choose(table, "e2e7");
      await heard("Well done");
      await go("Play");
      await heard("Black wins");
    });
  });
}

test("a promotion is chosen by its key's cap while the keyboard writes Korean", async ({
  table,
}) => {
  await table.type("start standard fen 7k/1P6/8/8/8/8/8/K7 w - - 0 1");
  await table.click("b7b8");
  const focused = table.promotion.locator(":focus");
  await focused.dispatchEvent("keydown", { key: "Shift", code: "ShiftLeft" });
  await focused.dispatchEvent("keydown", { key: "ㄱ", code: "KeyR" });
  await table.expectPosition("1R5k/8/8/8/8/8/8/K7 b - - 0 1");
});

test("the cursor starts on the king's pawn of the side at the bottom", async ({ table, page }) => {
  const cursor = page.locator('[role="gridcell"][tabindex="0"]');
  await expect(cursor).toHaveAttribute("data-square", "e2");
  await table.type("start standard vs pip as black");
  await expect(cursor).toHaveAttribute("data-square", "e7");
});
