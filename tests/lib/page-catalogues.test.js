import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { en as firstEn } from "../../web/i18n/en.js";
import { ko as firstKo } from "../../web/i18n/ko.js";
import { laterEn } from "../../web/i18n/later-en.js";
import { laterKo } from "../../web/i18n/later-ko.js";

const en = { ...firstEn, ...laterEn };
const ko = { ...firstKo, ...laterKo };

const placeholders = (text) => (text.match(/\{\w+\}/g) ?? []).sort();
const matches = (path, pattern) =>
  [...readFileSync(path, "utf8").matchAll(pattern)].map(([, found]) => found);

test("the page's catalogues have the same messages, with the same placeholders", () => {
  assert.deepEqual(Object.keys(firstKo), Object.keys(firstEn));
  assert.deepEqual(Object.keys(laterKo), Object.keys(laterEn));
  assert.deepEqual(
    Object.keys(laterEn).filter((key) => key in firstEn),
    [],
  );
  for (const key of Object.keys(en))
    assert.deepEqual(placeholders(ko[key]), placeholders(en[key]), key);
});

test("every Korean message is in Korean", () => {
  const untranslated = Object.keys(ko).filter((key) => !/[가-힣]/.test(ko[key]));
  assert.deepEqual(untranslated, ["otherLanguage", "piece"]);
});

test("a Korean particle follows a placeholder only where every value takes that form", () => {
  const guessed = Object.entries(ko).flatMap(([key, text]) =>
    (text.match(/\{\w+\}(은|는|이|가|을|를|과|와|으로|로)(?![가-힣])/g) ?? []).map(
      (found) => `${key}: ${found}`,
    ),
  );
  assert.deepEqual(guessed.sort(), [
    "drawn: {what}를",
    "friendInvites: {side}을",
    "rubbedOut: {what}를",
    "youPlay: {side}을",
  ]);
  // Unicode orders syllables so that the final consonant is the remainder by 28.
  const endsInConsonant = (word) => (word.at(-1).charCodeAt(0) - 0xac00) % 28 > 0;
  assert.deepEqual([ko.white, ko.black, ko.arrow, ko.ring].map(endsInConsonant), [
    true,
    true,
    false,
    false,
  ]);
});

test("every message that index.html names exists", () => {
  const named = matches("index.html", /data-(?:text|label|placeholder)="(.*?)"/g);
  assert.ok(named.length > 20);
  assert.deepEqual(
    named.filter((key) => !(key in en)),
    [],
  );
});

test("the first part of the page needs no message that comes later", () => {
  const modules = new Set(["web/main.js"]);
  for (const path of modules) {
    for (const other of matches(path, /^import [^;]*"(\.[^"]+\.js)";/gm))
      modules.add(join(dirname(path), other));
  }
  assert.ok(modules.has("web/play/actions.js") && !modules.has("web/review/screen.js"));
  const quoted = [...modules].flatMap((path) => matches(path, /"(\w+)"/g));
  assert.deepEqual(
    quoted.filter((word) => word in laterEn),
    [],
  );
});
