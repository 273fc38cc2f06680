// A quick, seeded run of what `make fuzz` checks of links for minutes.

import assert from "node:assert/strict";
import { test } from "node:test";
import { check, SEEDS } from "../fuzz/links.js";
import { mangle, seeded } from "./support.js";

test("a mangled link is refused with a reason, or opens and can be sent on", async () => {
  const below = seeded(1);
  const outcomes = new Set();
  for (const seed of SEEDS) {
    assert.equal(await check(Buffer.from(seed)), "accepted", seed);
    for (let round = 0; round < 150; round++) {
      outcomes.add((await check(Buffer.from(mangle(seed, below)))).split(" ")[0]);
    }
  }
  for (const outcome of ["accepted", "linkMangled", "invalid-fen", "invalid-saved-game"]) {
    assert.ok(outcomes.has(outcome), outcome);
  }
});
