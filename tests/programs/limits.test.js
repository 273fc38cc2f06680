// Each program runs under a cap on its memory and its processor time, past which it is killed.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { sample } from "../sample.js";
import { HARD_TO_READ, PAST_A_LIMIT } from "./hard-inputs.js";

const MEGABYTES = 384;
const SECONDS = 60;

/** Only the end of what it prints is kept. */
function runCapped(caps, command, input = "") {
  const script = `set -o pipefail; ulimit -t ${SECONDS} ${caps}; "$@" 2>&1 | tail -n 3`;
  return spawnSync("bash", ["-c", script, "capped", ...command], { input, encoding: "utf8" });
}

function runModule(name, megabytes = MEGABYTES) {
  // Node reserves gigabytes of addresses, so its two heaps are capped in place of the process.
  const caps = [`--wasm-max-mem-pages=${megabytes * 16}`, `--max-old-space-size=${MEGABYTES}`];
  const { status, stdout } = runCapped("", [
    "node",
    ...caps,
    "tests/programs/run-hard-input.js",
    name,
  ]);
  assert.equal(status, 0, stdout);
  assert.match(stdout, /\n15\n$/, "The module is right afterwards.");
  return stdout;
}

for (const [title, cases] of Object.entries({
  "past the limit": PAST_A_LIMIT,
  hard: HARD_TO_READ,
})) {
  for (const [name, { says, terminal, module }] of sample(Object.entries(cases), 4)) {
    if (terminal) {
      test(`${title}, in the terminal: ${name}`, () => {
        const [args, input] = terminal();
        const cap = `-v ${MEGABYTES * 1024}`;
        const { status, stdout } = runCapped(cap, ["build/native/malpan", ...args], input);
        assert.ok(status <= 2, `Exit status ${status}: ${stdout}`);
        assert.match(stdout, says);
      });
    }
    if (module) test(`${title}, in the module: ${name}`, () => assert.match(runModule(name), says));
  }
}

test("a file that the wasm has no memory for is refused", () => {
  assert.match(runModule("a comment of short words", 32), /not enough memory/);
});
