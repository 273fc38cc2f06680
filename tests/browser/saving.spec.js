import { readFileSync } from "node:fs";
import { expect, test } from "./fixtures.js";
import {
  inDatabase,
  manyGames,
  refuseToPut,
  setQuota,
  storedGames,
  storedMoves,
} from "./storage.js";

const warning = (table) => table.page.locator("#storage-warning");

async function deleteRow(table, row) {
  await row.locator("[aria-haspopup]").click();
  await table.dialog.getByRole("button", { name: "Delete", exact: true }).click();
}

test("a move is not lost to a tab that closes before it is painted", async ({
  table,
  page,
  newTab,
}) => {
  await page.evaluate(() => Object.assign(window, { requestAnimationFrame: () => 0 }));
  await table.type("start standard", "e4");
  expect(await storedGames(page)).toEqual([]);
  await page.goto("about:blank");
  await expect((await newTab()).moves).toHaveText("1 e4");
});

test("a move that IndexedDB had no time for is not lost", async ({ table, page }) => {
  await table.click("e2e4");
  await expect.poll(() => storedMoves(page)).toEqual(["e2e4"]);
  await page.evaluate(() => {
    const { get } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.get = function (key) {
      const keepBusy = () => get.call(this, key).addEventListener("success", keepBusy);
      keepBusy();
      return new Promise(() => {});
    };
  });
  await table.click("e7e5 g1f3");
  await table.reload();
  await expect(table.moves).toHaveText("1 e4 e52 Nf3");
  expect(await storedMoves(page)).toEqual(["e2e4 e7e5 g1f3"]);
});

for (const [fate, end] of [
  ["closed", (page) => page.close()],
  [
    "crashed",
    async (page) => {
      const session = await page.context().newCDPSession(page);
      session.send("Page.crash").catch(() => {});
      await page.waitForEvent("crash");
    },
  ],
]) {
  test(`a ${fate} tab's game comes back with its opponent, and its clocks paused`, async ({
    table,
    page,
    newTab,
  }) => {
    await table.type("start standard vs 3 as black clock 10+5/5+0");
    await expect(table.state).toContainText("Your move.");
    await expect.poll(async () => (await storedMoves(page))[0]).not.toBe("");
    const fen = await table.board.getAttribute("data-fen");
    await end(page);

    const next = await newTab();
    await next.expectPosition(fen);
    await expect(next.page.locator("#far-player")).toHaveText(/Malpan level 3.*5:00/s);
    await expect(next.page.locator("#near-player")).toHaveText(/You.*(10:00|9:5\d)/s);
    await expect(next.button("Resume")).toBeVisible();
    await next.click("g8f6");
    await expect(next.moves.locator(".san")).toHaveCount(3);
  });
}

test("two tabs follow each other's moves, and explain a deletion", async ({
  table,
  page,
  newTab,
}) => {
  await table.click("e2e4");
  await expect.poll(() => storedMoves(page)).toEqual(["e2e4"]);
  const other = await newTab();
  await other.click("e7e5");
  await expect(table.moves).toHaveText("1 e4 e5");
  await table.click("g1f3");
  await expect(other.moves).toHaveText("1 e4 e52 Nf3");
  expect(await storedMoves(page)).toEqual(["e2e4 e7e5 g1f3"]);

  await table.go("library");
  await other.button("New game").click();
  await other.click("d2d4 d7d5");
  await expect(table.games).toHaveText([/Resume.*Queen's Pawn/s, /Resume.*King's Knight/s]);
  await deleteRow(table, table.games.first());
  await expect(other.button("Start game")).toBeVisible();
  await expect(other.notice).toContainText("deleted in another tab");
  await table.games.locator(".open").click();
  await table.expectScreen("play");
  await table.click("b8c6");
  await expect(table.moves).toHaveText("1 e4 e52 Nf3 Nc6");
});

test("full storage warns, exports and lets play go on, and catches up when there is room", async ({
  table,
  page,
}) => {
  await setQuota(table, 1);
  await table.click("e2e4 e7e5");
  await expect(warning(table)).toContainText("Storage is full");
  await table.click("g1f3");
  expect(await table.download(table.button("Export"))).toContain("1. e4 e5 2. Nf3 *");
  expect(await storedGames(page)).toEqual([]);
  await table.reload();
  await table.click("b8c6");
  await table.reload();
  await expect(table.moves).toHaveText("1 e4 e52 Nf3 Nc6");

  await setQuota(table, undefined);
  await table.click("d2d4");
  await expect(warning(table)).toBeHidden();
  await table.reload();
  expect(await storedMoves(page)).toEqual(["e2e4 e7e5 g1f3 b8c6 d2d4"]);
});

test("a game outlasts the clearing of the site's storage", async ({ table, page, site }) => {
  await table.click("e2e4");
  await expect.poll(() => storedMoves(page)).toEqual(["e2e4"]);
  const session = await page.context().newCDPSession(page);
  const { origin } = new URL(site);
  await session.send("Storage.clearDataForOrigin", { origin, storageTypes: "all" });
  await table.click("e7e5 g1f3");
  await table.go("library");
  await expect(table.games).toHaveText([/2 moves/]);
  expect(await storedMoves(page)).toEqual(["e2e4 e7e5 g1f3"]);
});

