// The page's catalogues. causes.test.js holds the engine's to the same.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { parse } from "@messageformat/parser";
import { fillPage } from "../../scripts/pack/page.js";
import { filesUnder } from "../install/support.js";

const read = (path) => JSON.parse(readFileSync(`locales/${path}`, "utf8"));
const LANGUAGES = Object.keys(read("languages.json"));
const FILES = readdirSync("locales/en");
const OF_PAGE = FILES.filter((file) => !file.startsWith("engine"));

/** Each run of a message's tokens, those within its cases too. */
const runsOf = (tokens) => [
  tokens,
  ...tokens.flatMap(({ cases = [] }) => cases.flatMap((each) => runsOf(each.tokens))),
];
const argumentsOf = (message) =>
  [...new Set(runsOf(parse(message)).flatMap((run) => run.flatMap(({ arg }) => arg ?? [])))].sort();
/** A single word can be the same in two languages: "Total", "Zugzwang". */
const hasPhrase = (message) =>
  runsOf(parse(message)).some((run) => run.some(({ value = "" }) => /[a-z] [a-z]/i.test(value)));

const messagesOf = (language) =>
  OF_PAGE.flatMap((file) =>
    Object.entries(read(`${language}/${file}`)).map(([key, text]) => [`${file} ${key}`, text]),
  );

test("the list of languages names every folder", () => {
  assert.deepEqual(readdirSync("locales").sort(), [...LANGUAGES, "languages.json"].sort());
});

for (const language of LANGUAGES.filter((each) => each !== "en")) {
  test(`${language} has the messages that English has, with the same arguments`, () => {
    assert.deepEqual(readdirSync(`locales/${language}`), FILES);
    const shapesOf = (tag) =>
      Object.fromEntries(messagesOf(tag).map(([name, text]) => [name, argumentsOf(text)]));
    assert.deepEqual(shapesOf(language), shapesOf("en"));
  });
}

test("no catalogue repeats a common key", () => {
  const common = Object.keys(read("en/common.json"));
  const repeats = messagesOf("en")
    .map(([name]) => name.split(" "))
    .filter(([file, key]) => file !== "common.json" && common.includes(key));
  assert.deepEqual(repeats, []);
});

test("each catalogue is asked for by the page", () => {
  const asked = filesUnder("web")
    .filter((file) => file.endsWith(".js"))
    .flatMap((file) => [...readFileSync(`web/${file}`, "utf8").matchAll(/ catalogue\("(.+?)"\)/g)]);
  assert.deepEqual(
    [...new Set(asked.map(([, name]) => `${name}.json`))].sort(),
    OF_PAGE.filter((file) => file !== "boot.json"),
  );
});

test("the packer writes each message of boot.json into a page, in every language", () => {
  const pages = ["index.html", "web/embed/board.html"]
    .map((path) => fillPage(readFileSync(path, "utf8"), { policy: [], head: [], icon: "" }))
    .join("");
  const wanted = Object.keys(read("en/boot.json")).flatMap((key) =>
    LANGUAGES.map((tag) => `<p lang="${tag}">${read(`${tag}/boot.json`)[key]}</p>`),
  );
  assert.deepEqual(pages.match(/<p\b.*?<\/p>/gs), wanted);
});

for (const language of LANGUAGES.filter((each) => each !== "en")) {
  test(`no sentence has been left in English in ${language}`, () => {
    const copied = FILES.flatMap((file) => {
      const english = read(`en/${file}`);
      return Object.entries(read(`${language}/${file}`)).filter(
        ([key, text]) => key !== "plurals" && text === english[key] && hasPhrase(text),
      );
    });
    assert.deepEqual(copied, []);
  });
}

test("no Korean message has been left in English", () => {
  const wordsOf = (text) =>
    runsOf(parse(text))
      .flatMap((run) => run.map(({ value = "" }) => value))
      .join("");
  const untranslated = messagesOf("ko").filter(
    ([, text]) => /[a-z]{3}/.test(wordsOf(text)) && !/[가-힣]/.test(text),
  );
  assert.deepEqual(untranslated, []);
});

test("no Korean particle follows an argument, whose last sound is not known", () => {
  const particle = /^['’”)]?(은|는|이|가|을|를|과|와|으로|로)(?![가-힣])/;
  const guessed = messagesOf("ko").filter(([, text]) =>
    runsOf(parse(text)).some((run) =>
      run.some(({ type, value }, place) => {
        const before = run[place - 1];
        return type === "content" && before && !before.cases && particle.test(value);
      }),
    ),
  );
  assert.deepEqual(guessed, []);
});
