// Wherever a position is shown, the same actions are in the same place under the same names.

import { readFileSync } from "node:fs";
import { ROUTES } from "../../web/app/routes.js";
import { expect, test } from "./fixtures.js";
import { openSetLink } from "./homework.js";
import { FORKS, playMoves } from "./training.js";

const ALL = ["Flip", "Analyse", "Play from here", "Set up", "Add to a set", "Share"];
/** What is listed when only these can be pressed. */
const only = (...names) => ALL.map((each) => (names.includes(each) ? each : `(${each})`));
const without = (...names) => only(...ALL.filter((each) => !names.includes(each)));

const hasBoard = (screen) =>
  /return (table|exerciseTable)\(/.test(readFileSync(`web/screens/${screen}/view.js`, "utf8"));

test("every screen with a board has the position's actions, and locks those that would help", async ({
  table,
  page,
}) => {
  const seen = new Set();
  const expectActions = async (screen, names) => {
    await table.expectScreen(screen);
    await page.locator(".table-controls .actions > :last-child[aria-haspopup]").press("Enter");
    await table.dialog.waitFor();
    const listed = await page
      .locator(".menu .of-position button")
      .evaluateAll((all) =>
        all.map((b) => (b.disabled ? `(${b.textContent.trim()})` : b.textContent.trim())),
      );
    expect(listed, screen).toEqual(names);
    const firstSquare = () => page.locator("[role=gridcell]").first().getAttribute("data-square");
    const corner = await firstSquare();
    await page.locator("#flip").press("Enter");
    await expect.poll(firstSquare, screen).not.toBe(corner);
    seen.add(screen);
  };

  await table.type("start vs hopper");
  await expectActions("play", only("Flip", "Share"));
  await table.press("Share");
  await expect(table.dialog.getByRole("textbox", { name: "FEN" })).toBeVisible();
  await expect(table.dialog.getByText("As a puzzle")).toHaveCount(0);
  await page.keyboard.press("Escape");
  await table.type("resign", "start standard", "e4", "e5");
  await expectActions("play", ALL);
  await table.type("resign");
  await table.press("Review");
  await expectActions("review", ALL);
  await table.press("Analyse");
  await expectActions("analysis", without("Analyse"));
  await table.press("Set up");
  await expectActions("setup", without("Set up"));
  await table.press("Add to a set");
  await expectActions("compose", without("Add to a set", "Share"));

  await table.go("repertoire");
  await table.click("e2e4");
  await table.press("Add");
  await expectActions("repertoire", ALL);
  await page.click("#drill");
  await expectActions("drill", only("Flip"));
  await playMoves(table, ["e2e4"]);
  await expectActions("drill", ALL);

  await table.go(`puzzles/${FORKS[0].id}`);
  await expectActions("puzzles", only("Flip", "Share"));
  await table.press("Answer");
  await expectActions("puzzles", ALL);
  await table.go("practice");
  await page.locator("#exercise-answer").or(table.button("Practise ahead")).waitFor();
  if (!(await table.board.isVisible())) await table.press("Practise ahead");
  await expectActions("practice", only("Flip"));
  await table.go("endgames/philidor");
  await expectActions("endgames", only("Flip"));
  await table.go("run/timed");
  await page.click("#run-start");
  await expectActions("run", only("Flip"));
  await openSetLink(table);
  await expectActions("solve", only("Flip"));

  // A lesson's board may lack a king, so it is no position.
  expect([...seen, "learn"].sort()).toEqual(Object.keys(ROUTES).filter(hasBoard).sort());
});
