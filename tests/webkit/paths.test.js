// The main paths in Safari's engine.

import assert from "node:assert/strict";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, afterEach, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { startHost } from "../browser/host.js";
import { readPictures, savePictures } from "../browser/pixels.js";
import { tryFiftyBoards } from "../fifty-boards.js";
import { startWebKit, until } from "./driver.js";
import { KEYS, Page } from "./page.js";

const BACK_RANK = "r5k1/5ppp/8/8/8/8/5PPP/3R2K1 w - -";
const SCHOLAR =
  '[White "Réti"]\n[Black "Sämisch"]\n\n1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7# 1-0\n';
const PHONE = { width: 320, height: 568 };

let webkit;
let page;
let folder;
const problems = [];

/** In the page, before its scripts. WebDriver tells of no errors, so the page tells its host. */
function reportProblems() {
  for (const type of ["error", "unhandledrejection", "securitypolicyviolation"]) {
    addEventListener(type, ({ message, reason, violatedDirective }) =>
      fetch(`problem/${encodeURIComponent(message ?? reason ?? violatedDirective)}`),
    );
  }
}

/** A site of its own, and so an empty library. The window cannot be a phone's size, but a frame can. */
async function startSite(t) {
  const host = await startHost();
  t.after(host.stop);
  const { read } = host;
  const frame = `<iframe src="./" width="${PHONE.width}" height="${PHONE.height}" frameborder="0">`;
  host.read = async (name) => {
    if (name.startsWith("problem/")) problems.push(name);
    if (name === "problems.js") return `(${reportProblems})()`;
    if (name === "phone.html") return `<!doctype html><body style="margin: 0">${frame}</iframe>`;
    // It would answer for the pages above.
    if (name === "sw.js") return null;
    if (name !== "index.html") return read(name);
    return String(await read(name)).replace("<script", '<script src="problems.js"></script>$&');
  };
  return host.url;
}

before(async () => {
  [webkit, folder] = await Promise.all([startWebKit(), mkdtemp(join(tmpdir(), "malpan-"))]);
  page = new Page(webkit.send);
  await page.send("POST", "/window/rect", { width: 1200, height: 760 });
});
afterEach(() => assert.deepEqual(problems.splice(0), []));
after(() => Promise.all([webkit.stop(), rm(folder, { recursive: true })]));

async function importFile(name, content) {
  await writeFile(join(folder, name), content);
  await page.type("#files", join(folder, name));
  await page.read("#import-close", /Close/);
}

/** A game against the computer that its mate ends, with a reload on the way, a review and its picture. */
async function playReloadAndReview(url) {
  await page.open(url);
  await page.type("#command:enabled", `start standard fen ${BACK_RANK} vs 12${KEYS.enter}`);
  await page.fen(/^r5k1/);
  await page.drag("d1", "c1");
  const fen = await page.fen(/ w .* 2$/);

  await page.reload();
  await page.element("#command:enabled");
  assert.equal(await page.fen(), fen);
  assert.equal(await page.run(() => document.querySelectorAll("[data-piece]").length), 10);

  await page.click("#undo");
  await page.fen(/ 1$/);
  await page.clickSquares("d1d7");
  await page.fen(/ w .* 2$/);
  await page.drag("d7", "d1");
  await page.read("#state", /0–1[\s\S]*checkmate/i);

  await page.click("#review-game");
  await page.element("#summary table");
  await page.click("#next-error");
  await page.read("#coach", /Rd7/);

  await page.click(".actions [aria-haspopup]");
  await page.click("#share");
  await page.click("#share-picture");
  await page.element(".share-picture svg");
  await page.run(savePictures);
  const saved = await until(() => page.run(() => window.saved), "the pictures");
  const { svg, topRank } = await readPictures(saved);
  assert.equal(topRank, "b.....b.");
  assert.match(svg, /^<\?xml.*\n<svg [^>]*xmlns=.*king g8/);
  await page.run(() => document.querySelector("dialog").close());
}

test("a game against the computer, a reload, a review and Back", async (t) => {
  await playReloadAndReview(await startSite(t));
  await page.send("POST", "/back", {});
  await page.read(".play #state", /0–1/);
  await page.send("POST", "/forward", {});
  await page.screen("review");
});

test("the same game and review in the single file, from disk", () =>
  playReloadAndReview(pathToFileURL("dist/malpan.html").href));

