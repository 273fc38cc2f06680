// The page keeps to what Safari 16.4, Chrome 111 and Firefox 121 have.

import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "./fixtures.js";

/** What at least one of them lacks, and a programmer is likely to reach for. */
const NEWER_APIS = [
  "Element.prototype.checkVisibility",
  "HTMLElement.prototype.showPopover",
  "HTMLDialogElement.prototype.requestClose",
  "Document.prototype.startViewTransition",
  "Object.groupBy",
  "Map.groupBy",
  "Array.fromAsync",
  "Promise.withResolvers",
  "Promise.try",
  "AbortSignal.any",
  "URL.canParse",
  "URL.parse",
  "RegExp.escape",
  "Uint8Array.fromBase64",
  "Uint8Array.prototype.toBase64",
  "Blob.prototype.bytes",
  "Response.prototype.bytes",
  "ReadableStream.prototype.values",
  "StorageManager.prototype.estimate",
  "String.prototype.toWellFormed",
  "Intl.DurationFormat",
  "Intl.Segmenter",
  "window.requestIdleCallback",
  ...["union", "intersection", "difference"].map((name) => `Set.prototype.${name}`),
  ...["map", "filter", "find", "some", "every", "reduce", "forEach", "take", "toArray"].map(
    (name) => `Iterator.prototype.${name}`,
  ),
];
const NEWER_STYLES =
  /light-dark\(|@scope|@starting-style|\b(subgrid|field-sizing|anchor-name)\b|\b(rgba?|hsl|oklch)\(from /;

const FILES = readdirSync("dist/site").filter((name) => /\.(js|css|html)$/.test(name));

test("the packed site has no newer styles, and never asks for checkVisibility", async ({
  table,
}) => {
  for (const name of FILES) {
    const text = readFileSync(`dist/site/${name}`, "utf8");
    expect([name, NEWER_STYLES.exec(text)?.[0]]).toEqual([name, undefined]);
    expect(text.includes("checkVisibility"), name).toBe(false);
  }

  // Most sheets lie in scripts, which adopt them as they load.
  const modules = FILES.filter((name) => /^(?!sw\.|worker-|gate-).*\.js$/.test(name));
  const rules = await table.page.evaluate(async (names) => {
    await Promise.all(names.map((name) => import(new URL(name, location.href))));
    const within = ({ cssRules = [] }) => [...cssRules].flatMap((rule) => [rule, ...within(rule)]);
    return [...document.styleSheets, ...document.adoptedStyleSheets]
      .flatMap(within)
      .filter((rule) => rule instanceof CSSStyleRule)
      .map(({ selectorText, cssRules }) => ({ selectorText, isNesting: cssRules.length > 0 }));
  }, modules);
  expect(rules.some(({ selectorText }) => selectorText.includes(".setup"))).toBe(true);
  expect(rules.filter(({ isNesting }) => isNesting)).toEqual([]);
});

test("without the newer APIs, a game is played, reviewed, shared and listed", async ({
  page,
  sit,
}) => {
  await page.addInitScript((paths) => {
    for (const path of paths) {
      const names = path.split(".");
      const last = names.pop();
      delete names.reduce((owner, name) => owner[name], window)[last];
    }
    delete ReadableStream.prototype[Symbol.asyncIterator];
    const { supports } = CSS;
    CSS.supports = (...parts) => !/light-dark|&/.test(parts.join()) && supports(...parts);
  }, NEWER_APIS);
  const table = await sit(page);
  await table.click("f2f3 e7e5 g2g4 d8h4");
  await table.review();
  await table.follow(await table.copy("Share", "Link to the game"));
  await expect(table.moves).toContainText("Qh4#");
  await table.import({ "game.pgn": "1. e4 e5 *" });
  await expect(table.games).toHaveCount(2);
  expect(await table.download(table.button("Back up").first())).toContain("Qh4#");
  for (const screen of ["train", "practice", "learn", "setup", "settings"]) await table.go(screen);
});

test("Safari 16.3, which cannot adopt a style sheet, is told that it is too old", async ({
  page,
  site,
}) => {
  await page.addInitScript(() => delete Document.prototype.adoptedStyleSheets);
  await page.goto(site);
  await expect(page.getByRole("alert")).toContainText(/too old[\s\S]*Safari 16\.4/);
});
