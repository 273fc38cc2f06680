// The routes by which a missing tool is got, tried on a PATH that holds only stand-ins.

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

const BASICS = "bash chmod cksum dirname env grep head id mkdir mktemp rm sort tail touch tr";

const writeCmake = (folder, version) =>
  `mkdir -p "${folder}"; printf '#!/bin/sh\\necho cmake version ${version}\\n' >"${folder}/cmake"; chmod +x "${folder}/cmake"`;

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
    run: (tool, env = {}) =>
      spawnSync("scripts/with-tools.sh", [tool, "--", "cmake", "--version"], {
        encoding: "utf8",
        env: { HOME: home, PATH: bin, ...env },
      }),
    calls: () => (existsSync(join(home, "calls")) ? readFileSync(join(home, "calls"), "utf8") : ""),
  };
}

const conda = writeCmake("$5/bin", "4.0.1");
const apt = writeCmake("$HOME/bin", "3.25.1");

test("a working tool on PATH is used as it is", (t) => {
  const { run, calls } = machine(t, {
    cmake: "echo cmake version 3.30.0",
    micromamba: conda,
    "apt-get": apt,
  });
  assert.equal(run("cmake").stdout, "cmake version 3.30.0\n");
  assert.equal(calls(), "");
});

for (const installer of ["micromamba", "mamba", "conda"]) {
  test(`${installer} replaces a tool that is too old, once, from conda-forge alone`, (t) => {
    const { run, calls } = machine(t, {
      cmake: "echo cmake version 3.9.0",
      [installer]: conda,
      "apt-get": apt,
    });
    assert.equal(run("cmake").stdout, "cmake version 4.0.1\n");
    assert.equal(run("cmake").stdout, "cmake version 4.0.1\n");
    assert.match(
      calls(),
      /^\w+ create .*\/\.cache\/malpan\/cmake --override-channels --channel conda-forge cmake\n$/,
    );
  });
}

test("when conda fails, Debian's package is installed, saying so first", (t) => {
  const { run } = machine(t, { micromamba: "exit 1", "apt-get": `echo "apt ran" >&2; ${apt}` });
  const { stdout, stderr } = run("cmake");
  assert.equal(stdout, "cmake version 3.25.1\n");
  assert.match(stderr, /Installing Debian's packages.*: cmake\napt ran/);
});

test("an Emscripten that cannot link is passed over for the pinned one", (t) => {
  const { run, calls } = machine(t, { "em++": "exit 1", emcmake: "", micromamba: "exit 1" });
  assert.match(run("emscripten").stderr, /cannot build a C\+\+20 program/);
  assert.match(calls(), / emscripten=3\.1\.58\n$/);
});

test("with no route open, one message says what to install", (t) => {
  const forbidden = machine(t, { micromamba: conda, "apt-get": apt });
  for (const { status, stderr } of [
    machine(t, {}).run("cmake"),
    forbidden.run("cmake", { MALPAN_INSTALL: "none" }),
  ]) {
    assert.equal(status, 1);
    assert.match(stderr, /^malpan: CMake 3\.21 or later is needed\. Install it .*\n$/);
  }
  assert.equal(forbidden.calls(), "");
});
