import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { assertServesGame, freePort, startServer } from "./server.js";
import {
  attempt,
  emptyFolder,
  example,
  filesUnder,
  freshClone,
  ROOT,
  route,
  run,
  VERSION,
} from "./support.js";

const SHIPPED =
  /^(package\.json|README\.md|CHANGELOG\.md|CREDITS\.md|LICENSE|bin\/\w+\.js|dist\/.+)$/;

const TYPED = `import { load, MalpanError, type Game, type Snapshot } from "malpan";
const game = (await load()).createGame();
export const snapshot: Snapshot = game.start({ rules: "chess960", number: 0 });
export const codeOf = (error: unknown) => (error instanceof MalpanError ? error.code : null);
// @ts-expect-error: this would pass if the types had not been found.
game.start({ rules: "draughts" });
// @ts-expect-error: and this if the calls had lost their types.
game.tree().node("root");
type Members = { [Name in keyof Game]: Game[Name] };
export const standIn = (members: Members): Game => members;
`;

const TYPED_BOARD = `import "malpan/board";
const board = document.createElement("malpan-board");
board.addEventListener("solved", ({ detail }) => detail.slips.toFixed());
board.addEventListener("click", ({ clientX }) => clientX.toFixed());
// @ts-expect-error: a move has no slips.
board.addEventListener("move", ({ detail }) => detail.slips);
`;

async function tryPackage(t, project) {
  const installed = join(project, "node_modules/malpan");

  await t.test("the manual's example runs", () => {
    writeFileSync(join(project, "example.mjs"), example("Using the module", "js"));
    const fen = "rnbqkbnr/pppppppp/8/8/8/5N2/PPPPPPPP/RNBQKB1R b KQkq - 1 1";
    assert.equal(run(project, "node example.mjs"), `${fen}\n`);
  });

  await t.test("its types resolve", () => {
    writeFileSync(join(project, "typed.mts"), TYPED);
    const tsc = `"${ROOT}node_modules/.bin/tsc" --strict --noEmit --target es2022 --lib es2022`;
    assert.equal(run(project, `${tsc} --module nodenext typed.mts`), "");
    assert.equal(run(project, `${tsc} --module esnext --moduleResolution bundler typed.mts`), "");
  });

  await t.test(
    "the board has types, does nothing in Node, and names its files for a bundler",
    () => {
      writeFileSync(join(project, "board.mts"), TYPED_BOARD);
      const tsc = `"${ROOT}node_modules/.bin/tsc" --strict --noEmit --lib es2022,dom`;
      assert.equal(run(project, `${tsc} --module nodenext board.mts`), "");
      assert.equal(run(project, `node --input-type=module -e 'import "malpan/board"'`), "");

      const esbuild = `"${ROOT}node_modules/.bin/esbuild" --bundle --format=esm --log-level=warning`;
      const bundled = run(project, `${esbuild} board.mts 2>&1`);
      assert.match(bundled, /customElements\.define/);
      assert.doesNotMatch(bundled, /import\("node:/);
      const named = [...bundled.matchAll(/new URL\("(.+?)", import\.meta\.url\)/g)];
      assert.ok(named.length > 5);
      for (const [, name] of named) assert.ok(existsSync(join(installed, "dist/lib", name)), name);
    },
  );

  await t.test("npx serves the game", async (t) => {
    const port = await freePort();
    const command = example("Serving the game", "sh").replace(/\d+/, port);
    const address = await startServer(t, project, command);
    assert.equal(address, `http://127.0.0.1:${port}/`);
    await assertServesGame(address);
    assert.equal(run(project, "npx malpan --version"), `Malpan ${VERSION}\n`);
  });

  await t.test("it holds all that was built and the notices, and brings nothing else", () => {
    const files = filesUnder(installed);
    assert.deepEqual(
      files.filter((file) => !SHIPPED.test(file)),
      [],
    );
    for (const notice of ["LICENSE", "CREDITS.md", "dist/site/credits.txt"]) {
      assert.ok(files.includes(notice), notice);
    }
    const notices = readFileSync(join(installed, "dist/lib/NOTICES"), "utf8");
    for (const holder of [
      /Emscripten authors/,
      /Rich Felker/,
      /LLVM/,
      /Boost Software License/,
      /Cburnett/,
      /Google LLC/,
    ]) {
      assert.match(notices, holder);
    }
    assert.match(readFileSync(join(installed, "dist/serve.js"), "utf8"), /\(c\) Luke Edwards/);
    assert.equal(filesUnder(join(installed, "dist")).length, filesUnder(join(ROOT, "dist")).length);
    const packages = readdirSync(join(project, "node_modules")).filter((name) => name[0] !== ".");
    assert.deepEqual(packages, ["malpan"]);
  });

  await t.test("its wasm, its weights and its one-file game can be found by name", () => {
    for (const name of ["malpan.wasm", "malpan.nnue", "malpan.human", "malpan.html"]) {
      const path = run(project, `node -p 'require.resolve("malpan/${name}")'`).trim();
      assert.ok(path.startsWith(installed), path);
    }
  });
}

test("a clone with no packages is packed with nothing but JSON printed", route("pack"), (t) => {
  const malpan = freshClone(t);
  // These settings reach the `npm ci` that the build needs.
  const [report] = JSON.parse(run(malpan, "NODE_ENV=production npm pack --json --dry-run"));
  assert.equal(report.filename, `malpan-${VERSION}.tgz`);
  assert.ok(report.files.some(({ path }) => path === "dist/lib/malpan.wasm"));
  assert.equal(run(malpan, "git status --porcelain"), "");
});

test("from a tarball", async (t) => {
  const project = emptyFolder(t);
  run(project, example("From a tarball", "sh", { malpan: `"${ROOT}"` }));
  await tryPackage(t, project);

  await t.test("it installs with no registry and no cache, and builds nothing", (t) => {
    const offline = emptyFolder(t);
    run(offline, `npm init --yes; npm install --offline --cache cache "${project}"/malpan-*.tgz`);
    assert.deepEqual(
      filesUnder(join(offline, "node_modules/malpan")),
      filesUnder(join(project, "node_modules/malpan")),
    );
  });
});

test("from a git URL", route("git"), async (t) => {
  const project = emptyFolder(t);
  run(project, example("From git", "sh", { malpan: freshClone(t) }));
  await tryPackage(t, project);
});

test("npm ci in a clone installs the packages and builds nothing", route("npm-ci"), (t) => {
  const clone = freshClone(t);
  run(clone, "npm ci");
  const has = (path) => existsSync(join(clone, path));
  assert.deepEqual(["node_modules/esbuild", "build", "dist"].map(has), [true, false, false]);
});

test("a build that fails leaves no tarball, and says why", route("failure"), (t) => {
  const clone = freshClone(t);
  writeFileSync(join(clone, "CMakeLists.txt"), 'message(FATAL_ERROR "Broken on purpose")\n');
  const { status, stderr } = attempt(clone, "npm pack");
  assert.notEqual(status, 0);
  assert.match(stderr, /Broken on purpose/);
  assert.ok(!existsSync(join(clone, `malpan-${VERSION}.tgz`)));
});

test("the lock file names no registry", () => {
  assert.doesNotMatch(readFileSync(join(ROOT, "package-lock.json"), "utf8"), /"resolved"/);
});
