import { expect, PHONE, test } from "./fixtures.js";
import { sign } from "./homework.js";
import { readQr } from "./qr.js";

const TWO_ROOKS = "6k1/5ppp/8/8/8/8/8/RR2K3 w - - 0 1";
const EPD = [
  '2q3k1/5ppp/8/3N4/8/7P/5PP1/6K1 w - - bm Ne7+; pv Ne7+ Kf8 Nxc8; c0 "Win the queen.";',
  "3r2k1/5ppp/8/8/8/8/5PPP/6K1 b - -",
].join("\n");

/** One letter of its data is another. */
const altered = (link) => link.slice(0, -20) + (link.at(-20) === "A" ? "B" : "A") + link.slice(-19);

/** Each move is a try, with the stage that it must lead to. */
async function attempt(pupil, tries) {
  for (const [move, stage] of Object.entries(tries)) {
    await expect(pupil.square(move.slice(0, 2))).toHaveClass(/movable/, { timeout: 15_000 });
    await pupil.tap(move);
    await expect(pupil.page.locator(".exercise-coach")).toHaveAttribute("data-stage", stage);
  }
}

const next = ({ page }) => page.locator("#exercise-next").press("Enter");

test("a teacher makes a set, three pupils solve it on phones, and the table comes out right", async ({
  table: teacher,
  page,
  newDevice,
}) => {
  test.setTimeout(120_000);
  await teacher.analyse(`[FEN "${TWO_ROOKS}"]\n\n1. Ra8# *`);
  await page.click("#first");
  await teacher.press("Add to a set");
  await expect(page.locator("#remarks")).toContainText("Not the only solution: 1.Rb8#");
  await teacher.button("Accept it too").click();
  await page.getByLabel("Prompt").fill("White mates in one. Find it!");
  await page.click("#keep");
  await teacher.dialog.getByLabel("Title").fill("Week 1");
  await page.keyboard.press("Enter");
  await teacher.button("Open the set").click();
  await page.setInputFiles("#set-file", {
    name: "a.epd",
    mimeType: "text/plain",
    buffer: Buffer.from(EPD),
  });
  await expect(page.locator("#exercises .words")).toHaveText([
    /^\s*1\. White mates in one\. Find it!\s+1\.Ra8#Also accepted: 1\.Rb8#\s*$/,
    /^\s*2\. Win the queen\.\s+1\.Ne7\+ Kf8 2\.Nxc8\s*$/,
    /^\s*3\. Black to move\. Find the best move\.\s+1…Rd1#\s*$/,
  ]);

  await teacher.button("Share").click();
  const link = await teacher.dialog.getByRole("textbox").inputValue();
  const scanned = await readQr(teacher.dialog.locator(".qr-code"));
  expect(scanned).toBe(link);
  const file = await teacher.download(teacher.button("PGN file"));
  await teacher.button("Close").click();

  const [first, second, third] = await Promise.all(
    [new URL(link).hash, new URL(scanned).hash, "#/sets"].map((address) =>
      newDevice(address, PHONE),
    ),
  );
  const works = [
    async () => {
      await expect(first.page.locator("main")).toContainText("White mates in one. Find it!");
      await expect(first.page.locator("[data-best], [data-shape]")).toHaveCount(0);
      await expect(first.page.locator("main")).not.toContainText(/R[ab]8/);
      await attempt(first, { b1b8: "solved" });
      await next(first);
      await attempt(first, { d5e7: "asking", e7c8: "solved" });
      await next(first);
      await attempt(first, { d8d1: "solved" });
      await next(first);
      return sign(first, "=Pupil A");
    },
    async () => {
      await attempt(second, { a1a8: "solved" });
      await next(second);
      await attempt(second, { d5f6: "wrong" });
      await expect(second.coach).toContainText("gxf6 wins it");
      await second.reload();
      await attempt(second, { d5e7: "asking", e7c8: "solved" });
      await second.page.click("#solve-hand-in");
      await sign(second, "학생 나");
      return readQr(second.page.locator("#hand-in .qr-code"));
    },
    async () => {
      await third.page.setInputFiles("#set-file", {
        name: "a.pgn",
        mimeType: "text/plain",
        buffer: Buffer.from(file),
      });
      await third.button("Solve").click();
      await attempt(third, { a1a7: "good", a1a8: "solved" });
      await next(third);
      await attempt(third, { d5f6: "wrong" });
      await third.page.click("#solve-hand-in");
      return sign(third, "Pupil C");
    },
  ];
  const [a, b, c] = await Promise.all(works.map((work) => work()));

  await teacher.follow(a);
  await expect(page.locator("#class-table tbody tr")).toHaveCount(1);
  await page.click("#paste-results");
  const chat = [`Done! ${b}`, a, `cut: ${c.slice(0, -12)}`, `altered: ${altered(c)}`, `${c}.`, b];
  await teacher.dialog.getByRole("textbox").fill(chat.join("\n"));
  await teacher.button("Add").click();
  await expect(page.locator("#class-report")).toContainText(
    /2 results added.*2 results were known.*Line 3.*cut short or altered.*Line 4/s,
  );
  await expect(page.locator("#class-table tbody :is(th, [data-mark])")).toHaveText([
    ...["=Pupil A", "✓1", "✓1", "✓1"],
    ...["Pupil C", "✓2", "✕1", "–"],
    ...["학생 나", "✓1", "✓2", "–"],
  ]);
  await expect(page.locator("#class-exercises tbody td")).toHaveText([
    ...["3 of 3", "1.Ra7 1 pupil"],
    ...["2 of 3", "1.Nf6+ 2 pupils"],
    ...["1 of 3", "–None"],
  ]);
  await expect(page.locator("main")).toContainText("not tamper-proof");
  expect(await teacher.download(teacher.button("Export CSV"))).toContain(`"'=Pupil A",3,1,1,1\r\n`);

  for (const damaged of [link.slice(0, -12), altered(link)]) {
    await first.go("sets");
    await first.follow(damaged);
    await expect(first.notice).toContainText("cut short or mangled");
  }
});

test("a position that is shared as a puzzle opens with its prompt, and no answer", async ({
  table,
  page,
  newDevice,
}) => {
  await table.analyse('[FEN "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"]\n\n*');
  await table.press("Share");
  await table.dialog.getByText("As a puzzle").click();
  await expect(table.moves).toHaveText("1.Ra8#");
  await page.getByLabel("Prompt").fill("White mates in one. Find it!");
  await table.button("Share").click();
  const link = await table.dialog.getByRole("textbox").first().inputValue();

  const pupil = await newDevice(new URL(link).hash, PHONE);
  await expect(pupil.page.locator("main")).toContainText("White mates in one. Find it!");
  await expect(pupil.page.locator("[data-best], [data-shape]")).toHaveCount(0);
  await attempt(pupil, { a1a8: "solved" });

  await pupil.press("Add to a set");
  await pupil.expectScreen("compose");
  await pupil.page.click("#way-back");
  await pupil.expectScreen("solve");
});
