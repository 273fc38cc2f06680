import assert from "node:assert/strict";
import { test } from "node:test";
import { ClassController } from "../../../web/screens/class/controller.js";
import { asText } from "../../../web/services/sets/csv.js";
import { triesOf } from "../../../web/services/sets/marks.js";
import { ClassResultStore } from "../../../web/services/storage/class-results.js";
import { settle } from "../context.js";
import {
  BLACK,
  cargoOf,
  FORK,
  MATE,
  openPupil,
  openTab,
  QUEEN,
  SET,
  storeSet,
} from "../solve/support.js";
import { failed, linkOf, solved } from "./support.js";

const ADDRESS = "#/class/set00001";

async function openTeacher(...links) {
  const context = await openTab();
  await storeSet(SET);
  const screen = await context.visit(new ClassController(context), ADDRESS);
  if (links.length > 0) await screen.paste((await Promise.all(links)).join("\n"));
  return { context, screen };
}

const sign = (mark) => (mark ? `${mark.isSolved ? "✓" : "✕"}${triesOf(mark)}` : "–");
const rowsOf = ({ table }) =>
  table.rows.map(({ result, solved, marks }) =>
    [result.name, solved, ...marks.map(sign)].join(" "),
  );
const reportOf = ({ report }) => report.map(({ text }) => text);

test("the table has who solved what at which try, and the commonest wrong move by pupils", async () => {
  const { screen } = await openTeacher(
    linkOf("Pupil 10", [
      { ...solved("a1a2"), misses: 9 },
      failed("b5c7 e8d7 c7e8"),
      solved("d8d2"),
    ]),
    linkOf("Pupil 2", [solved("a1a7"), solved("b5a7", "b5c7 e8d7 c7e8")]),
    linkOf("Pupil 1", [failed("a1a7"), null, failed("a1a1")]),
  );
  assert.deepEqual(rowsOf(screen), [
    "Pupil 1 0 ✕1 – ✕1",
    "Pupil 2 2 ✓2 ✓3 –",
    "Pupil 10 2 ✓10 ✕1 ✓2",
  ]);
  assert.deepEqual(
    screen.table.columns.map(({ solved, commonest }) => [solved, commonest]),
    [
      [2, { move: "1.Ra7", after: "", pupils: 2 }],
      [1, { move: "2.Ne8", after: "1.Nc7+ Kd7", pupils: 2 }],
      [1, { move: "1…Rd2", after: "", pupils: 1 }],
    ],
  );
  assert.deepEqual(reportOf(screen), ["3 results added: Pupil 10, Pupil 2, Pupil 1."]);
});

test("a result counts once, and a later one replaces it in either order", async () => {
  const [early, late] = [linkOf("A", [failed("a1a7")]), linkOf("A", [solved("a1a7"), solved()])];
  const { screen } = await openTeacher(early, early, late);
  assert.deepEqual(rowsOf(screen), ["A 2 ✓2 ✓1 –"]);
  assert.deepEqual(reportOf(screen), [
    "1 result added: A.",
    "1 result replaces an earlier one: A.",
    "1 result was known already: A.",
  ]);
  assert.deepEqual(rowsOf((await openTeacher(late, early)).screen), ["A 2 ✓2 ✓1 –"]);
});

test("namesakes, and a name typed over another's, each keep a row", async () => {
  const again = linkOf("A", [solved()], { attempt: "attempt2" });
  const { screen } = await openTeacher(
    again,
    linkOf("A", [failed("a1a7")]),
    linkOf("B", [solved("a1a7")]),
  );
  assert.deepEqual(rowsOf(screen), ["A 0 ✕1 – –", "A 1 ✓1 – –", "B 1 ✓2 – –"]);
  assert.deepEqual(
    screen.table.rows.map(({ namesake }) => namesake),
    [1, 2, 0],
  );
});

test("results follow their exercises when the set is edited", async () => {
  const { screen } = await openTeacher(linkOf("A", [solved(), failed("b5d6"), solved("d8d2")]));
  const exercises = [BLACK, QUEEN, { ...FORK, alternatives: ["b5d6"], prompt: "Fork!" }];
  await storeSet({ ...SET, exercises });
  await settle();
  assert.deepEqual(rowsOf(screen), ["A 1 ✓2 – ✕1"]);
  assert.equal(screen.table.columns[2].commonest, null);
});

test("a row is deleted, and comes back by Undo", async () => {
  const { context, screen } = await openTeacher(linkOf("A", [solved()]), linkOf("B", []));
  await screen.remove(screen.table.rows[0].result);
  await settle();
  assert.deepEqual(rowsOf(screen), ["B 0 – – –"]);
  await context.ui.notice.offer.act();
  await context.visit(screen, ADDRESS);
  assert.deepEqual(rowsOf(screen), ["A 1 ✓1 – –", "B 0 – – –"]);
});

