// The engine's formatter, with @messageformat/core and Intl as its referees.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import MessageFormat from "@messageformat/core";
import { parse } from "@messageformat/parser";

const read = (path) => JSON.parse(readFileSync(`locales/${path}.json`, "utf8"));
const LANGUAGES = Object.keys(read("languages"));

/** Each case is a language or plural rules, a message and its values. */
function formatInEngine(cases) {
  const lines = cases.map(([language, message, values]) => {
    const named = Object.entries(values).map((pair) => pair.join("="));
    return `${[language, message.replaceAll("\n", "\\n"), ...named].join("\t")}\n`;
  });
  const options = { input: lines.join(""), encoding: "utf8", maxBuffer: 1e8 };
  const texts = execFileSync("build/native/format_messages", options).split("\n").slice(0, -1);
  return texts.map((text) => text.replaceAll("\\n", "\n"));
}

/** Every way through a message: each case of each select, and a few counts. */
function valuesFor(message) {
  const options = {};
  const visit = (tokens) => {
    for (const { type, arg, key, cases = [] } of tokens) {
      if (arg) options[arg] ??= new Set();
      if (type === "plural") for (const count of [0, 1, 2, 5, 21]) options[arg].add(count);
      if (type === "select") for (const each of cases) options[arg].add(each.key);
      if (key === "term") options[arg].add("rook").add("knight");
      if (key === "particle") options[arg].add("룩").add("나이트");
      for (const each of cases) visit(each.tokens);
    }
  };
  visit(parse(message));
  return Object.entries(options).reduce(
    (all, [name, own]) =>
      all.flatMap((values) =>
        [...(own.size > 0 ? own : [`<${name}>`])].map((value) => ({ ...values, [name]: value })),
      ),
    [{}],
  );
}

function withParticle(word, _language, particle) {
  if (!particle) return word;
  const forms = ["은 는", "이 가", "을 를", "과 와", "으로 로"].map((pair) => pair.split(" "));
  const [afterConsonant, afterVowel] = forms.find((pair) => pair.includes(particle));
  return word + (word === "룩" ? afterConsonant : afterVowel);
}

function assertAgreement(language, messages) {
  const terms = read(`${language}/engine`);
  const term = (id, ...rest) => withParticle(terms[`term.${id}`] ?? id, ...rest);
  const icu = new MessageFormat(language, { customFormatters: { term, particle: withParticle } });
  // Only these two are known here to end in a consonant and in a vowel.
  const isTried = (values) => !Object.values(values).some((id) => /^(pawn|bishop|queen)$/.test(id));
  const cases = messages.flatMap((message) =>
    valuesFor(message)
      .filter((values) => !/, term, /.test(message) || isTried(values))
      .map((values) => [language, message, values]),
  );
  const texts = formatInEngine(cases);
  assert.ok(cases.length >= messages.length);
  for (const [index, [, message, values]] of cases.entries()) {
    assert.equal(texts[index], icu.compile(message)(values));
  }
}

for (const language of LANGUAGES) {
  test(`the engine reads every message in ${language} as ICU does`, () => {
    const catalogues = [read(`${language}/engine`), read(`${language}/engine-coach`)];
    assertAgreement(language, catalogues.flatMap(Object.values));
  });
}

test("it reads the syntax that a translation may use as ICU does", () => {
  assertAgreement("en", [
    "It's {a}'s, and '{b}' is '{'quoted'}'; '{it''s}' ''{a}'' # '#",
    "{n,plural,=0{none}=21{twenty-one}one{one '#'}other{# of {a}}}",
    "{ n , plural ,\n  one {{side, select, white {# w} other {# b}}}\n  other {}\n}!",
    "{n, plural, other {# {m, plural, one {#} other {##}} #} one {last}}",
    "{side, select, other {first} white {} black {{a}, {a}}}",
  ]);
});

/** CLDR's rules for languages that Malpan may come to have, as a catalogue's `plurals` has them. */
const OTHER_RULES = {
  fr: "one: i = 0,1; many: e = 0 and i != 0 and i % 1000000 = 0 and v = 0 or e != 0..5",
  cs: "one: i = 1 and v = 0; few: i = 2..4 and v = 0; many: v != 0",
  ru:
    "one: v = 0 and i % 10 = 1 and i % 100 != 11; " +
    "few: v = 0 and i % 10 = 2..4 and i % 100 != 12..14; " +
    "many: v = 0 and i % 10 = 0 or v = 0 and i % 10 = 5..9 or v = 0 and i % 100 = 11..14",
  ar: "zero: n = 0; one: n = 1; two: n = 2; few: n % 100 = 3..10; many: n % 100 = 11..99",
  hr:
    "one: v = 0 and i % 10 = 1 and i % 100 != 11 or f % 10 = 1 and f % 100 != 11; " +
    "few: v = 0 and i % 10 = 2..4 and i % 100 != 12..14 or f % 10 = 2..4 and f % 100 != 12..14",
};

test("plural rules give the categories that Intl gives", () => {
  const ours = LANGUAGES.map((language) => [language, read(`${language}/engine`).plurals]);
  const cases = "zero one two few many other".split(" ").map((name) => `${name} {${name}}`);
  const message = `{n, plural, ${cases.join(" ")}}`;
  const numbers = [...Array(230).keys(), 1000, 1_000_000, 0.5, 1.5, 2.1, 3.5, 11.12];
  for (const [language, rules] of [...ours, ...Object.entries(OTHER_RULES)]) {
    const intl = new Intl.PluralRules(language);
    assert.deepEqual(
      formatInEngine(numbers.map((n) => [rules, message, { n }])),
      numbers.map((n) => intl.select(n)),
      language,
    );
  }
});
