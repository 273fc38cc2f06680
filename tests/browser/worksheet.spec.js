import { expect, PHONE, test } from "./fixtures.js";
import { printed } from "./pdf.js";
import { colourAt, sideAt, sidesOf } from "./pixels.js";
import { decodeQr } from "./qr.js";
import { openWorksheet, sampleExercises } from "./sample-set.js";

test.use({ ...PHONE, colorScheme: "dark" });

/** What stands on each square of a page's diagrams, found by their printed coordinates. */
function diagramsOn({ runs }, pixels) {
  const starts = runs.flatMap((_, index) => {
    const labels = runs.slice(index, index + 16);
    return labels.map(({ text }) => text).join("") === "1a2b3c4d5e6f7g8h" ? [labels] : [];
  });
  return starts.map((labels) => {
    const square = Math.abs(labels[1].x - labels[3].x);
    const sides = Array.from({ length: 64 }, (_, index) => {
      const [file, rank] = [labels[(index % 8) * 2 + 1], labels[14 - (index >> 3) * 2]];
      return sideAt(pixels, file.x, rank.y - square / 8, square);
    });
    return { sides: sides.join(""), bottom: labels[0].y > labels[14].y ? "w" : "b" };
  });
}

test("the PDF has each diagram and prompt, and the answers on a page of their own", async ({
  table,
  page,
}) => {
  const exercises = sampleExercises(8);
  exercises[0].prompt = "<b>Mate</b> in one & no more";
  await openWorksheet(table, { id: "homework", title: "Week 3", exercises });
  await page.evaluate(() => Object.assign(window, { print: () => (window.isPrinted = true) }));
  await table.button("Print").tap();
  expect(await page.evaluate(() => window.isPrinted)).toBe(true);

  const [first, second, answers, ...more] = await printed(page, "Letter");
  expect(more).toEqual([]);
  expect(first.text).toMatch(/^Week 3 Name Date .*<b>Mate<\/b> in one & no more .*Hold the draw\./);
  expect(second.text).toMatch(/^Week 3 Name Date 7 .*Page 2 of 2 .*Cburnett.*CC BY-SA 3\.0/);
  expect(second.text.match(/Find the best move/g)).toHaveLength(2);
  expect(answers.text).toMatch(
    /^Answers: Week 3 1 31\. Ra8# Also right: 31\. Rd8# 2 To play out: Black must hold the draw\. 3 2\. Rxh2 Qxg3\+ 3\. Rf2 4 /,
  );
  for (const { text } of [first, second]) expect(text).not.toMatch(/\d\.+ \S*[a-h][1-8]|Answers/);
  for (const { text } of [first, second, answers])
    expect(text).not.toMatch(/Print|Train|Worksheet/);

  const [one, two] = [await first.render(), await second.render()];
  const wanted = exercises.map(({ fen }) => ({ sides: sidesOf(fen), bottom: fen.split(" ")[1] }));
  expect(diagramsOn(first, one)).toEqual(wanted.slice(0, 6));
  expect(diagramsOn(second, two)).toEqual(wanted.slice(6));
  // White paper, even where the page is dark.
  for (const at of [0.01, 0.5, 0.99]) {
    expect(colourAt(two, two.width * at, two.height * 0.8)).toEqual([255, 255, 255]);
  }
  expect(decodeQr(one)).toMatch(new RegExp(`^${table.site}#v1-set-[\\w-]+z$`));

  await page.getByRole("radio", { name: "Answers" }).check();
  expect((await printed(page, "A4")).map(({ text }) => text)).toEqual([answers.text]);
});

test("with the longest prompts, each sheet is one page of A4 or Letter", async ({
  table,
  page,
}) => {
  const long = ["The king has no luft, so mind the back rank. ".repeat(7), "W".repeat(300), ""];
  const exercises = sampleExercises(12).map((exercise, index) => ({
    ...exercise,
    prompt: (long[index >> 2] ?? "").slice(0, 300).trim(),
  }));
  await openWorksheet(table, { id: "homework", title: "Mind the Back Rank ".repeat(4), exercises });
  await page.getByRole("radio", { name: "Worksheet" }).check();
  for (const [perPage, format] of [
    ["4", "Letter"],
    ["6", "Letter"],
    ["9", "Letter"],
    ["9", "A4"],
  ]) {
    await page.getByRole("radio", { name: perPage }).check();
    const pages = await printed(page, format);
    for (const [index, { text }] of pages.entries()) {
      expect(text).toMatch(new RegExp(`^Mind the .* Page ${index + 1} of ${pages.length} Pieces`));
    }
    const all = pages.map(({ text }) => text.replaceAll(" ", "")).join("");
    expect(all.split("1a2b3c4d5e6f7g8h")).toHaveLength(13);
    expect(all.split(exercises[0].prompt.replaceAll(" ", ""))).toHaveLength(5);
  }
  await expect(page.getByText("Some pages have fewer diagrams")).toBeVisible();
});
