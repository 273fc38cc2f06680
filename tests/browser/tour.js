// A walk through every screen and its states, in any language and at any size.

import { readFileSync } from "node:fs";
import { openSetLink, sign, storeSet } from "./homework.js";
import { openWorksheet, sampleExercises } from "./sample-set.js";
import { FORKS, playMoves } from "./training.js";

// Morphy against the Duke of Brunswick and Count Isouard, Paris 1858.
const OPENING =
  "e4 e5 Nf3 d6 d4 Bg4 dxe5 Bxf3 Qxf3 dxe5 Bc4 Nf6 Qb3 Qe7 Nc3 c6 Bg5 b5 Nxb5 cxb5 Bxb5";

// The users' words are Korean, so that any English on a Korean page is the page's own.
const GAMES = `[White "${"김수한무거북이와두루미".repeat(9)}"] [Black "이"] [WhiteElo "1850"]

1. e4 {${"할 말이 많은 수입니다. ".repeat(30)}[%cal Gd2d4]} e5 (1... c5 2. Nf3 (2. c3)) 2. Nf3 *

[White "박"] [Black "최"] [Date "2020.01.01"]

1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0

1. e5 *`;

function importRepertoire({ page }, pgn) {
  const file = { name: "레퍼토리", mimeType: "text/plain", buffer: Buffer.from(pgn) };
  return page.setInputFiles("#repertoire-file", file);
}

/** Presses a control by its id, in its screen's menu if it is not on show. */
async function press({ page }, id) {
  const control = page.locator(`#${id}`);
  if (!(await control.isVisible())) await page.locator(".action[aria-haspopup]").first().click();
  await control.click();
}

const close = ({ page }) => page.keyboard.press("Escape");

async function open(table, id) {
  await press(table, id);
  await table.page.locator(".dialog").waitFor();
}

