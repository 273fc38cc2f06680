import { expect, test } from "./fixtures.js";

/** In the page: the English words in all that is shown or would be read out. */
function englishWords() {
  // Commands are typed in English, and openings keep their English names.
  const exempt = "#transcript, #command, #rules-in-force, #language, kbd, [hidden], .sprite";
  const texts = [...document.body.querySelectorAll("*")]
    .filter((element) => !element.closest(exempt) && !element.matches("textarea"))
    .flatMap((element) => [
      ...[...element.childNodes].filter((node) => node instanceof Text).map((node) => node.data),
      ...["aria-label", "aria-valuetext", "title", "placeholder"].map((name) =>
        element.getAttribute(name),
      ),
    ]);
  const encoding = /UTF-\w+|windows-\d+|ISO-8859|KOI8|IBM866|EUC-\w+|GBK|Big5|Shift_JIS/g;
  const words = texts
    .map((text) => text?.replace(/[A-E]\d\d [^·]*/, "").replace(encoding, ""))
    .join(" ");
  const names = /^(PGN|FEN|Safari|Shift|Enter|Esc|Delete|[KQRBN]?[a-h]?x[a-h]|[KQRBN][a-h]{2})$/;
  return [...new Set(words.match(/[A-Za-z]{3,}/g))].filter((word) => !names.test(word));
}

test("no screen has a word of English left, or a control with no words", async ({ page, sit }) => {
  const table = await sit(page, "?lang=ko");
  const check = async () => {
    expect(await page.evaluate(englishWords)).toEqual([]);
    await expect(page.locator("[data-text]:empty, [data-label]:not([aria-label])")).toHaveCount(0);
  };
  const checkDialog = async (id) => {
    await page.click(`#${id}`);
    await expect(table.dialog).toBeVisible();
    await check();
    await page.keyboard.press("Escape");
  };

  for (const id of ["keys", "board-theme"]) await checkDialog(id);
  await check();
  await table.type("start standard vs 1 clock 5+3", "e4");
  await expect(table.moves.locator(".san")).toHaveCount(2);
  await table.click("e1e3");
  await check();
  for (const id of ["draw", "resign", "end", "share"]) await checkDialog(id);
  await table.type("resign");
  await page.click("#analyse");
  await check();
  await table.go("play");
  await table.type("start standard", "f3", "e5", "g4", "Qh4");
  await page.click("#review-game");
  await table.reviewed();
  await table.button("2.g4??").click();
  await check();
  for (const screen of ["practice", "editor", "learn", "library"]) {
    await table.go(screen);
    await check();
  }
  await expect(table.games.last()).toContainText("말판 레벨 1");
  for (const id of ["import", "tally", "backup-more"]) await checkDialog(id);
});

test("a promotion is chosen by its key's cap while the keyboard writes Korean", async ({
  table,
}) => {
  await table.type("start standard fen 7k/1P6/8/8/8/8/8/K7 w - - 0 1");
  await table.click("b7b8");
  const focused = table.promotion.locator(":focus");
  await focused.dispatchEvent("keydown", { key: "Shift", code: "ShiftLeft" });
  await focused.dispatchEvent("keydown", { key: "ㄱ", code: "KeyR" });
  await table.expectPosition("1R5k/8/8/8/8/8/8/K7 b - - 0 1");
});