test("analysis by pointer and keys, with the engine, and its link on another device", async (t) => {
  const [site, other] = [await startSite(t), await startSite(t)];
  await page.open(`${site}#/analysis?fen=${encodeURIComponent("7k/1P4p1/8/8/8/8/8/K7 w - - 0 1")}`);
  await page.drag("b7", "b8");
  await page.click(".promotion [value=r]");
  await page.fen(/^1R5k/);
  // After a click, the arrows go through the moves; after a letter, from square to square.
  await page.press(KEYS.left);
  await page.fen(/^7k\/1P/);
  await page.press("p", KEYS.enter, KEYS.up, KEYS.enter);
  await page.element(".promotion");
  await page.press("q");
  await page.fen(/^1Q5k/);
  await page.read("#lines", /Kh7/);

  await page.click(".actions [aria-haspopup]");
  await page.click("#share");
  const link = await page.read("dialog textarea", /#v1-game-/);
  await page.open(link.replace(site, other));
  await page.fen(/^1R5k/);
  await page.read("#moves", /b8=R[\s\S]*b8=Q/);
  assert.equal(await page.run(() => location.hash), "#/analysis");
});

test("a file is imported, backed up, and restored on another device", async (t) => {
  await page.open(`${await startSite(t)}#/library`);
  await importFile("old.pgn", Buffer.from(SCHOLAR, "latin1"));
  await page.read("#games", /Réti[\s\S]*Sämisch/);

  // The browser would ask where to save it, in a window that WebDriver cannot reach.
  await page.run(() => {
    const { createObjectURL } = URL;
    URL.createObjectURL = (blob) => {
      blob.text().then((text) => Object.assign(window, { backup: text }));
      return createObjectURL(blob);
    };
    HTMLAnchorElement.prototype.click = () => {};
  });
  await page.click("#back-up");
  const backup = await until(() => page.run(() => window.backup), "the backup");

  await page.open(`${await startSite(t)}#/library`);
  await importFile("backup.jsonl", backup);
  await page.read("#games", /Réti[\s\S]*Sämisch/);
});

/** In the page. Safari zooms into a field whose text is under 16 px, and does not zoom out again. */
function faultsOfLayout() {
  const nameOf = (each) => each.cloneNode().outerHTML;
  const fields = "textarea, select, input:not([type=radio], [type=checkbox], [type=file])";
  const small = [...document.querySelectorAll(fields)].filter(
    (field) => Number.parseFloat(getComputedStyle(field).fontSize) < 16,
  );
  const scrolls = (each) =>
    each.scrollWidth > each.clientWidth &&
    (each.matches("html") || /auto|scroll/.test(getComputedStyle(each).overflowX));
  // These are meant to: a line of moves, and a link or a FEN.
  const wide = [...document.querySelectorAll(":not(#moves, textarea)")].filter(scrolls);
  const board = document.getElementById("board")?.getBoundingClientRect();
  const isWhole = !board || (board.width >= 320 && board.right <= 320 && board.top >= 0);
  return [
    ...small.map((field) => `Small text: ${nameOf(field)}`),
    ...wide.map((each) => `Scrolls sideways: ${nameOf(each)}`),
    ...(isWhole ? [] : [`The board is at ${JSON.stringify(board)}`]),
  ];
}

test("on a phone, no address scrolls sideways or has a field that Safari would zoom into", async (t) => {
  await page.open(`${await startSite(t)}phone.html`);
  await page.enterFrame();
  const faults = [];
  const check = async (name, shown = "main h1") => {
    await page.element(shown);
    faults.push(...(await page.run(faultsOfLayout)).map((fault) => `${name}: ${fault}`));
  };
  const choose = (selector) => page.run((each) => document.querySelector(each).click(), selector);
  const checkDialog = async (name) => {
    await check(name, "dialog[open] textarea");
    await page.run(() => document.querySelector("dialog").close());
  };

  const routes = await readFile("web/app/routes.js", "utf8");
  const screens = [...routes.matchAll(/^ {2}(\w+): \[/gm)].map(([, name]) => name);
  assert.ok(screens.includes("setup"));
  await page.element(".movable");
  for (const screen of screens) {
    await page.go(screen);
    await check(screen);
  }

  await page.go("setup");
  await page.drag("#spares [title='Black queen']", "e4");
  await page.fen(/\/4q3\//);
  await page.go("learn/pawn");
  await check("lesson", "#board");

  await page.go("play");
  await choose("[name=rules][value=chess960]");
  await check("chess960", "#start-number");
  await page.clickSquares("e2e4");
  await page.fen(/ w .* 2$/);
  await check("game");
  await page.type("#board [tabindex='0']", "i");
  await check("command", "#command");

  await page.go("library");
  await page.click("#import");
  await checkDialog("import");
  await importFile("game.pgn", SCHOLAR);
  await check("games", "#query");
  await page.click("#show-filters");
  await check("filters", "#filters select");

  await page.go("analysis?fen=");
  await page.clickSquares("e2e4");
  for (const tab of ["engine", "notes", "details"]) {
    await page.click(`#tab-${tab}`);
    await check(tab, `#tab-${tab}[aria-selected=true]`);
  }
  await page.click(".actions [aria-haspopup]");
  await page.click("#share");
  await checkDialog("share");
  await page.click("#review-study");
  await check("reviewed", "#summary table");
  assert.deepEqual(faults, []);
});

test("fifty boards from the npm package work on a page of another origin", (t) =>
  tryFiftyBoards(t, {
    open: (url) => page.open(url),
    run: (...values) => page.run(...values),
    click: (point) => page.clickAt(point),
    pressRight: () => page.press(KEYS.right),
  }));
