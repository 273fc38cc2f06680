// Each folder lists its own causes, so no compiler sees them all beside the catalogues.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { parse } from "@messageformat/parser";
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

const read = (path) => JSON.parse(readFileSync(`locales/${path}.json`, "utf8"));
const LANGUAGES = Object.keys(read("languages"));
const FILES = ["engine", "engine-coach", "engine-program"];
const english = Object.assign({}, ...FILES.map((file) => read(`en/${file}`)));

const argumentsIn = (tokens) =>
  tokens.flatMap(({ arg, cases = [] }) => [
    ...(arg ? [arg] : []),
    ...cases.flatMap((each) => argumentsIn(each.tokens)),
  ]);
const argumentsOf = (message) => [...new Set(argumentsIn(parse(message)))].sort();

test("there is one message for each cause, and no other without a group", () => {
  const keys = Object.keys(english).filter((key) => !key.includes(".") && key !== "plurals");
  assert.deepEqual(keys.sort(), causes.map(({ name }) => name).sort());
});

test("no key is in two of the engine's catalogues, where one would hide the other", () => {
  const keys = FILES.flatMap((file) => Object.keys(read(`en/${file}`)));
  assert.deepEqual(
    keys.filter((key, place) => keys.indexOf(key) !== place),
    [],
  );
});

test("an error's message asks only for facts that an error has", () => {
  const facts = matchesIn("engine/messages/wording.cpp", /\badd\("(\w+)"/g).map(([, name]) => name);
  for (const { name } of causes) {
    const asked = argumentsOf(english[name] + (english[`${name}.advice`] ?? ""));
    assert.deepEqual(
      asked.filter((each) => !facts.includes(each)),
      [],
      name,
    );
  }
});

test("the keys in the source are those of the catalogues", () => {
  const isAdvice = (key) => causes.some(({ name }) => key === `${name}.advice`);
  const keys = Object.keys(english).filter((key) => key.includes(".") && !isAdvice(key));
  const groupOf = (key) => key.slice(0, key.indexOf(".") + 1);
  const groups = keys.map(groupOf);
  const written = filesUnder("engine")
    .filter((file) => file.endsWith(".cpp"))
    .flatMap((file) => matchesIn(`engine/${file}`, /"([a-z]+\.\w*)"/g))
    .map(([, key]) => key)
    .filter((key) => groups.includes(groupOf(key)));
  assert.deepEqual(
    written.filter((key) => !keys.includes(key) && !groups.includes(key)),
    [],
  );
  assert.deepEqual(
    keys.filter((key) => !written.includes(key) && !written.includes(groupOf(key))),
    [],
  );
});

for (const language of LANGUAGES.filter((each) => each !== "en")) {
  test(`${language} has the engine's messages, with the same arguments`, () => {
    const shapeOf = (path) =>
      Object.fromEntries(Object.entries(read(path)).map(([key, text]) => [key, argumentsOf(text)]));
    for (const file of FILES)
      assert.deepEqual(shapeOf(`${language}/${file}`), shapeOf(`en/${file}`));
    const translated = read(`${language}/engine`);
    assert.deepEqual(
      causes.filter(({ name }) => translated[name] === english[name]),
      [],
    );
  });
}

test("every cause has one of the module's error codes", () => {
  const [[, union]] = matchesIn("web/api/malpan.d.ts", /^export type ErrorCode =(.*?);/gms);
  assert.deepEqual(
    causes.filter(({ code }) => !union.includes(`"${code}"`)),
    [],
  );
});
