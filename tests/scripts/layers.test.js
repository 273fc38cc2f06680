import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { filesUnder } from "../install/support.js";

const architecture = readFileSync("docs/dev/architecture.md", "utf8");

/** The page lists a part's folders in order, in rows that begin "| `PART/NAME/`". */
const foldersOf = (part) =>
  [...architecture.matchAll(new RegExp(`^\\| \`${part}/([\\w/]+)/\``, "gm"))].map(
    ([, name]) => name,
  );

const matches = (path, pattern) =>
  [...readFileSync(path, "utf8").matchAll(pattern)].map(([, found]) => found);

const engine = filesUnder("engine").filter((file) => file.includes("/"));
const web = filesUnder("web").filter((file) => /\/.*\.(js|ts|css)$/.test(file));

/** What a file of web/ names, types and all: a path within web/, or a package. */
const importsOf = (file, pattern = /(?:\bfrom |\bimport[ (])"([^"]+)"/g) =>
  matches(`web/${file}`, pattern).map((path) =>
    path[0] === "." ? join(dirname(file), path) : path,
  );

const codeImportsOf = (file) =>
  importsOf(
    file,
    /(?:^(?:import|export|}).* from |^import |[^ <{]\s*import\(|await import\()"([^"]+)"/gm,
  );

const topOf = (path) => path.split("/")[0];

for (const [part, files, folderOf, uses] of [
  ["engine", engine, dirname, (file) => matches(`engine/${file}`, /^#include "([\w/]+)\//gm)],
  [
    "web",
    web,
    topOf,
    (file) =>
      importsOf(file)
        .filter((path) => web.includes(path))
        .map(topOf),
  ],
]) {
  const order = foldersOf(part);

  test(`the architecture page lists every folder of ${part}/`, () => {
    assert.deepEqual([...order].sort(), [...new Set(files.map(folderOf))].sort());
  });

  test(`a folder of ${part}/ uses only itself and those listed above it`, () => {
    const links = files.flatMap((file) => uses(file).map((used) => ({ file, used })));
    assert.ok(links.length > order.length);
    const upwards = ({ file, used }) =>
      !order.slice(0, order.indexOf(folderOf(file)) + 1).includes(used);
    assert.deepEqual(links.filter(upwards), []);
  });
}

const screenOf = (path) => /^screens\/(\w+)\//.exec(path)?.[1];
const screens = [...new Set(web.flatMap((file) => screenOf(file) ?? []))].sort();

test("a screen is a controller, a view, words and tests, and one line of the route table", () => {
  assert.ok(screens.includes("play"));
  const routed = screens.map((name) => `screens/${name}/view.js`);
  assert.deepEqual(codeImportsOf("app/routes.js").sort(), routed);
  for (const name of screens) {
    assert.ok(web.includes(`screens/${name}/controller.js`), name);
    assert.ok(readFileSync(`locales/en/${name}.json`).length > 0);
    assert.ok(filesUnder(`tests/page/${name}`).length > 0);
  }
});

test("nothing but the route table names a screen's files from outside it", () => {
  const strangers = web.flatMap((file) =>
    importsOf(file)
      .filter((path) => screenOf(path) && screenOf(path) !== screenOf(file))
      .map(() => file),
  );
  assert.deepEqual([...new Set(strangers)], ["app/routes.js"]);
});

test("services and controllers, with all that they import, have no DOM", () => {
  const reached = new Set(web.filter((file) => /^services\/|controller\.js$/.test(file)));
  for (const file of reached) {
    for (const path of web.includes(file) ? codeImportsOf(file) : []) reached.add(path);
  }
  assert.ok(reached.has("screens/play/words.js"));
  const usesDom = (path) =>
    /^(lit-html|ui\/)|\.css$/.test(path) ||
    (web.includes(path) &&
      matches(`web/${path}`, /\b(document|window|customElements)\.\w/g).length > 0);
  assert.deepEqual([...reached].filter(usesDom), []);
});

test("the embedded board, with all that it imports, has no storage and nothing of the app", () => {
  const reached = new Set(web.filter((file) => file.startsWith("embed/")));
  for (const file of reached) {
    for (const path of web.includes(file) ? codeImportsOf(file) : []) reached.add(path);
  }
  assert.ok(reached.has("components/exercise/judge.js"));
  const STORAGE = /\b(localStorage|sessionStorage|indexedDB|caches|cookie\w*|serviceWorker)\b/g;
  const stores = (path) =>
    /^(idb$|services\/storage\/|screens\/|app\/)/.test(path) ||
    (web.includes(path) && matches(`web/${path}`, STORAGE).length > 0);
  assert.deepEqual([...reached].filter(stores), []);
});
