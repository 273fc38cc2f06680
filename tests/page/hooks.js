// Lets Node import the page's modules that have no DOM: with the built module for the engine.

import { readFileSync } from "node:fs";
import { registerHooks } from "node:module";
import { fileURLToPath } from "node:url";
import { CATALOGUE, compileCatalogue } from "../../scripts/pack/catalogues.js";
import { BAND_COUNT, BAND_WIDTH, LOWEST_RATING } from "../../web/services/puzzles/pack.js";

const from = (path) => new URL(path, import.meta.url).href;

const PUZZLE_URLS = Array.from({ length: BAND_COUNT }, (_, band) =>
  from(`../../web/services/puzzles/data/${LOWEST_RATING + band * BAND_WIDTH}.json`),
);

registerHooks({
  resolve(specifier, context, next) {
    if (specifier === "#packed") {
      return {
        url: 'data:text/javascript,export const openingsUrl = "data:,", serviceWorkerUrl = "sw.js";',
        shortCircuit: true,
      };
    }
    if (specifier === "#packed-puzzles") {
      const source = `export const puzzleUrls = ${JSON.stringify(PUZZLE_URLS)};`;
      return { url: `data:text/javascript,${encodeURIComponent(source)}`, shortCircuit: true };
    }
    if (specifier === "#packed-book") {
      const source = `export const ratingBookUrl = "${from("../../engine/explorer/ratings.book")}";`;
      return { url: `data:text/javascript,${encodeURIComponent(source)}`, shortCircuit: true };
    }
    const resolved = next(specifier, context);
    const isModule = resolved.url === from("../../web/api/index.js");
    return isModule ? { ...resolved, url: from("../../dist/lib/malpan.js") } : resolved;
  },
  load(url, context, next) {
    if (!CATALOGUE.test(url)) return next(url, context);
    const path = fileURLToPath(url);
    const source = compileCatalogue(path, readFileSync(path, "utf8"));
    return { format: "module", source, shortCircuit: true };
  },
});

function webStorage() {
  const stored = {};
  return Object.setPrototypeOf(stored, {
    getItem: (key) => stored[key] ?? null,
    setItem: (key, value) => Object.assign(stored, { [key]: value }),
    removeItem: (key) => delete stored[key],
  });
}

Object.assign(globalThis, {
  localStorage: webStorage(),
  sessionStorage: webStorage(),
  // Each device is alone, and a channel would keep Node running.
  BroadcastChannel: undefined,
});
