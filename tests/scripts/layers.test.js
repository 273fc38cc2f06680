import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

const architecture = readFileSync("docs/architecture.md", "utf8");

/** How a file of each part names another folder. The page's `@import` comments bring only types. */
const USES = {
  engine: /^#include "(\w+)\//gm,
  web: /(?:^(?:import|export|}).* from |^import |import\()"\.\.\/(\w+)\//gm,
};

for (const [part, uses] of Object.entries(USES)) {
  // The page lists a part's folders in order, in rows that begin "| `PART/NAME/`".
  const rows = architecture.matchAll(new RegExp(`^\\| \`${part}/(\\w+)/\``, "gm"));
  const order = [...rows].map(([, name]) => name);

  test(`the architecture page lists every folder of ${part}/`, () => {
    const folders = readdirSync(part).filter((name) => !name.includes("."));
    assert.deepEqual([...order].sort(), folders.sort());
  });

  test(`a folder of ${part}/ uses only itself and those listed above it`, () => {
    const links = order.flatMap((folder) =>
      readdirSync(`${part}/${folder}`).flatMap((file) =>
        [...readFileSync(`${part}/${folder}/${file}`, "utf8").matchAll(uses)].map(([, used]) => ({
          folder,
          file,
          used,
        })),
      ),
    );
    assert.ok(links.length > order.length);
    const upwards = ({ folder, used }) => !order.slice(0, order.indexOf(folder) + 1).includes(used);
    assert.deepEqual(links.filter(upwards), []);
  });
}
