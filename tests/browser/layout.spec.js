import axe from "axe-core";
import { sample } from "../sample.js";
import { expect, PHONE, test } from "./fixtures.js";

const LONG_WINDED = `[White "${"Wolfeschlegelsteinhausen".repeat(9)}"]

1. e4 {${"Much could be said. ".repeat(40)}} e5 (1... c5 2. Nf3 (2. c3)) 2. Nf3 *
`;

/** Calls `check` at each state of Practice and Review. */
async function visitCoach(table, check) {
  await table.go("practice");
  await check();
  await table.import({ "mate.pgn": '[White "Kim"] 1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0' });
  await table.button("Review: Kim – Black").click();
  await table.reviewed();
  await check();
  await table.button("3…Nf6??").click();
  await table.button("Show best").click();
  await expect(table.coach.getByRole("heading")).toBeInViewport({ ratio: 1 });
  await expect(table.button("Show best")).toBeInViewport({ ratio: 1 });
  await check();
  await table.button("Retry").click();
  await table.button("Answer").click();
  await check();
}

/** Calls `check` at How to play, the sheet of keys and the board's colours. */
async function visitHelp(table, check) {
  await table.go("learn");
  await check();
  await table.click("d3d6");
  await expect(table.coach.getByText("Well done")).toBeInViewport();
  await check();
  for (const name of ["Keys", "Board colours"]) {
    await table.chooseInMenu(name);
    await check();
    await table.page.keyboard.press("Escape");
  }
}

async function expectAllOnScreen(page) {
  const overflow = await page.evaluate(() => {
    const outside = [...document.querySelectorAll("[data-fen], button, input, select")].filter(
      (element) => {
        const { top, left, right, bottom, width } = element.getBoundingClientRect();
        return (
          width > 0 &&
          // The list of lessons scrolls in its own box.
          !element.matches("[data-view=learn] #summary *") &&
          (top < 0 || left < 0 || right > innerWidth + 0.5 || bottom > innerHeight + 0.5)
        );
      },
    );
    const { scrollWidth, scrollHeight } = document.documentElement;
    return {
      outside: outside.map((element) => element.outerHTML.slice(0, 80)),
      scrolls: scrollWidth > innerWidth || scrollHeight > innerHeight,
    };
  });
  expect(overflow).toEqual({ outside: [], scrolls: false });
}

