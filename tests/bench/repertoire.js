// What an edit of a repertoire costs, by its size, in Chromium.

import { Table } from "../browser/table.js";
import { malpan, seeded } from "../lib/support.js";
import { launch, SITE } from "./browser.js";
import { median, meterFor } from "./meter.js";

const SIZES = [50, 5000, 19_000];
const REPLIES = "a7a6 a7a5 b7b6 b7b5 c7c6 d7d6 d7d5 f7f6 f7f5 g7g6 h7h6 h7h5".split(" ");

/** For White, with so many positions. It branches at Black's moves, and has only 1...e5. */
function repertoireOf(size, below) {
  const tree = malpan.createTree({ moves: ["e4", "e5"] });
  const grow = (id) => {
    const { legalMoves } = tree.position(id);
    return legalMoves.length > 0 ? tree.play(id, legalMoves[below(legalMoves.length)]) : null;
  };
  const [ends, seen] = [[grow(2)], new Set()];
  while (seen.size < size / 2) {
    const reply = grow(ends[below(2) ? ends.length - 1 : below(ends.length)]);
    const own = reply && !seen.has(reply) && grow(reply);
    if (!own) continue;
    seen.add(reply);
    ends.push(own);
    tree.annotate(own, { comment: "A plan worth a closer look." });
  }
  return tree.pgn();
}

async function open(size) {
  const viewport = { width: 1440, height: 900 };
  const page = await browser.newPage({
    viewport,
    reducedMotion: "reduce",
    serviceWorkers: "block",
  });
  const table = new Table(page, SITE);
  await table.open("?lang=en#/repertoire");
  const cost = await meterFor(page);
  // A line's last position has no move, and is not counted.
  const buffer = Buffer.from(repertoireOf(size * 1.25, seeded(1)));
  const importing = await cost(async () => {
    await page.setInputFiles("#repertoire-file", { name: "a.pgn", mimeType: "text/plain", buffer });
    await page.waitForSelector("#drill", { timeout: 120_000 });
  });
  const positions = await page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const database = await done(indexedDB.open("malpan.repertoire"));
    return done(database.transaction("positions").objectStore("positions").count());
  });
  const opening = await cost(async () => {
    await table.reload();
    await page.waitForSelector("#drill");
  });
  return { page, table, cost, positions, importing, opening };
}

/** The engine's checks go on meanwhile. */
async function measure({ page, table, cost, positions, importing, opening }) {
  const costs = {};
  for (const reply of REPLIES) {
    const press = (id) => () => page.evaluate((each) => document.getElementById(each).click(), id);
    const note = async (name, action) => {
      costs[name] = [...(costs[name] ?? []), await cost(action)];
    };
    await press("first")();
    await note("a step", press("next"));
    await table.click(reply);
    await table.click("g1f3");
    await note("adding", press("add-line"));
    await page.focus("#comment");
    await note("a letter", () => page.keyboard.press("a"));
    await note("the gaps", press("tab-gaps"));
    await note("deleting", press("remove"));
    await page.click("#tab-moves");
  }
  const edits = Object.entries(costs).map(
    ([name, values]) => `${name} ${median(values).toFixed(1)} ms`,
  );
  const rest = `importing ${importing.toFixed(0)} ms, opening ${opening.toFixed(0)} ms`;
  console.log(`${positions} positions: ${edits.join(", ")}; ${rest}`);
}

const browser = await launch();
try {
  console.log("\nEditing a repertoire, in processor time of the page's thread");
  for (const size of SIZES) {
    const tab = await open(size);
    await measure(tab);
    await tab.page.close();
  }
} finally {
  await browser.close();
}
