import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { ENCODED, UNICODE } from "../encodings.js";

function read(input, ...options) {
  const settings = { input, encoding: "utf8", maxBuffer: 2 ** 24 };
  const run = spawnSync("build/native/malpan", ["pgn", "-", ...options], settings);
  const games = run.stdout.split("\n").filter(Boolean);
  return {
    ...run,
    names: games.map((line) => JSON.parse(line).tags).map((t) => [t.White, t.Black]),
  };
}

test("--encoding takes a WHATWG label, and means what a browser does by it", () => {
  for (const { name, white, black, bytes } of [...ENCODED, ...UNICODE]) {
    assert.deepEqual(read(bytes, "--encoding", name).names, [[white, black]], name);
  }
  assert.equal(read(ENCODED[4].bytes, "--encoding=latin1").names[0][1], "O’Kelly, Albéric");
  assert.equal(read(ENCODED[4].bytes, "--encoding=utf8").names[0][0], "R\ufffdti, Richard");
  const { status, stderr } = read("*", "--encoding", "klingon");
  assert.deepEqual([status, /"klingon" is not an encoding/.test(stderr)], [2, true]);
});

test("Unicode is read without a word, however few its accents", () => {
  for (const { white, black, bytes } of UNICODE) {
    const { names, stderr } = read(bytes);
    assert.deepEqual([names, stderr], [[[white, black]], ""]);
  }
});

test("another encoding is detected and named, however far into the file it shows", () => {
  const { white, black, bytes } = ENCODED[0];
  const { names, stderr } = read(Buffer.concat([Buffer.from(`{${"a ".repeat(1e6)}} *\n`), bytes]));
  assert.deepEqual(names[1], [white, black]);
  assert.match(stderr, /read as WINDOWS-1251.*--encoding/i);
});

test("no character is lost where the file is cut into pieces", () => {
  const white = "김".repeat(300_000);
  for (const lead of ["", " ", "  "]) {
    assert.ok(read(`${lead}[Black "é"] [White "${white}"] *`).names[0][0] === white);
  }
});
