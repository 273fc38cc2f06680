// What the analysis board's edits cost, and what they survive.

import { studyOf } from "../bench/studies.js";
import { malpan, seeded } from "../lib/support.js";
import { expect, test } from "./fixtures.js";
import { holdDatabase, refuseToPut, storedGames } from "./storage.js";

const comment = (page) => page.getByRole("textbox", { name: "Comment" });
const stored = async (page) =>
  (await storedGames(page)).map(({ pgn }) => pgn.split("\n\n")[1]).sort();

/** The page's timers stop, so that the pause after an edit never ends. */
const stopTimers = (page) => page.evaluate(() => Object.assign(window, { setTimeout: () => 1 }));

async function crash(page) {
  const session = await page.context().newCDPSession(page);
  session.send("Page.crash").catch(() => {});
  await page.waitForEvent("crash");
}

/** Opens the game with its notes on show, and gives its address. */
async function openSaved(table, pgn) {
  await table.analyse(pgn);
  await table.press("Save");
  await expect(table.notice).toContainText("Saved");
  await table.tab("Notes").click();
  return new URL(table.page.url()).hash;
}

test("edits outlast a crash, even one in mid-save, and a closed tab", async ({ table, newTab }) => {
  const address = await openSaved(table, "1. e4 e5 (1... c5) *");
  await stopTimers(table.page);
  await table.moves.getByText("c5").click();
  await table.click("g1f3");
  await holdDatabase(table.page);
  await table.page.evaluate(() => dispatchEvent(new Event("blur")));
  await table.click("d7d6");
  await table.tab("Moves").click();
  await table.button("Promote").click();
  await table.tab("Notes").click();
  await comment(table.page).pressSequentially("Sharp");
  await crash(table.page);

  const second = await newTab(address);
  await expect(second.moves).toHaveText("1 e4 c51…e52 Nf3 d6Sharp");
  await stopTimers(second.page);
  await second.tab("Notes").click();
  await comment(second.page).fill("Sharper");
  await second.page.close();

  const { page } = await newTab();
  await expect.poll(() => stored(page)).toEqual(["1. e4 c5 (1... e5) 2. Nf3 d6 { Sharper } *"]);
  const logs = () => Object.keys(localStorage).filter((key) => key.startsWith("malpan.edits"));
  await expect.poll(() => page.evaluate(logs)).toEqual([]);
});

test("another tab gets the waiting edits, and a clash keeps both", async ({ table, newTab }) => {
  const address = await openSaved(table, "1. e4 *");
  await stopTimers(table.page);
  await comment(table.page).fill("One");
  const other = await newTab(address);
  await other.tab("Notes").click();
  await expect(comment(other.page)).toHaveValue("One");

  await comment(table.page).fill("Mine");
  await comment(other.page).fill("Theirs");
  await expect(table.notice).toContainText("Both versions");
  await expect.poll(() => stored(other.page)).toEqual(["1. e4 { Mine } *", "1. e4 { Theirs } *"]);
  await table.reload();
  await expect(comment(table.page)).toHaveValue("Mine");
});

test("a save that storage refuses says so, and the banner exports the waiting edits", async ({
  table,
  page,
}) => {
  await table.analyse("1. e4 *");
  await page.evaluate(refuseToPut);
  await table.press("Save");
  await expect(table.notice).toContainText(/full/);
  await stopTimers(page);
  await table.click("e7e5");
  expect(await table.download(table.button("Export"))).toContain("1. e4 e5 *");
});

test("Play's game is copied until it ends, and its notes then outlast a take-back", async ({
  table,
  page,
}) => {
  await table.type("start standard", "f3", "e5", "g4");
  await table.press("Analyse");
  await table.expectScreen("analysis");
  await table.click("a7a6");
  await table.go("play");
  await expect(table.moves).toHaveText("1 f3 e52 g4");
  await table.type("Qh4");
  await table.press("Analyse");
  await table.tab("Notes").click();
  await comment(page).fill("Oops.");
  await table.go("play");
  await expect(table.state).toContainText("checkmate");
  await table.type("undo", "Nc6");
  await expect
    .poll(() => stored(page))
    .toEqual(["1. f3 e5 2. g4 Nc6 *", "1. f3 e5 2. g4 Qh4# { Oops. } 0-1", "1. f3 e5 2. g4 a6 *"]);
});

/** In the page: counts the calls out of the engine, the elements made and the bytes stored. */
function countWork() {
  const work = { calls: 0, elements: 0, bytes: 0 };
  const count = (owner, name, kind, amount) => {
    const original = owner[name];
    owner[name] = function (...given) {
      work[kind] += amount(...given);
      return original.apply(this, given);
    };
  };
  count(Document.prototype, "createElement", "elements", () => 1);
  count(Storage.prototype, "setItem", "bytes", (_, text) => text.length);
  count(IDBObjectStore.prototype, "put", "bytes", (value) => JSON.stringify(value).length);
  // The engine builds each value that it returns through these.
  for (const name of ["instantiate", "instantiateStreaming"]) {
    const original = WebAssembly[name];
    WebAssembly[name] = (source, imports) => {
      for (const module of new Set(Object.values(imports))) {
        for (const [key, value] of Object.entries(module)) {
          if (typeof value === "function") count(module, key, "calls", () => 1);
        }
      }
      return original(source, imports);
    };
  }
  window.takeWork = () => {
    const taken = { ...work };
    Object.assign(work, { calls: 0, elements: 0, bytes: 0 });
    return taken;
  };
}

test("a letter and a move are the same work at ten times the size", async ({ page, sit }) => {
  await page.addInitScript(countWork);
  const table = await sit(page);
  await table.go("analysis");
  await page.click("#engine-toggle");
  const works = [];
  for (const size of [500, 5000]) {
    const tree = malpan.createTree({ pgn: studyOf(malpan, size, seeded(1)) });
    const [move] = tree.position(tree.summary().end).legalMoves;
    await openSaved(table, tree.pgn());
    await expect(table.moves.locator("[data-node]")).toHaveCount(size);
    await stopTimers(page);
    await page.evaluate(() => window.takeWork());
    await comment(page).press("a");
    const letter = await page.evaluate(() => window.takeWork());
    await table.click(move);
    await expect(table.moves.locator("[data-node]")).toHaveCount(size + 1);
    works.push({ letter, move: await page.evaluate(() => window.takeWork()) });
    await table.reload();
    await expect(table.moves.locator("[data-node]")).toHaveCount(size + 1);
  }
  for (const edit of ["letter", "move"]) {
    const [small, large] = works.map((work) => work[edit]);
    for (const kind of ["calls", "bytes"]) {
      expect(small[kind], `${edit} ${kind}`).toBeGreaterThan(0);
      expect(large[kind], `${edit} ${kind}`).toBeLessThan(1.5 * small[kind]);
    }
    // One section of the list, which has at most a hundred moves.
    expect(large.elements, edit).toBeLessThan(300);
  }
  expect(works[1].move.elements).toBeGreaterThan(0);
});