test("on full storage an import stops, a restore counts no card, and deleting makes room", async ({
  table,
  page,
}) => {
  const sample = readFileSync(new URL("formats/backup-2.jsonl", import.meta.url), "utf8");
  const cards = sample.split("\n").filter((line) => !line.includes('"pgn"'));
  await table.import({ "three.pgn": manyGames(3) });
  // Once it has written, Chromium takes half a minute to notice a new quota.
  await page.addInitScript(refuseToPut);
  await page.evaluate(refuseToPut);
  await table.import({ "many.pgn": manyGames(600) });
  await expect(table.report).toContainText("Stopped, because storage is full. Added no games.");
  await table.import({ "cards.jsonl": cards.join("\n") });
  await expect(table.report).toContainText(
    /Stopped, because storage is full. Added no games.\s*Close/,
  );

  await deleteRow(table, table.games.filter({ hasText: "Player 1" }));
  await expect(table.dialog).toContainText("Storage is too full to use the bin.");
  await table.dialog.getByRole("button", { name: "Delete for good" }).click();
  await expect(table.notice).toContainText("Deleted “Player 1 – Black” for good.");
  expect(await storedGames(page)).toHaveLength(2);
  await table.reload();
  await expect(table.games).toHaveText([/Player 0/, /Player 2/]);
});

test("a connection that dies without a word is opened again", async ({ table, page }) => {
  await table.import({ "eight.pgn": manyGames(8) });
  await table.go("play");
  await page.evaluate(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...given) {
      IDBDatabase.prototype.transaction = transaction;
      this.close();
      return this.transaction(...given);
    };
  });
  await table.click("e2e4");
  await table.go("library");
  await expect(table.games).toHaveCount(9);
  expect(await table.download(table.button("Back up"))).toContain('"games":9');
  await expect(warning(table)).toBeHidden();
});

test("with all storage blocked, games last as long as the tab and can be exported", async ({
  table,
  page,
}) => {
  await page.addInitScript(() => {
    for (const name of ["indexedDB", "localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Blocked", "SecurityError");
        },
      });
    }
  });
  await table.open();
  await expect(warning(table)).toContainText("Storage is blocked");
  await table.click("e2e4");
  await table.button("New game").click();
  await table.click("d2d4");
  await table.import({ "one.pgn": manyGames(1) });
  await expect(table.report).toContainText("Added no games. 1 is not saved");
  await expect(table.games).toHaveCount(3);
  const pgn = await table.download(table.button("Export"));
  expect(pgn.match(/^1\. \w+/gm)).toEqual(["1. e4", "1. d4", "1. e4"]);
  expect((await table.download(table.button("Back up"))).trim().split("\n")).toHaveLength(4);
  await expect(table.notice).toContainText("this backup has only what is open in this tab");
});

test("damaged records and shelves hide no other game", async ({ table, page }) => {
  await table.click("e2e4");
  await table.import({ "three.pgn": manyGames(3) });
  await inDatabase(page, ({ games, shelves }) => {
    games.put({ id: "junk", pgn: 7 });
    shelves.openCursor().onsuccess = ({ target }) => target.result.update("[{");
    games.getAll().onsuccess = ({ target }) => {
      const played = target.result.find(({ state }) => state);
      games.put({ ...played, state: { ...played.state, moves: ["e2e5"] } });
    };
  });
  await table.reload();
  await expect(table.games).toHaveCount(5);
  await table.games.first().locator(".open").click();
  await expect(table.notice).toContainText("This game cannot be opened.");
  await table.go("library");
  await table.games.last().locator(".open").click();
  await expect(table.notice).toContainText("This game is damaged");

  const pgn = await table.download(table.button("Export all"));
  expect(pgn.match(/\[Event /g)).toHaveLength(4);
  await expect(table.notice).toContainText("1 damaged game was left out.");
  expect(await table.download(table.button("Back up"))).toContain('{"id":"junk","pgn":7}');
  await deleteRow(table, table.games.last());
  await expect(table.games).toHaveCount(4);
});

test("an import waits for another tab's, and a reload that cuts one off is told of", async ({
  table,
  page,
  newTab,
}) => {
  const other = await newTab("#/library");
  const choose = (tab) =>
    tab.page
      .locator("#files")
      .setInputFiles({ name: "a.pgn", mimeType: "text/plain", buffer: Buffer.from(manyGames(3)) });
  await table.go("library");
  // The games never arrive.
  await page.evaluate(() =>
    Object.assign(Blob.prototype, { arrayBuffer: () => new Promise(() => {}) }),
  );
  await choose(table);
  await expect(table.report).toContainText("Importing");
  await choose(other);
  await expect(other.report).toContainText("Waiting for an import in another tab");
  await table.reload();
  await expect(table.notice).toContainText("The page was reloaded during an import.");
  await expect(other.report).toContainText("Added 3 games.");
});
