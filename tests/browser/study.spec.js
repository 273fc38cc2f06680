// What the analysis board's edits may change, what they cost, and what they survive.

import { studyOf } from "../bench/studies.js";
import { malpan, seeded } from "../lib/support.js";
import { expect, test } from "./fixtures.js";
import { holdDatabase, refuseToPut, storedGames } from "./storage.js";

const comment = (page) => page.getByRole("textbox", { name: "Comment" });
const movetextOf = ({ pgn }) => pgn.split("\n\n")[1];

/** The page's timers stop, so that the pause after an edit never ends. */
const stopTimers = (page) => page.evaluate(() => Object.assign(window, { setTimeout: () => 1 }));

async function crash(page) {
  const session = await page.context().newCDPSession(page);
  session.send("Page.crash").catch(() => {});
  await page.waitForEvent("crash");
}

test("a result that is entered before the moves stays with them", async ({ table, page }) => {
  await table.go("analysis");
  await table.button("Details").click();
  await table.dialog.getByLabel("White").fill("Kim");
  await table.dialog.getByLabel("Result").selectOption("1-0");
  await table.dialog.getByRole("button", { name: "Save" }).click();
  await table.click("e2e4 e7e5");
  await table.reload();
  await table.click("g1f3");
  await table.import({ "pairing.pgn": '[White "Lee"]\n[Result "0-1"]\n\n0-1' });
  for (const move of ["d2d4", "d7d5"]) {
    await table.games.filter({ hasText: "Lee" }).locator(".open").click();
    await expect(comment(page)).toBeVisible();
    await table.click(move);
    await table.go("library");
  }
  await expect(table.games).toHaveText([/Lee.*0–1.*1 move/, /Kim.*1–0.*2 moves/]);
});

test("no edit changes what was played, and undo takes its copy away", async ({ table, page }) => {
  await table.type("start standard", "f3", "e5", "g4", "Qh4");
  await table.button("Analyse").click();
  await expect(comment(page)).toBeVisible();
  await page.keyboard.press("ArrowLeft");
  await table.click("a7a6");
  const played = "1. f3 e5 2. g4 Qh4# (2... a6) 0-1";
  const stored = async () => (await storedGames(page)).map(movetextOf).sort();
  for (const [move, action, copy] of [
    ["a6", "Promote", "1. f3 e5 2. g4 a6 (2... Qh4#) *"],
    ["a6", "Main line", "1. f3 e5 2. g4 a6 (2... Qh4#) *"],
    ["g4", "Delete", "1. f3 e5 *"],
  ]) {
    await table.moves.getByText(move).click();
    await table.button(action).click();
    await expect(table.notice).toContainText("into a copy");
    await expect.poll(stored).toEqual([played, copy].sort());
    await table.button("Undo").click();
    await expect.poll(stored).toEqual([played]);
  }
  await table.button("Undo").click();
  await expect.poll(stored).toEqual(["1. f3 e5 2. g4 Qh4# 0-1"]);

  const tags = '[White "Kim"]\n[Black "Lee"]\n[Termination "time forfeit"]\n\n';
  await table.import({ "game.pgn": `${tags}1. f3 e5 2. g4 a6 (2... Qh4#) 1-0` });
  await table.games.filter({ hasText: "Kim" }).locator(".open").click();
  await table.moves.getByText("Qh4#").click();
  await table.button("Promote").click();
  await table.go("library");
  await expect(table.games).toHaveText([/^Analysis0–1.*Kim – Lee/, /^Kim – Lee1–0/, /0–1/]);
  const exported = await table.download(table.button("Export all"));
  expect(exported.match(/White "Kim"|Termination/g)).toHaveLength(2);
});

test("edits outlast a crash, even one in mid-save, and a closed tab", async ({ table, newTab }) => {
  await table.import({ "study.pgn": "1. e4 e5 (1... c5) *" });
  await table.games.locator(".open").click();
  await stopTimers(table.page);
  await table.moves.getByText("c5").click();
  await table.click("g1f3");
  await holdDatabase(table.page);
  await table.page.evaluate(() => dispatchEvent(new Event("blur")));
  await table.click("d7d6");
  await table.button("Promote").click();
  await comment(table.page).pressSequentially("Sharp");
  await crash(table.page);

  const second = await newTab();
  await second.go("library");
  await second.games.locator(".open").click();
  await expect(second.moves).toHaveText("1 e4 c51…e52 Nf3 d6Sharp");
  await stopTimers(second.page);
  await comment(second.page).fill("Sharper");
  await second.page.close();

  const { page } = await newTab();
  const stored = async () => (await storedGames(page)).map(movetextOf);
  await expect.poll(stored).toEqual(["1. e4 c5 (1... e5) 2. Nf3 d6 { Sharper } *"]);
  const logs = () => Object.keys(localStorage).filter((key) => key.startsWith("malpan.edits"));
  await expect.poll(() => page.evaluate(logs)).toEqual([]);
});

test("another tab gets the waiting edits, and a clash keeps both", async ({ table, newTab }) => {
  await table.import({ "study.pgn": "1. e4 *" });
  await table.games.locator(".open").click();
  await stopTimers(table.page);
  await comment(table.page).fill("One");
  const other = await newTab();
  await other.go("library");
  await other.games.locator(".open").click();
  await expect(comment(other.page)).toHaveValue("One");

  await comment(table.page).fill("Mine");
  await comment(other.page).fill("Theirs");
  await expect(table.notice).toContainText("Both versions");
  const stored = async () => (await storedGames(other.page)).map(movetextOf).sort();
  await expect.poll(stored).toEqual(["1. e4 { Mine } *", "1. e4 { Theirs } *"]);
});

test("a game is called saved only once it is", async ({ table, page }) => {
  await table.click("e2e4");
  await table.button("Analyse").click();
  await expect(table.button("Save")).toBeVisible();
  await page.evaluate(refuseToPut);
  await table.button("Save").click();
  await expect(table.notice).toContainText(/full/);
  await expect(table.announced).not.toContainText(/Saved in|already/);
  await table.reload();
  await table.button("New").click();
  await table.button("Save").click();
  await expect(table.notice).toContainText("Saved in the library");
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
    await table.import({ "study.pgn": tree.pgn() });
    await table.games.first().locator(".open").click();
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
    expect(large.elements, edit).toBeGreaterThan(0);
    expect(large.elements, edit).toBeLessThan(300);
  }
});
