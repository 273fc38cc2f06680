import assert from "node:assert/strict";
import { test } from "node:test";
import { writeLink } from "../../../web/services/links/codec.js";
import { findResults, LONGEST_TEXT, MOST_LINKS } from "../../../web/services/sets/find-results.js";
import { newHomework, refused, worked } from "../../../web/services/sets/homework.js";
import {
  readResultLink,
  resultOf,
  writeResultLink,
} from "../../../web/services/sets/result-link.js";
import { keyOf } from "../../../web/services/sets/set.js";
import { seeded } from "../../lib/support.js";
import { MATE, SET } from "../solve/support.js";
import { failed, linkOf, result, solved } from "./support.js";

const below = seeded(26);
const square = () => "abcdefgh"[below(8)] + (1 + below(8));
const line = (plies) => Array.from({ length: plies }, () => square() + square()).join(" ");
const randomResult = (count, mark) => ({
  ...{ set: "k3x9a0bq", attempt: "7hd02mzp", name: "김민지" },
  marks: Object.fromEntries(
    Array.from({ length: count }, (_, place) => [keyOf({ fen: `${place}` }), mark(place)]),
  ),
});
const fold = (text, width, gap) => text.match(new RegExp(`.{1,${width}}`, "g")).join(gap);

test("twenty exercises with six wrong tries come to about 300 characters", async (t) => {
  const mark = (place) =>
    place % 4 ? solved() : place ? solved(line(1)) : failed(line(1), line(3));
  const { length } = await writeResultLink(randomResult(20, mark));
  t.diagnostic(`${length} characters`);
  assert.ok(length < 320, `${length}`);
});

test("the most that a pupil can do still makes a link that is found", async (t) => {
  let homework = newHomework(SET);
  for (const plies of [33, ...Array(1100).fill(31)])
    homework = worked(homework.attempt, keyOf(MATE), refused(line(plies).split(" ")))(homework);
  const { misses, wrong } = resultOf(homework).marks[keyOf(MATE)];
  assert.deepEqual([misses, wrong.map((each) => each.split(" ").length)], [998, Array(5).fill(31)]);

  const largest = randomResult(100, () => ({
    isSolved: true,
    misses,
    wrong: wrong.map(() => line(31)),
  }));
  const link = await writeResultLink(largest);
  t.diagnostic(`${link.length} characters`);
  assert.deepEqual((await findResults(fold(link, 72, "\r\n> "))).results, [largest]);
});

const FIELDS = {
  set: "set00001",
  attempt: "attempt1",
  name: "A",
  keys: "aaaaa",
  tries: [2],
  wrong: "a1a7",
};
const read = (change) => readResultLink(Object.values({ ...FIELDS, ...change }));

test("the first format is read", () => {
  const { marks } = read({
    keys: "aaaaa12345",
    tries: [2, -3],
    wrong: "a7a8q;e2e4,d2d4 d7d5 c2c4",
  });
  assert.deepEqual(marks, {
    aaaaa: solved("a7a8q"),
    12345: { isSolved: false, misses: 3, wrong: ["e2e4", "d2d4 d7d5 c2c4"] },
  });
});

test("whatever breaks the format or its limits is refused", () => {
  assert.deepEqual(read({}).marks, { aaaaa: solved("a1a7") });
  const six = Array.from({ length: 6 }, () => line(1)).join();
  const lines = ["Qh5", "a1a9", "a1a7 a8a7", "a1a7,", "a1a7;", "a1a7,a1a7", line(33), six];
  const mangled = [
    ...Object.keys(FIELDS).flatMap((field) => [null, 7, {}].map((value) => ({ [field]: value }))),
    ...["", " \n", "\u202e"].map((name) => ({ name })),
    ...["", "abcd", "ABCDE", "abcdeabcde"].map((keys) => ({ keys })),
    ...[0, 1, 1.5, 1000, -999, "2", null].map((count) => ({ tries: [count] })),
    ...lines.map((wrong) => ({ tries: [9], wrong })),
    { keys: "abcdeabcde", tries: [1, 1], wrong: ";" },
    { more: 1 },
  ];
  for (const change of mangled)
    assert.throws(() => read(change), { key: "linkMangled" }, JSON.stringify(change));
  for (const change of [{ name: "a".repeat(41) }, { tries: Array(101).fill(1) }])
    assert.throws(() => read(change), { key: "linkTooLong" });
});

test("a link is found wherever mail folds it, and whatever follows", async () => {
  const wanted = result("A", [solved("a1a7"), failed("b5a7")]);
  const link = await writeResultLink(wanted);
  const texts = [
    ...["\n", "\r\n> > ", "=\r\n", " \n| ", " "].flatMap((gap) =>
      [1 + link.indexOf("v1"), 5 + link.indexOf("v1"), 17, 72].map(
        (width) => `${fold(link, width, gap)}\nquiz done\n`,
      ),
    ),
    ...[
      `(${link}).`,
      `<a href="${link}">mine</a>`,
      `_${link}_`,
      `숙제${link}입니다`,
      `${link}https://example.org/`,
    ],
    `https://filter.example/?url=${encodeURIComponent(link).replaceAll("-", "%2D")}&data=1`,
    [...link].join("\0"),
  ];
  for (const text of texts)
    assert.deepEqual(await findResults(text), { results: [wanted], refusals: [] }, text);
});

test("links that are cut or altered are named, and the rest are taken", async () => {
  const [a, b] = await Promise.all(["A", "B"].map((name) => linkOf(name, [solved()])));
  const swapped = b.at(-20) === "A" ? "B" : "A";
  const text = [
    `[A] [9:01] ${a}`,
    `[B] [9:02] ${b.slice(0, -9)}`,
    "> From C:",
    `> ${b.slice(0, -20)}${swapped}${b.slice(-19)}`,
    `${await writeLink("position", {})} ${b.replace("#v1", "#v2")}`,
    `${await writeLink("result", { name: "D" })}${b}`,
  ].join("\r\n");
  const { results, refusals } = await findResults(text);
  assert.deepEqual(
    results.map(({ name }) => name),
    ["A", "B"],
  );
  assert.deepEqual(refusals, [
    { line: 2, near: "[B] [9:02]", cause: "linkMangled" },
    { line: 4, near: "From C:", cause: "linkMangled" },
    { line: 5, near: "", cause: "linkNewer" },
    { line: 6, near: "", cause: "linkMangled" },
  ]);
});

test("text past the limits is refused whole, and odd text within them is soon done with", async () => {
  assert.equal(await findResults("a".repeat(LONGEST_TEXT + 1)), null);
  assert.equal(await findResults("v1-result-z ".repeat(MOST_LINKS + 1)), null);
  for (const filler of ["z ", "v ", " ", "> ", "z", "_", "\n", "https:"]) {
    const { refusals } = await findResults(
      `${filler.repeat(200_000)}v1-result-${filler.repeat(200_000)}`,
    );
    assert.equal(refusals.length, 1);
  }
});
