import assert from "node:assert/strict";
import {
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ask, assertServesGame, freePort, holdPort, startServer } from "./server.js";
import { attempt, emptyFolder, ROOT, run, VERSION } from "./support.js";

/** A copy of the command and the site that a test may change, run from some other folder. */
function installed(t) {
  const root = emptyFolder(t);
  for (const path of ["bin", "dist/serve.js", "dist/site", "package.json"]) {
    cpSync(join(ROOT, path), join(root, path), { recursive: true });
  }
  const cwd = emptyFolder(t);
  const malpan = `"${root}/bin/malpan.js"`;
  return {
    root,
    site: join(root, "dist/site"),
    run: (words) => run(cwd, `${malpan} ${words}`),
    attempt: (words) => attempt(cwd, `${malpan} ${words}`),
    serve: (words = "--port 0") => startServer(t, cwd, `${malpan} serve ${words}`),
  };
}

test("it listens on loopback, on the port that is asked for in either way", async (t) => {
  for (const option of ["--port ", "--port="]) {
    const port = await freePort();
    const address = await installed(t).serve(option + port);
    assert.equal(address, `http://127.0.0.1:${port}/`);
    await assertServesGame(address);
  }
});

test("with no port given, a second server finds one of its own", async (t) => {
  const malpan = installed(t);
  const [first, second] = [await malpan.serve(""), await malpan.serve("")];
  assert.notEqual(first, second);
  await assertServesGame(second);
});

test("every file of the site comes whole, with its type, and is never kept stale", async (t) => {
  const { site, serve } = installed(t);
  const address = await serve();
  const get = (name) => ask(address, `/${name}?lang=ko`);
  for (const name of readdirSync(site)) {
    const { headers, body } = await get(name);
    assert.ok(body.equals(readFileSync(join(site, name))), name);
    assert.equal(headers["cache-control"], "no-cache");
    assert.equal(headers["access-control-allow-origin"], "*");
    assert.notEqual(headers["content-type"], "application/octet-stream", name);
  }
  for (const [name, type] of Object.entries({
    "new.wasm": "application/wasm",
    "new.webmanifest": "application/manifest+json",
    "new.js": "text/javascript",
    "index.html": "text/html;charset=utf-8",
  })) {
    writeFileSync(join(site, name), "rebuilt");
    const { headers, body } = await get(name);
    assert.deepEqual([headers["content-type"], String(body)], [type, "rebuilt"]);
  }
  assert.equal(String((await get("")).body), "rebuilt");
  const head = await ask(address, "/", "HEAD");
  assert.deepEqual([head.status, head.headers["content-length"], head.body.length], [200, "7", 0]);
});

test("nothing outside the site is served", async (t) => {
  const { root, site, serve } = installed(t);
  symlinkSync(join(root, "package.json"), join(site, "link.json"));
  mkdirSync(`${site}-beside`);
  writeFileSync(`${site}-beside/note.txt`, "private");
  const address = await serve();
  for (const path of [
    "/package.json",
    "/../../package.json",
    "/%2e%2e%2f%2e%2e%2fpackage.json",
    "/..\\..\\package.json",
    "/../site-beside/note.txt",
    `/${encodeURI(root)}/package.json`,
    "/link.json",
    "/..",
    "/index.html%00",
  ]) {
    assert.equal((await ask(address, path)).status, 404, path);
  }
});

test("a bad request, or a site that is being rebuilt, does not end the server", async (t) => {
  const { site, serve } = installed(t);
  const address = await serve();
  assert.equal((await ask(address, "/%")).status, 404);
  assert.equal((await ask(address, "/", "GET", { Range: "bytes=5-2" })).status, 200);
  assert.equal((await ask(address, "/", "POST")).status, 405);
  rmSync(site, { recursive: true });
  assert.equal((await ask(address, "/")).status, 404);
  cpSync(join(ROOT, "dist/site"), site, { recursive: true });
  await assertServesGame(address);
});

test("--help and --version print and exit", (t) => {
  const malpan = installed(t);
  for (const words of ["--help", "-h", "serve --help"]) {
    assert.match(malpan.run(words), /^Usage: malpan serve \[--port N\]/);
  }
  assert.equal(malpan.run("--version"), `Malpan ${VERSION}\n`);
});

test("a bad command line is named, and exits with 2", (t) => {
  const malpan = installed(t);
  const range = "--port takes a whole number from 0 to 65535";
  for (const [words, message] of [
    ["", "A command is needed."],
    ["play", 'Unknown command "play".'],
    ["serve 8080", 'Unexpected argument "8080".'],
    ["serve --host", 'Unknown option "--host".'],
    ["serve --port", `${range}.`],
    ["serve --port=", `${range}.`],
    ...["abc", "-1", "1.5", "1e3", "65536"].map((n) => [
      `serve --port ${n}`,
      `${range}, not "${n}".`,
    ]),
  ]) {
    const { status, stdout, stderr } = malpan.attempt(words);
    assert.deepEqual([status, stdout, stderr.split("\n")[0]], [2, "", `malpan: ${message}`]);
  }
});

test("a port in use, or a missing site, is named, and exits with 1", async (t) => {
  const malpan = installed(t);
  const { port, release } = await holdPort();
  t.after(release);
  const busy = malpan.attempt(`serve --port ${port}`);
  assert.equal(busy.status, 1);
  assert.equal(busy.stderr, `malpan: Port ${port} is in use. Choose another with --port.\n`);

  rmSync(malpan.site, { recursive: true });
  const unbuilt = malpan.attempt("serve");
  assert.equal(unbuilt.status, 1);
  assert.match(unbuilt.stderr, /^malpan: There is no site in .* Run `make`/);
});