for (const [width, height, leastBoard] of sample([
  [360, 640, 360],
  [412, 915, 412],
  [740, 360, 330],
  [820, 1180, 720],
  [1024, 768, 660],
  [1280, 720, 670],
  [1440, 900, 840],
])) {
  test(`at ${width}x${height} the board is large, nothing scrolls and the board stays put`, async ({
    table,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await expectAllOnScreen(page);
    const squeezed = await page
      .locator(".opponent-row, .opponents, #screens, h1")
      .evaluateAll((rows) => rows.filter((row) => row.scrollWidth > row.clientWidth).length);
    expect(squeezed).toBe(0);
    const box = await table.board.boundingBox();
    expect(box.width).toBeGreaterThanOrEqual(leastBoard);
    expect(box.height).toBeCloseTo(box.width);

    await table.click("f2f3 e7e5 g2g4 d8d5");
    await expect(table.notice).toBeVisible();
    await expectAllOnScreen(page);
    await table.click("d8h4");
    await expect(table.state).toBeInViewport({ ratio: 1 });
    await table.type("start standard vs 12");
    if (await table.button("Type moves").isVisible()) await table.button("Type moves").click();
    await expect(table.button("Hint")).toBeVisible();
    await expectAllOnScreen(page);
    await table.type("resign", "pgn");
    await expectAllOnScreen(page);
    expect(await table.board.boundingBox()).toEqual(box);
  });
}

for (const [width, height] of sample([
  [360, 640],
  [820, 1180],
  [1024, 600],
])) {
  test(`at ${width}x${height} the latest move and the buttons outlast a long notice`, async ({
    table,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    const closeConsole = async () => width < 700 && (await table.button("Type moves").click());
    await table.type("start standard fen 4k3/pppppppp/8/8/8/8/PPPPPPPP/4K3 w KQkq e6");
    await closeConsole();
    await expect(table.notice).toContainText("was dropped");
    await expectAllOnScreen(page);

    await table.type(...[..."abcdefgh"].flatMap((file) => [`${file}3`, `${file}6`]));
    await closeConsole();
    await table.click("e1e8");
    await expect(table.notice).toBeVisible();
    await expect(table.moves.locator("[aria-current]")).toBeInViewport({ ratio: 0.9 });
  });
}

for (const [width, height, leastBoard = 320] of sample([
  [360, 640],
  // A laptop and a desktop, zoomed to 200%.
  [640, 360, 310],
  [720, 450],
  [740, 360],
  [768, 1024],
  [820, 1180],
  [1024, 600],
  [1024, 768],
  [1280, 720],
  [1440, 900],
])) {
  test(`at ${width}x${height} every screen fits`, async ({ table, page }) => {
    await page.setViewportSize({ width, height });
    await page.getByRole("radio", { name: /Chess960/ }).check();
    await page.getByRole("radio", { name: "Computer" }).check();
    await page.locator("#time").selectOption("90+30");
    await expectAllOnScreen(page);
    await table.button("Start game").click();
    await expectAllOnScreen(page);
    await table.import({ "long.pgn": LONG_WINDED });
    await expectAllOnScreen(page);
    await table.games.filter({ hasText: "Wolfe" }).locator(".open").click();
    await expect(table.moves.locator("[aria-current]")).toBeInViewport({ ratio: 0.9 });
    await table.button("Arrows").click();
    await expectAllOnScreen(page);
    await table.go("editor");
    await table.button("Clear").click();
    await expectAllOnScreen(page);
    expect((await table.board.boundingBox()).width).toBeGreaterThanOrEqual(leastBoard);
    const check = async () => {
      await expectAllOnScreen(page);
      expect((await table.board.boundingBox()).width).toBeGreaterThanOrEqual(leastBoard);
    };
    await visitCoach(table, check);
    await visitHelp(table, check);
  });
}

for (const [where, colorScheme, viewport] of sample([
  ["in the light theme", "light"],
  ["in the dark theme", "dark"],
  ["on a phone", "light", PHONE.viewport],
])) {
  test(`axe finds nothing ${where}`, async ({ table, page }) => {
    await page.emulateMedia({ colorScheme });
    if (viewport) await page.setViewportSize(viewport);
    const type = async (...lines) => {
      await table.type(...lines);
      if (viewport) await table.button("Type moves").click();
    };
    test.slow();
    await page.evaluate(axe.source);
    const expectClean = async () => {
      const { violations } = await page.evaluate(() => window.axe.run({ preload: false }));
      expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html)}`)).toEqual(
        [],
      );
    };
    await page.getByRole("radio", { name: /Chess960/ }).check();
    await expectClean();
    await type("start standard fen r6k/1P6/8/8/8/8/8/K7 w - -", "Ka2");
    await table.click("b7a8");
    await expectClean();
    await table.button("queen").click();
    await table.button("Resign").click();
    await expectClean();
    await table.button("Black resigns").click();
    await expectClean();
    await type("start vs 3");
    await expectClean();
    await type("resign");
    await expectClean();
    await type("start standard clock 0.1+0", "e4");
    await table.button("Share").click();
    await expectClean();
    await page.keyboard.press("Escape");
    await table.import({ "long.pgn": `${LONG_WINDED}\n1. e5 *` });
    await expectClean();
    for (const name of ["Record", "Import", "Keep your games safe"]) {
      await table.button(name).click();
      await expectClean();
      await page.keyboard.press("Escape");
    }
    await table.button("Select").click();
    await page.getByRole("checkbox").first().check();
    await expectClean();
    await table.button("Delete").click();
    await table.button("Bin (1)").click();
    await expectClean();
    await table.button("All games").click();
    await table.games.filter({ hasText: "Wolfe" }).locator(".open").click();
    await expectClean();
    await table.button("Details").click();
    await expectClean();
    await page.keyboard.press("Escape");
    await table.go("editor");
    await expectClean();
    await visitCoach(table, expectClean);
    await visitHelp(table, expectClean);
  });
}