test("results for other sets go to their tables, and those for none are not kept", async () => {
  const { screen } = await openTeacher();
  const [other, unknown] = ["set00002", "set00003"].map((id) => ({ ...SET, id, title: "Other" }));
  await storeSet(other);
  const links = await Promise.all(
    [other, unknown, SET].map((set) => linkOf(set.id, [solved()], { set })),
  );
  await screen.paste(`${links.join("\n")}\nFrom D: ${links[2].slice(0, -5)}`);
  const [added, elsewhere, stray, cut] = screen.report;
  assert.equal(added.text, "1 result added: set00001.");
  assert.deepEqual(elsewhere.link, { label: "Other", address: "#/class/set00002" });
  assert.match(stray.text, /not on this device, and not kept: set00003/);
  assert.deepEqual(cut.items, ["Line 4, after “From D:”: cut short or altered."]);
  const stored = await ClassResultStore.shared.values();
  assert.deepEqual(stored.map(({ set }) => set).sort(), ["set00001", "set00002"]);
});

test("an opened link leads to its table, and a bad one says so", async () => {
  const { context, screen } = await openTeacher();
  await context.visit(screen, "#/class", await cargoOf(await linkOf("A", [solved()])));
  assert.deepEqual([context.address, rowsOf(screen)], [ADDRESS, ["A 1 ✓1 – –"]]);
  await context.visit(screen, "#/class", { link: { kind: "result", content: {} } });
  assert.match(reportOf(screen).join(), /^This link is cut short or mangled/);
  await context.visit(screen, "#/class", { text: "Hello" });
  assert.match(reportOf(screen).join(), /^There is no result link/);
  await context.visit(screen, "#/class");
  assert.deepEqual([context.address, screen.set, screen.report], ["#/class", undefined, null]);
});

test("a pupil who opens their own link is told to send it", async (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const { context, open, handIn } = await openPupil(t);
  await open(SET);
  const screen = await context.visit(
    new ClassController(context),
    "#/class",
    await cargoOf(await handIn("A")),
  );
  assert.match(reportOf(screen).join(), /^This is your own result link, A,/);
  assert.equal(screen.report[0].link.address, "#/solve/set00001");
});

test("it takes pasted results and text files, and leaves games to My games", async () => {
  const { context, screen } = await openTeacher();
  const link = await linkOf("A", [solved()]);
  assert.ok(!screen.take([], "1. e4 e5") && !screen.take([new File([link], "a.pgn")], ""));
  await screen.openFiles([new File([Buffer.from(`\uFEFF${link}`, "utf16le")], "chat.txt")]);
  assert.deepEqual(rowsOf(screen), ["A 1 ✓1 – –"]);
  assert.ok(screen.take([], link));
  await screen.openFiles([{ size: 21e6 }]);
  assert.match(context.ui.notice.text, /too much at once/);
});

test("a long table turns to the row that was added", async () => {
  const { screen } = await openTeacher(
    ...Array.from({ length: 51 }, (_, at) => linkOf(`P${at}`, [])),
  );
  await screen.paste(await linkOf("P50", [solved()]));
  assert.equal(screen.from, 50);
  await screen.remove(screen.table.rows[50].result);
  await settle();
  assert.equal(screen.from, 0);
});

test("the CSV is RFC 4180 with a byte-order mark", async () => {
  const { context, screen } = await openTeacher(
    linkOf("김민지", [solved(), failed("b5a7")]),
    linkOf('=SUM(A1,"x")', [solved("a1a7")]),
  );
  await storeSet({ ...SET, exercises: [{ ...MATE, prompt: "+1" }, FORK] });
  await settle();
  screen.exportCsv();
  const [{ name, file }] = context.ui.downloads;
  assert.equal(name, "Week 1.csv");
  assert.deepEqual(
    Buffer.from(await file.arrayBuffer())
      .toString()
      .split("\r\n"),
    [
      '\uFEFF"Pupil","Solved","Exercise 1","Exercise 2"',
      `"'=SUM(A1,""x"")",1,2,`,
      '"김민지",1,1,"Not solved in 1 try"',
      '"Solved by",,2,0',
      `"Commonest wrong move",,"'1.Ra7","'1.Na7"`,
      '"Pupils who played it",,1,1',
      `"Prompt",,"'+1","White to move. Find the best move."`,
      "",
    ],
  );
});

test("no text can be read as a formula, a number, a date or a truth value", () => {
  const risky = [
    "=A1",
    "+A",
    "-A",
    "@A",
    "＝A",
    "007",
    "1e4",
    "3-1",
    "May 5",
    "MAR1",
    "True",
    "#N/A",
    "'A",
    "(5)",
  ];
  for (const text of risky) assert.equal(asText(text), `'${text}`);
  for (const text of ["김민지", "O'Neil-Smith, Zoë", "May", ""]) assert.equal(asText(text), text);
});
