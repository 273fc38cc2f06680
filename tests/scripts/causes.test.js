// Each folder lists its own causes, so no compiler sees them all beside the catalogues.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { filesUnder } from "../install/support.js";

const matchesIn = (path, pattern) => [...readFileSync(path, "utf8").matchAll(pattern)];

const causes = filesUnder("engine")
  .filter((file) => file.endsWith("/causes.hpp"))
  .flatMap((file) => matchesIn(`engine/${file}`, /Cause k(\w+)\{\s*"(.*?)",\s*"(.*?)"\}/g))
  .map(([, constant, name, code]) => ({ constant, name, code }));

test("a cause is named after its constant", () => {
  assert.ok(causes.length > 100);
  for (const { constant, name } of causes) {
    assert.equal(name[0].toUpperCase() + name.slice(1), constant);
  }
});

for (const language of ["english", "korean"]) {
  test(`the ${language} catalogue has one message for each cause, and no other`, () => {
    const keys = matchesIn(`engine/messages/${language}.cpp`, /^ +\{"(\w+)",/gm);
    assert.deepEqual(keys.map(([, key]) => key).sort(), causes.map(({ name }) => name).sort());
  });
}

test("every cause has one of the module's error codes", () => {
  const [[, union]] = matchesIn("web/api/malpan.d.ts", /^export type ErrorCode =(.*?);/gms);
  assert.deepEqual(
    causes.filter(({ code }) => !union.includes(`"${code}"`)),
    [],
  );
});
