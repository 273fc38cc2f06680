// How a missing tool is got, tried on a PATH that holds only stand-ins.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

const BASICS = "bash chmod cksum cut dirname env grep id mkdir rm touch";

/** Shell that makes a program which prints `text`. */
const write = (folder, name, text) =>
  `mkdir -p "${folder}"; printf '#!/bin/sh\\necho ${text}\\n' >"${folder}/${name}"; chmod +x "${folder}/${name}"`;

function machine(t, programs) {
  const home = mkdtempSync(join(tmpdir(), "malpan tools "));
  t.after(() => rmSync(home, { recursive: true }));
  const bin = join(home, "bin");
  mkdirSync(bin);
  for (const name of BASICS.split(" ")) {
    symlinkSync(
      execFileSync("sh", ["-c", `command -v ${name}`], { encoding: "utf8" }).trim(),
      join(bin, name),
    );
  }
  for (const [name, body] of Object.entries({ ...programs, sudo: 'exec "$@"' })) {
    const log = ["cmake", "em++", "sudo"].includes(name) ? "" : `echo "${name} $*" >>"$HOME/calls"`;
    writeFileSync(join(bin, name), `#!/bin/sh\n${log}\n${body}\n`, { mode: 0o755 });
  }
  return {
    run: (tools, env = {}) =>
      spawnSync("scripts/with-tools.sh", [...tools.split(" "), "--", "cmake"], {
        encoding: "utf8",
        env: { HOME: home, PATH: bin, ...env },
      }),
    calls: () => (existsSync(join(home, "calls")) ? readFileSync(join(home, "calls"), "utf8") : ""),
  };
}

const conda = write("$5/bin", "cmake", "pinned");
const apt = write("$HOME/bin", "firefox-esr", "");
const cmake = "echo own";
const emscripten = (version) =>
  `echo "emcc (Emscripten gcc/clang-like replacement) ${version} (abc)"`;

for (const installer of ["micromamba", "mamba", "conda"]) {
  test(`${installer} makes one pinned environment, once, from conda-forge alone`, (t) => {
    const { run, calls } = machine(t, { cmake, [installer]: conda, "apt-get": apt });
    assert.equal(run("cmake").stdout, "pinned\n");
    assert.equal(run("emscripten node").stdout, "pinned\n");
    assert.match(
      calls(),
      /^\w+ create .*\/\.cache\/malpan\/tools-\d+ --override-channels --channel conda-forge .* emscripten=3\.1\.58 .*\n$/,
    );
  });
}

test("a user's own Emscripten is used if it is the pinned version, and not otherwise", (t) => {
  const withVersion = (version) =>
    machine(t, { cmake, "em++": emscripten(version), micromamba: conda });
  const pinned = withVersion("3.1.58");
  assert.equal(pinned.run("cmake emscripten").stdout, "own\n");
  assert.equal(pinned.calls(), "");
  for (const version of ["3.1.6", "3.1.580"]) {
    assert.equal(withVersion(version).run("cmake emscripten").stdout, "pinned\n");
  }
});

test("with no conda, tools on PATH do what they can", (t) => {
  assert.equal(machine(t, { cmake }).run("cmake").stdout, "own\n");
});

test("with no conda, one line says how to get it, and Debian is not asked", (t) => {
  const { run, calls } = machine(t, { cmake, "em++": emscripten("3.1.6"), "apt-get": apt });
  const { status, stderr } = run("cmake emscripten");
  assert.equal(status, 1);
  assert.match(stderr, /^malpan: Emscripten 3\.1\.58 is needed\. Install micromamba \(https:.*\n$/);
  assert.equal(calls(), "");
});

test("an install that failed is named, and begun again", (t) => {
  const { run } = machine(t, {
    micromamba: `${conda}; [ -e "$HOME/tried" ] || ! touch "$HOME/tried"`,
  });
  assert.match(run("cmake").stderr, /cmake is needed, and conda could not install the tools/);
  assert.equal(run("cmake").stdout, "pinned\n");
});

test("what conda-forge lacks comes from Debian, saying so first", (t) => {
  const { run, calls } = machine(t, { cmake, "apt-get": `echo "apt ran" >&2; ${apt}` });
  const { stdout, stderr } = run("firefox-esr");
  assert.equal(stdout, "own\n");
  assert.match(stderr, /Installing Debian's packages.*: firefox-esr\napt ran/);
  assert.match(calls(), /^apt-get update.*\napt-get install .* firefox-esr\n$/);
});

test("MALPAN_INSTALL=none installs nothing, and says what is needed", (t) => {
  const { run, calls } = machine(t, { micromamba: conda, "apt-get": apt });
  for (const tool of ["cmake", "firefox-esr"]) {
    const { status, stderr } = run(tool, { MALPAN_INSTALL: "none" });
    assert.equal(status, 1);
    assert.match(stderr, new RegExp(`^malpan: ${tool} is needed.*\\n$`));
  }
  assert.equal(calls(), "");
});
