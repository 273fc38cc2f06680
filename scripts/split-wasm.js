// Splits the page's wasm into the first that it loads and the parts that it adds later. They are one
// program, with one memory and one table, so nothing is downloaded twice. The build runs this.
//   node scripts/split-wasm.js BINARYEN/bin FOLDER FEATURE_FLAG...

import { execFileSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { inOrderOfLikeness } from "./order-functions.js";

/**
 * In the order of loading. A part holds what its `entries` reach and nothing earlier does. They are
 * called through the table, as bindings and lambdas are, and only once the part is there. Any other
 * function in the table stays in the first wasm with all that it calls, which `holds` guards against.
 */
const PARTS = {
  search: {
    entries: [
      /^malpan::js::[^<]*::(search|useNetwork|useHumanModel)\(/,
      /^malpan::[^<]*BySimd128\(/,
    ],
    holds: /^malpan::.*AlphaBeta::search\b/,
  },
  coach: {
    entries: [
      /^malpan::js::[^<]*::(review|addReview|useTables)\(/,
      /^malpan::js::[^<]*::(study|report|explorer|repertoire)\w+\(/,
      /^malpan::js::[^<]*::repliesIn\(/,
      /^std::[^<]*<[^<]*(searchSteadily|judgeAsReview|listenerOf).*operator\(\)/,
    ],
    holds: /^malpan::tacticalReason\(/,
  },
};

/**
 * What an embedded board needs to judge a puzzle's solution. An excerpt of each part has only that,
 * and is added to the first wasm in the part's place. The page loads none, and so pays nothing.
 */
const EXCERPT = {
  entries: [/^malpan::js::[^<]*::study(Position|AttemptAtOnce|AnswerAtOnce)\(/],
  /** Other goals, and a stored mistake, need these. */
  omits:
    /^malpan::([^<]*::)?(restoreReview|reasonOf|givesAway|gainAtOnce|\w*[wW]ayToStars|\w+InSmallGame)\(/,
};

const [tools, folder, ...features] = process.argv.slice(2);
process.chdir(folder);

/** @type {(tool: string, ...values: string[]) => string} */
const run = (tool, ...values) =>
  execFileSync(`${tools}/${tool}`, [...values, ...features], { encoding: "utf8", maxBuffer: 1e8 });

/** @type {(text: string, pattern: RegExp) => string[][]} */
const rowsOf = (text, pattern) => [...text.matchAll(pattern)].map(([, ...fields]) => fields);

/** @type {(name: string, pattern: RegExp) => boolean} Binaryen writes "(" as "\28". */
const fits = (name, pattern) =>
  pattern.test(name.replace(/\\(..)/g, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16))));

/**
 * The names of each part's functions, and of the excerpts'.
 *
 * @param {string} wasm
 */
function shareOut(wasm) {
  const graph = run("wasm-opt", wasm, "--print-call-graph", "--quiet");
  /** @type {Map<string, string[]>} */
  const callees = new Map();
  for (const [from, to] of rowsOf(graph, /^ {2}"(.*)" -> "(.*)";/gm)) {
    callees.set(from, [...(callees.get(from) ?? []), to]);
  }
  const exported = rowsOf(graph, /^ {2}"(.*)" \[.*"(?:gray|turquoise)"/gm).flat();
  const inTable = [...new Set(rowsOf(graph, /^ {2}"(.*)" \[style="filled, rounded"/gm).flat())];

  /** @param {RegExp[]} patterns */
  const named = (patterns) => inTable.filter((name) => patterns.some((each) => fits(name, each)));
  const placed = new Set();
  /** @param {string[]} roots */
  const claim = (roots) => {
    const reached = new Set(roots.filter((name) => !placed.has(name)));
    for (const name of reached) {
      placed.add(name);
      for (const callee of callees.get(name) ?? []) if (!placed.has(callee)) reached.add(callee);
    }
    return [...reached];
  };
  const entries = named(Object.values(PARTS).flatMap((each) => each.entries));
  claim([...exported, ...inTable.filter((name) => !entries.includes(name))]);
  const excerpted = new Set(named(EXCERPT.entries));
  for (const name of excerpted) {
    for (const callee of callees.get(name) ?? []) {
      if (!fits(callee, EXCERPT.omits)) excerpted.add(callee);
    }
  }
  return Object.entries(PARTS).map(([part, own]) => {
    const functions = claim(named(own.entries));
    if (functions.some((name) => fits(name, own.holds))) return { part, functions, excerpted };
    throw new Error(`The ${part} lacks ${own.holds}: something that loads earlier can reach it.`);
  });
}

/** @param {string} map Lines of "index:name". */
const namesIn = (map) => rowsOf(map, /^\d+:(.*)$/gm).flat();
/** @param {string} wasm */
const functionsOf = (wasm) => namesIn(run("wasm-opt", wasm, "--print-function-map", "--quiet"));

const FUNCTION = /^( \(func .*\n)[\s\S]*?^ \)$/gm;

/**
 * A copy of a part in which all other functions trap.
 *
 * @param {string} part
 * @param {(name: string) => boolean} keeps
 */
function writeExcerpt(part, keeps) {
  const text = run("wasm-dis", `page-${part}.wasm`);
  // The symbol map begins with the imports.
  const names = namesIn(readFileSync(`page-${part}.wasm.symbols`, "utf8")).slice(
    -rowsOf(text, FUNCTION).length,
  );
  writeFileSync(
    "page.wat",
    text.replace(FUNCTION, (whole, head) =>
      keeps(names.shift() ?? "") ? whole : `${head}(unreachable))`,
    ),
  );
  run("wasm-opt", "page.wat", "-o", `page-${part}-excerpt.wasm`, "-Oz");
  rmSync("page.wat");
}

const FIRST = "page-first.wasm";
// Functions with like names have like code, and gzip finds repeats only within 32 KiB.
run("wasm-opt", "page.wasm", "-o", FIRST, "--reorder-functions-by-name", "--debuginfo");
let originals = functionsOf(FIRST);

for (const { part, functions, excerpted } of shareOut(FIRST).reverse()) {
  // A split drops the names, which keeps its exports short. The symbol map says what they were.
  const names = functionsOf(FIRST);
  const originalOf = new Map(names.map((name, index) => [name, originals[index]]));
  const moved = names.filter((name) => functions.includes(originalOf.get(name) ?? ""));
  if (moved.length !== functions.length) throw new Error(`Functions of the ${part} are lost.`);
  writeFileSync("page.functions", moved.join("\n"));
  run(
    "wasm-split",
    ...[FIRST, "-o1", FIRST, "-o2", `page-${part}.wasm`, "--split-funcs", "@page.functions"],
    ...["--placeholder-namespace", part, "--export-prefix", "%", "--symbolmap"],
  );
  writeExcerpt(part, (name) => excerpted.has(originalOf.get(name) ?? ""));
  originals = namesIn(readFileSync(`${FIRST}.symbols`, "utf8")).map(
    (name) => originalOf.get(name) ?? "",
  );
  for (const file of ["page.functions", `${FIRST}.symbols`, `page-${part}.wasm.symbols`]) {
    rmSync(file);
  }
}

const firstText = run("wasm-dis", FIRST);
const ordered = inOrderOfLikeness(firstText.match(FUNCTION) ?? []);
writeFileSync(
  "page.wat",
  firstText.replace(FUNCTION, () => ordered.shift() ?? ""),
);
run("wasm-as", "page.wat", "-o", FIRST);
rmSync("page.wat");

// A split leaves code that can be made shorter, such as what has come to have one caller.
for (const wasm of [FIRST, ...Object.keys(PARTS).map((part) => `page-${part}.wasm`)]) {
  run("wasm-opt", wasm, "-o", wasm, "-O3");
}
