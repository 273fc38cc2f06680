// Every later release must pass these. The files in formats/ were written by the page, and never
// change: a new format gets new files.

import { readFileSync } from "node:fs";
import { expect, test } from "./fixtures.js";

const read = (name) => readFileSync(new URL(`formats/${name}`, import.meta.url), "utf8");
const BACKUP = read("backup-1.jsonl");
const BACKUP_WITH_CARDS = read("backup-2.jsonl");
const LINKS = JSON.parse(read("links-1.json"));
const linesOf = (backup) =>
  backup
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
const CARDS = linesOf(BACKUP_WITH_CARDS).flatMap(({ card }) => card ?? []);
const CHESS960 = "bbqnnrkr/p1pppppp/1p6/8/8/2N5/PPPPPPPP/BBQ1NRKR w KQkq - 0 2";

/** A page of the site's origin that runs nothing, and does not make the browser look for an icon. */
async function openBlank(page, site) {
  const body = '<link rel="icon" href="data:,">';
  await page.route(`${site}blank`, (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto(`${site}blank`);
}

/** In the page. The last record is still in the journal, and the database has it a move earlier. */
async function storeAsVersion1([records, shelves]) {
  const last = records.at(-1);
  localStorage.setItem(`malpan.unsaved.${last.writer}`, JSON.stringify({ record: last, base: "" }));
  const opening = indexedDB.open("malpan", 1);
  opening.onupgradeneeded = () => {
    const games = opening.result.createObjectStore("games", { keyPath: "id" });
    games.createIndex("unfinishedAt", "unfinishedAt");
    for (const record of records) games.put(record);
    games.put({ ...last, revision: 1, state: { ...last.state, moves: ["d1c3"] } });
    const store = opening.result.createObjectStore("shelves");
    for (const shelf of shelves) {
      store.put({ ...shelf, cells: new Uint16Array(shelf.cells) }, shelf.name);
    }
  };
  await new Promise((resolve) => opening.addEventListener("success", resolve));
  opening.result.close();
}

/** In the page. */
async function storeCardsAsVersion1(cards) {
  const opening = indexedDB.open("malpan.practice", 1);
  opening.onupgradeneeded = () => {
    const store = opening.result.createObjectStore("cards", { keyPath: "id" });
    for (const card of cards) store.put(card);
  };
  await new Promise((resolve) => opening.addEventListener("success", resolve));
  opening.result.close();
}

/** Of the four cards, one is discarded and one rests for two days. */
async function expectEveryCard(table) {
  const [rested, second, first] = CARDS;
  await table.page.clock.setFixedTime(rested.updated + 60_000);
  await table.go("train");
  await expect(table.summary).toContainText(/3 cards · 2 due.*Forks/s);
  await table.go("practice");
  for (const [card, answer] of [
    [first, "d4c2"],
    [second, "e5d4"],
  ]) {
    await table.expectPosition(card.fen);
    await expect(table.coach).toContainText("Kim – Lee");
    await table.click(answer);
    await expect(table.coach).toContainText("Right");
    await table.button("Next").click();
  }
  await expect(table.page.getByRole("main")).toContainText("The next card is due in 2 days.");
}

async function expectEveryGame(table) {
  const open = async (place) => {
    await table.go("library");
    await expect(table.games).toHaveText([
      /You – Malpan level 3.*Resume.*Chess960/,
      /You – Friend.*Resume.*King Capture/,
      /You – Malpan level 4.*1–0/,
      /Annotated.*Réti – 김민준.*1–0.*1910-03/,
    ]);
    await table.games.nth(place).locator(".open").click();
  };
  await open(0);
  await table.expectPosition(CHESS960);
  await expect(table.page.getByRole("timer")).toHaveText(["4:59", "9:57"]);
  await open(1);
  await expect(table.button("Send link")).toBeVisible();
  await open(2);
  await expect(table.moves).toHaveText("1 Ra8#");
  await open(3);
  expect(await table.movetext()).toBe("1. e4 $1 { [%cal Gg1f3] Best. } 1... c6 (1... e5) 1-0");
}

test("a library stored as version 1 opens whole", async ({ page, site, sit }) => {
  const [, ...records] = linesOf(BACKUP);
  await openBlank(page, site);
  await page.evaluate(storeAsVersion1, [records, JSON.parse(read("shelves-1.json"))]);
  const table = await sit(page);
  await table.expectPosition(CHESS960);
  await expectEveryGame(table);
  await table.import({ "again.pgn": records[1].pgn });
  await expect(table.report).toContainText("1 was already in My games.");
});

test("so does a backup of version 1", async ({ table }) => {
  await table.import({ "backup.jsonl": BACKUP });
  await expectEveryGame(table);
});

test("so do cards stored as version 1", async ({ page, site, sit }) => {
  await openBlank(page, site);
  await page.evaluate(storeCardsAsVersion1, CARDS);
  await expectEveryCard(await sit(page));
});

test("so does a backup of version 2, with its reviews and cards", async ({ table }) => {
  await table.import({ "backup.jsonl": BACKUP_WITH_CARDS });
  const pgn = (await table.download(table.button("Export all"))).replaceAll("\n", " ");
  expect(pgn).toMatch(/Qb4 \$4 .*Nxb4 wins it/);
  expect(pgn).toMatch(/Qh5 \$6 .*Nf6 allows mate in 1.*Qh4 misses mate in 1.*Nf3 allows Nxc2\+/);
  await expectEveryCard(table);
});

test("so does a backup of version 3, with its order and its bin", async ({ table }) => {
  const backup = read("backup-3.jsonl");
  await table.page.clock.setFixedTime(linesOf(backup)[0].made);
  await table.import({ "backup.jsonl": backup });
  await expect(table.games).toHaveText([/Resume/, /First/, /Second/, /Kim – Lee/, /level 9/]);
  await table.page.getByRole("link", { name: "Bin (1)" }).click();
  await expect(table.games).toHaveText([/Binned/]);
});

test("so does a backup of version 4, with its opponents and the rating", async ({
  table,
  page,
}) => {
  await table.import({ "backup.jsonl": read("backup-4.jsonl") });
  await expect(table.games).toHaveText([/You – Malpan 1730.*Resume/, /You – Hopper.*Lost/]);
  await table.games.first().locator(".open").click();
  await table.expectPosition("bbq2rkr/pppppppp/5n2/8/4P3/8/PPPP1PPP/BBQNNRKR w KQkq - 1 2");
  await table.press("New game");
  await expect(page.locator("#own-rating")).toContainText("Your rating: 763 ±");
  await expect(page.locator("#choose-opponent")).toContainText("Malpan 1730");
});

test("so does a backup of version 5, with its training and a puzzle's card", async ({
  table,
  page,
}) => {
  const backup = read("backup-5.jsonl");
  await page.clock.setFixedTime(linesOf(backup)[0].made + 3_600_000);
  await table.import({ "backup.jsonl": backup });
  await table.go("train");
  await expect(page.locator("#train-puzzles")).toContainText(
    /Your rating: 1063\?.*Streak: best 1/s,
  );
  for (const list of ["All stages", "All endgames"]) await page.getByText(list).click();
  await expect(page.getByRole("link", { name: "En passant, done, 3 stars" })).toBeVisible();
  await expect(page.getByRole("link", { name: "Queen, done, 3 stars" })).toBeVisible();
  await table.go("practice");
  await expect(table.coach).toContainText("Find a better move");
  await table.click("d4d7");
  await table.button("Its game").click();
  await table.expectScreen("review");
  await table.go("practice");
  await expect(table.coach).toContainText("Find the best move");
});

test("so does a backup of version 6, with its names, account, collections and day's training", async ({
  table,
  page,
}) => {
  const backup = read("backup-6.jsonl");
  await page.clock.setFixedTime(linesOf(backup)[0].made + 60_000);
  await table.import({ "backup.jsonl": backup });
  await expect(page.locator("#own-games")).toContainText(/22 of 22 reviewed.*Fetch new/s);
  await expect(page.locator("#filter-collection")).toContainText(/대회 \(22\).*명국 \(1\)/s);
  await page.click("#show-report");
  await expect(page.locator("#basis")).toContainText("22 games: 0 won, 2 drawn, 20 lost");
  await table.go("today");
  await expect(page.locator("#plan")).toContainText(/About 10 minutes.*0 of 1 right/s);
  await expect(page.locator("#calendar")).toContainText("You trained on 1 day.");
});

test("so does a backup of version 7, with its repertoires, their notes and their schedule", async ({
  table,
  page,
}) => {
  const backup = read("backup-7.jsonl");
  await page.clock.setFixedTime(linesOf(backup)[0].made + 60_000);
  await table.import({ "backup.jsonl": backup });
  await table.go("repertoire?side=white");
  await expect(page.locator("#drill")).toHaveText("Drill 1 due");
  await expect(table.tab("To fix (2)")).toBeVisible();
  await page.locator(".actions [aria-haspopup]").click();
  expect((await table.download(table.button("Export PGN"))).replaceAll("\n", " ")).toContain(
    "{ 백으로 } 1. e4 $1 { [%cal Gg1f3] Best by test. } 1... e5 (1... d5 2. Ba6) 2. Nf3 ({ Or } 2. Bc4) *",
  );
  await table.tab("Gaps").click();
  await expect(page.locator("#opposition")).toHaveValue("1900");
  await table.go("repertoire?side=black&moves=d2d4");
  await expect(page.locator("#choices")).toContainText("1…Nf6");
  await table.go("today");
  await expect(page.locator("#plan")).toContainText("1 move of your openings");
});

test("and so do links of version 1", async ({ table, site }) => {
  await table.follow(site + LINKS.position);
  await table.expectPosition("rnbqkbnr/pp1ppppp/2p5/8/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2");
  await table.follow(site + LINKS.game);
  await expect(table.moves).toContainText("Best.");
  await table.follow(site + LINKS.play);
  await expect(table.state).toContainText(/Your move.*King Capture/s);
  await expect(table.moves).toHaveText("1 e4");
});

test("so does a backup of version 8, with a set, the work on it and its class", async ({
  table,
  page,
}) => {
  await table.import({ "backup.jsonl": read("backup-8.jsonl") });
  await table.go("sets/5cejp9a6");
  await expect(page.locator("#exercises .words")).toHaveText([
    /한 수 메이트!.*1\.Ra8#Also accepted: 1\.Rb8#/s,
    /1\.Ne7\+ Kf8 2\.Nxc8/,
    /Hold the draw/,
  ]);
  await table.go("solve/5cejp9a6");
  await table.expectPosition("2q2k2/4Nppp/8/8/8/7P/5PP1/1K3R1R w F - 2 2");
  await table.go("class/5cejp9a6");
  await expect(page.locator("#class-table tbody")).toContainText(/Pupil A.*✓2/s);
});

test("and so do a set's file, and the links to a set, a puzzle and a result", async ({
  table,
  page,
  site,
}) => {
  const links = JSON.parse(read("set-links-1.json"));
  await table.go("sets");
  await page.setInputFiles("#set-file", new URL("formats/set-1.pgn", import.meta.url).pathname);
  await table.button("Keep as my set").click();
  await expect(page.locator("#exercises li")).toHaveCount(3);
  await table.follow(site + links.result);
  await expect(page.locator("#class-exercises tbody td").nth(1)).toHaveText("1.Ra7 1 pupil");
  for (const link of [links.puzzle, links.set]) {
    await table.go("sets");
    await table.follow(site + link);
    await expect(page.locator("main")).toContainText("한 수 메이트!");
    await table.click("b1b8");
    await expect(page.locator("[data-stage=solved]")).toBeVisible();
  }
});
