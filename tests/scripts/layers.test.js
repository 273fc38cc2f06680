import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

// docs/architecture.md lists the engine's folders in order, in rows that begin "| `engine/NAME/`".
const order = [
  ...readFileSync("docs/architecture.md", "utf8").matchAll(/^\| `engine\/(\w+)\/`/gm),
].map(([, name]) => name);

test("the architecture page lists every folder of the engine", () => {
  const folders = readdirSync("engine").filter((name) => !name.includes("."));
  assert.deepEqual([...order].sort(), folders.sort());
});

test("a folder of the engine includes only itself and those listed above it", () => {
  for (const [level, folder] of order.entries()) {
    for (const file of readdirSync(`engine/${folder}`)) {
      for (const [, used] of readFileSync(`engine/${folder}/${file}`, "utf8").matchAll(
        /^#include "(\w+)\//gm,
      )) {
        assert.ok(order.slice(0, level + 1).includes(used), `${folder}/${file} includes ${used}/`);
      }
    }
  }
});