/** Each stop leads on from the one before. */
export const STOPS = {
  async first(table) {
    await table.page.locator("[name=rules][value=chess960]").check();
  },
  async opponents(table) {
    await table.page.locator("[name=opponent][value=computer]").check();
    await open(table, "choose-opponent");
  },
  async rated(table) {
    await close(table);
    await table.type("start vs hopper clock 5+3", "e4");
    await table.moves.locator(".san").nth(1).waitFor();
  },
  async rating(table) {
    await table.type("resign");
    await press(table, "new");
    await table.page.click("#own-rating");
    await table.page.locator(".dialog").waitFor();
  },
  async playing(table) {
    await close(table);
    await table.type("start standard clock 90+30", ...OPENING.split(" "));
    await table.page.locator("#console [type=button]").evaluateAll(([close]) => close?.click());
    await table.click("b8");
  },
  async refusal(table) {
    await table.click("a6");
    await table.notice.waitFor();
  },
  resigning: (table) => open(table, "resign"),
  async share(table) {
    await close(table);
    await open(table, "share");
  },
  async promotion(table) {
    await close(table);
    await table.type("resign", "start standard fen 3r2k1/2P2ppp/8/8/8/6P1/5P1P/6K1 w - -");
    await table.click("c7d8");
  },
  async kingCapture(table) {
    await close(table);
    await table.type("resign", "start king-capture vs 2", "e4");
    await table.moves.locator(".san").nth(1).waitFor();
  },
  async coached(table) {
    await table.type(
      "resign",
      "start standard fen 6k1/5ppp/2n5/8/3Q4/8/r4PPP/5RK1 w - - 0 30 vs 2",
    );
    await table.click("d4b4");
    await table.notice.locator(".offer").waitFor();
  },
  async over(table) {
    await table.type("resign");
    await table.page.locator("#backup-reminder").waitFor();
  },
  async review(table) {
    await press(table, "review-game");
    await table.reviewed();
  },
  mistake: (table) => press(table, "next-error"),
  async bestLine(table) {
    await table.coach.locator(".chip").last().click();
    await table.coach.locator(".played-line").waitFor();
  },
  async retry(table) {
    await table.coach.locator(".chip").first().click();
    await table.page.locator("#exercise-answer").waitFor();
  },
  answer: (table) => press(table, "exercise-answer"),
  train: (table) => table.go("train"),
  practice: (table) => table.go("practice"),
  async learn(table) {
    await table.go("learn");
    await table.board.waitFor();
  },
  learnt: (table) => table.click("e2e7"),
  async puzzle(table) {
    await table.go(`puzzles/${FORKS[0].id}`);
    await playMoves(table, [FORKS[0].wrong]);
    await table.coach.locator(".played-line").waitFor();
  },
  solution: (table) => press(table, "exercise-answer"),
  sharedPuzzle: (table) => open(table, "share"),
  async run(table) {
    await close(table);
    await table.go("run/timed");
  },
  async running(table) {
    await table.page.click("#run-start");
    await table.board.waitFor();
  },
  async endgame(table) {
    await table.go("endgames/philidor");
    await table.board.waitFor();
  },
  async library(table) {
    await table.import({ 대국: GAMES });
    await table.games.nth(5).waitFor();
  },
  record: (table) => open(table, "tally"),
  async importing(table) {
    await close(table);
    await open(table, "import");
  },
  async keepingSafe(table) {
    await close(table);
    await open(table, "backup-more");
  },
  async selecting(table) {
    await close(table);
    await press(table, "select-games");
    await table.games.filter({ hasText: "박" }).getByRole("checkbox").check();
  },
  async bin(table) {
    await press(table, "delete-selected");
    await table.page.click("#show-bin");
    await table.page.locator("#leave-bin").waitFor();
  },
  async analysis(table) {
    await table.page.click("#leave-bin");
    await table.games.filter({ hasText: "김수한무" }).locator(".open").click();
    await table.moves.getByText("e4", { exact: true }).click();
  },
  async threat(table) {
    const tab = table.page.locator("#tab-engine");
    if (await tab.isVisible()) await tab.click();
    await table.page.click("#ask-threat");
    await table.page.locator("#threat").waitFor();
  },
  async likelyMoves(table) {
    await table.page.click("#ask-peers");
    await table.page.locator(".likely").first().waitFor();
  },
  async explorer(table) {
    await table.page.click("#tab-explorer");
    await table.page.selectOption("#explorer-source", "book::");
    await table.page.locator("#explorer-moves").waitFor();
  },
  notes: (table) => table.page.click("#tab-notes"),
  glyphs: (table) => open(table, "all-glyphs"),
  async details(table) {
    await close(table);
    await table.page.click("#tab-details");
    await open(table, "details");
  },
  async chapters(table) {
    await close(table);
    await open(table, "chapters");
  },
  async emptyBoard(table) {
    await close(table);
    await table.go("analysis");
    await table.page.locator("#ways-to-begin").waitFor({ state: "attached" });
  },
  async setup(table) {
    await table.go("setup");
    await press(table, "clear-board");
  },
  async proposal(table) {
    await table.import({ 새기보: '[White "정"] [Black "한"] 1. c4 *' });
    await table.page.locator("#who-am-i").waitFor();
    await table.page.locator("#show-filters").evaluate((button) => button.click());
  },
  names: (table) => open(table, "my-names"),
  async fetching(table) {
    await close(table);
    await open(table, "import");
    await table.page.click("#fetch-games");
    await table.dialog.locator("[name=site]").waitFor();
  },
  async report(table) {
    await close(table);
    await table.import({ 백업: readFileSync("tests/browser/formats/backup-6.jsonl") });
    await table.page.click("#show-report");
    await table.page.locator("#over-time summary").first().click();
    await table.page.click("#filter-report");
  },
  async figure(table) {
    await table.page.locator("#allowed a").first().click();
    await table.page.locator("#behind .piece-picture").first().waitFor();
  },
  async today(table) {
    await table.go("today");
    await table.page.click("#today-20");
    await table.page.click("#way-back");
    await table.page.locator("#go-game").waitFor();
  },
  async repertoire(table) {
    await table.go("repertoire");
    await table.board.waitFor();
  },
  async conflict(table) {
    await importRepertoire(table, "1. e4 {가운데를 차지합니다.} (1. d4) e5 2. Ba6 *");
    await table.page.locator("#conflict").waitFor();
  },
  async gaps(table) {
    await table.page.click("#tab-gaps");
    await table.page.locator("#coverage").waitFor();
  },
  async toFix(table) {
    await table.page.click("#tab-checks");
    await table.page.locator("#mistakes li").waitFor();
  },
  async departures(table) {
    await table.page.click("#tab-games");
    await table.page.check("[name=side][value=black]");
    await importRepertoire(table, "1. e4 c5 *");
    await table.page.locator("#departures .chip").first().waitFor();
  },
  async drill(table) {
    await table.page.click("#drill");
    await table.page.locator("#exercise-next").waitFor();
  },
  homework: openSetLink,
  async handIn(table) {
    await table.page.click("#exercise-next");
    await sign(table, "김수한무거북이와두루미".repeat(3));
  },
  async classTable(table) {
    await storeSet(table);
    // Only its fragment, so that the page keeps its language.
    const { hash } = new URL(await table.page.locator("#hand-in textarea").inputValue());
    await table.page.evaluate((link) => location.assign(link), hash);
    await table.page.locator("#class-table").waitFor();
  },
  async sets(table) {
    await table.go("sets");
    await table.page.locator("#own-sets").waitFor();
  },
  async oneSet(table) {
    await table.page.locator("#own-sets .open").first().click();
    await table.page.locator("#exercises").waitFor();
  },
  async compose(table) {
    await table.go("compose?fen=6k1/5ppp/8/8/8/8/8/RR2K3+w+-+-&moves=a1a8");
    await table.page.locator("#remarks .chip").waitFor();
  },
  async worksheet(table) {
    await close(table);
    await openWorksheet(table, { id: "onpaper1", title: "숙제", exercises: sampleExercises(3) });
  },
  settings: (table) => table.go("settings"),
  async keys(table) {
    await table.page.keyboard.press("?");
    await table.dialog.waitFor();
  },
  async unknownAddress(table) {
    await close(table);
    await table.page.evaluate(() => location.assign("#/nowhere"));
    await table.page.locator(".not-found").waitFor();
  },
};
