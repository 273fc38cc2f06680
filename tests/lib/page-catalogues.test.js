import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { en } from "../../web/i18n/en.js";
import { ko } from "../../web/i18n/ko.js";

const placeholders = (text) => (text.match(/\{\w+\}/g) ?? []).sort();

test("the page's catalogues have the same messages, with the same placeholders", () => {
  assert.deepEqual(Object.keys(ko), Object.keys(en));
  for (const key of Object.keys(en))
    assert.deepEqual(placeholders(ko[key]), placeholders(en[key]), key);
});

test("every message that index.html names exists", () => {
  const named = [...readFileSync("index.html", "utf8").matchAll(/data-(?:text|label)="(.*?)"/g)];
  assert.ok(named.length > 20);
  assert.deepEqual(
    named.map(([, key]) => key).filter((key) => !(key in en)),
    [],
  );
});
