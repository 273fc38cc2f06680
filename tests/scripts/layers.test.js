import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import { test } from "node:test";
import { filesUnder } from "../install/support.js";

const architecture = readFileSync("docs/architecture.md", "utf8");

/** How a file of each part names another folder. The page's `@import` comments bring only types. */
const USES = {
  engine: /^#include "([\w/]+)\//gm,
  web: /(?:^(?:import|export|}).* from |^import |import\()"\.\.\/(\w+)\//gm,
};

for (const [part, uses] of Object.entries(USES)) {
  // The page lists a part's folders in order, in rows that begin "| `PART/NAME/`".
  const rows = architecture.matchAll(new RegExp(`^\\| \`${part}/([\\w/]+)/\``, "gm"));
  const order = [...rows].map(([, name]) => name);
  const files = filesUnder(part).filter((file) => file.includes("/"));

  test(`the architecture page lists every folder of ${part}/`, () => {
    assert.deepEqual([...order].sort(), [...new Set(files.map(dirname))].sort());
  });

  test(`a folder of ${part}/ uses only itself and those listed above it`, () => {
    const links = files.flatMap((file) =>
      [...readFileSync(`${part}/${file}`, "utf8").matchAll(uses)].map(([, used]) => ({
        file,
        used,
      })),
    );
    assert.ok(links.length > order.length);
    const upwards = ({ file, used }) =>
      !order.slice(0, order.indexOf(dirname(file)) + 1).includes(used);
    assert.deepEqual(links.filter(upwards), []);
  });
}
