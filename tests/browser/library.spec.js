import { expect, PHONE, test } from "./fixtures.js";
import { holdDatabase, manyGames } from "./storage.js";

const GAMES = `[Event "Vienna"] [Date "1910.03.??"] [White "Réti, Richard"] [Black "Tartakower"]
1. e4 c6 2. d4 d5 1-0

[Event "Seoul"] [Date "2024.05.06"] [White "김민준"] [Black "Lee"]
1. e4 c5 {Sharp.} (1... e5) 0-1

[Event "Club"] [Date "2024.11.30"] [White "Lee"] [Black "Park"]
1. d4 d5 2. c4 1/2-1/2`;

/** `data` is the event's name for what it carries. */
function send(page, type, data, { text, file }) {
  return page.evaluate(
    ([type, data, text, file]) => {
      const carried = new DataTransfer();
      if (file) carried.items.add(new File([file], "dropped.pgn"));
      else carried.setData("text/plain", text);
      const Kind = type === "drop" ? DragEvent : ClipboardEvent;
      document.body.dispatchEvent(new Kind(type, { [data]: carried, bubbles: true }));
    },
    [type, data, text, file],
  );
}

test("games are found by player, opening, result and date", async ({ table, page }) => {
  await table.import({ "games.pgn": GAMES });
  const search = page.getByRole("searchbox");
  for (const [text, found] of [
    ["reti", [/Réti/]],
    ["민준", [/김민준/]],
    ["LEE", [/김민준/, /Park/]],
    ["lee sicilian", [/B20 Sicilian Defense/]],
    ["2024.11", [/Park/]],
    ["nobody", []],
  ]) {
    await search.fill(text);
    await expect(table.games).toHaveText(found);
  }
  await search.fill("");
  await page.getByLabel("Result").selectOption("½–½");
  await expect(table.games).toHaveText([/Park/]);
  await page.getByLabel("Result").selectOption("Any result");
  await page.getByLabel("From", { exact: true }).fill("1910-03-15");
  await page.getByLabel("To", { exact: true }).fill("2024-05-06");
  await expect(table.games).toHaveText([/Réti/, /김민준/]);
  await expect(page.locator("#game-count")).toHaveText("Games: 2 of 3");
  expect(await table.download(table.button("Export these"))).not.toContain("Park");
});

test("a game is renamed, and waits in the bin when deleted", async ({ table }) => {
  await table.import({ "games.pgn": GAMES });
  await table.button("Rename: Lee – Park").click();
  await table.dialog.getByLabel("Name").fill("My best draw");
  await table.page.keyboard.press("Enter");
  await table.button("Delete: My best draw").click();
  await expect(table.notice).toContainText("Deleted: My best draw");
  await table.button("Undo").click();
  await expect(table.games).toHaveCount(3);

  await table.button("Select").click();
  await table.button("Select all").click();
  await table.page.getByRole("checkbox", { name: "Réti" }).press("Space");
  await table.button("Delete").click();
  await expect(table.games).toHaveText([/Réti/]);
  await table.reload();
  await table.button("Bin (2)").click();
  await expect(table.games).toHaveText([/김민준.*Days left: 30/, /My best draw/]);
  await table.button("Put back: My best draw").click();
  await table.button("Empty the bin").click();
  await table.dialog.getByRole("button", { name: "Delete for good" }).click();
  await table.button("All games").click();
  await expect(table.games).toHaveText([/Réti/, /My best draw.*Lee – Park/]);
});

test("an import is read again in another encoding, taken up to an error, and undone", async ({
  table,
}) => {
  const pgn =
    '[White "\xca\xe0\xf0\xef\xee\xe2"]\n\n1. c4 *\n\n[White "B"]\n\n1. e4 e5 2. Ke3 d5 *';
  await table.import({ "old.pgn": Buffer.from(pgn, "latin1") });
  await expect(table.report).toContainText("Encoding: windows-1251.");
  await expect(table.games).toHaveText([/Карпов/]);
  await table.button("Change the encoding").click();
  await table.dialog.getByLabel("Encoding").selectOption("windows-1252");
  await table.dialog.getByRole("button", { name: "Import" }).click();
  await expect(table.games).toHaveText([/Êàðïîâ/]);
  await table.button("Import them up to the error (1)").click();
  await expect(table.games).toHaveText([/B – Black.*1 move/, /Êàðïîâ/]);
  await table.button("Undo the import").click();
  await expect(table.games).toHaveCount(1);

  await table.reload();
  await table.button("Import").click();
  await table.dialog.getByText("Undo an earlier import").click();
  await table.dialog.getByRole("button", { name: /^Undo: .*Games: 1/ }).click();
  await expect(table.games).toHaveCount(0);
});

test("a game that is still being deleted can be imported again", async ({ table, page }) => {
  await table.import({ "games.pgn": GAMES });
  await expect(table.games).toHaveCount(3);
  const release = await holdDatabase(page);
  await table.button("Delete: Lee – Park").click();
  const imported = table.import({ "again.pgn": GAMES });
  // An import that does not wait for the deletion has this long to finish.
  await Promise.race([imported, page.waitForTimeout(1000)]);
  await release();
  await imported;
  await expect(table.report).toContainText("Games added: 1. Already in the library: 2.");
  await expect(table.games).toHaveCount(3);
});

test("a name outlasts the moves that follow it", async ({ table }) => {
  await table.click("e2e4");
  await table.go("library");
  await table.button("Rename: White – Black").click();
  await table.dialog.getByLabel("Name").fill("With Grandpa");
  await table.button("Save").click();
  await table.games.filter({ hasText: "With Grandpa" }).locator(".open").click();
  await table.click("e7e5 g1f3");
  await table.go("library");
  await expect(table.games).toHaveText([/With Grandpa.*2 moves/]);
});

test("games come in by drop, by paste and by the dialog, and duplicates are noticed", async ({
  table,
  page,
}) => {
  await send(page, "drop", "dataTransfer", { file: GAMES });
  await expect(table.report).toContainText("Games added: 3.");
  const again = GAMES.replaceAll("\n", "\r\n").replace("Vienna", "Wien");
  await send(page, "paste", "clipboardData", { text: `${again}\n\n1. b3 *` });
  await expect(table.report).toContainText("Games added: 1. Already in the library: 3.");

  await table.button("Import").click();
  await table.dialog.getByRole("textbox").fill("1. e4 e5 2. Nf6");
  await table.button("Import text").click();
  await expect(table.report).toContainText(/line 1, column 13.*f6/);
  await table.button("Import").click();
  await expect(table.dialog.getByRole("textbox")).toHaveValue("1. e4 e5 2. Nf6");
  await table.dialog.getByRole("textbox").fill("4k3/8/8/8/8/8/8/4K2R w K - 0 1");
  await table.button("Import text").click();
  await table.expectPosition("4k3/8/8/8/8/8/8/4K2R w K - 0 1");
});

test("each file's faults are named, and the other games load", async ({ table }) => {
  const korean = Buffer.from(
    '[Event "\xbc\xad\xbf\xef \xc3\xbc\xbd\xba \xb4\xeb\xc8\xb8"]\n[White "\xb1\xe8\x8cc\xb9\xe6"]\n[Black "\xc0\xcc\xbc\xad\xbf\xac"]\n\n1. c4 *',
    "latin1",
  );
  await table.import({
    "mixed.pgn": `[Variant "Atomic"]\n\n1. e4 *\n\n${GAMES}`,
    "wide.pgn": Buffer.from("\ufeff1. g3 *", "utf16le"),
    "korean.pgn": korean,
    "empty.pgn": "",
    "photo.png": Buffer.from("89504e470d0a1a0a0000000d49484452", "hex"),
  });
  await expect(table.report).toContainText("Games added: 5. Left out for errors: 1.");
  await expect(table.report.getByRole("listitem")).toHaveText([
    /^mixed.pgn: Game 1, line 1.*Atomic/,
    "empty.pgn: There is no game in it.",
    /^photo.png: .*not.*text/,
  ]);
  await expect(table.games.last()).toContainText("김똠방");
});

test("a file of over 64 MB is read, and a report with remarks outlasts a clean one", async ({
  table,
  page,
}) => {
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    const padding = " ".repeat(2 ** 20);
    const games = Array.from({ length: 65 }, (_, n) => `[Round "${n}"]\n\n1. e4 ${padding} *\n\n`);
    dataTransfer.items.add(new File([...games, "1. e5 *"], "huge.pgn"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  });
  await expect(table.report).toContainText(/Games added: 65\..*huge.pgn: Game 66/s, {
    timeout: 30_000,
  });
  for (const screen of ["play", "library"]) await table.go(screen);
  await expect(table.report).toBeVisible();

  await table.import({ "one.pgn": manyGames(1) });
  for (const screen of ["play", "library"]) await table.go(screen);
  await expect(table.report).toBeHidden();
});

test("a long import shows its progress, lets play go on and can be cancelled", async ({
  table,
  page,
}) => {
  const buffer = Buffer.from(manyGames(100_000));
  await page.locator("#files").setInputFiles({ name: "many.pgn", mimeType: "text/plain", buffer });
  await expect
    .poll(() => page.getByRole("progressbar").evaluate(({ value }) => value))
    .toBeGreaterThan(0.003);
  await table.go("play");
  await table.click("e2e4");
  await expect(table.moves).toHaveText("1 e4");
  await table.go("library");
  await table.button("Cancel").click();
  await expect(table.report).toContainText("Cancelled.");
  const added = Number(
    (await table.report.textContent()).match(/added: ([\d,]+)/)[1].replace(",", ""),
  );
  expect(added).toBeLessThan(100_000);
  await expect(page.locator("#game-count")).toHaveText(
    `Games: ${(added + 1).toLocaleString("en")}`,
  );
  await expect(table.games).toHaveCount(50);
  await table.button("Show more").click();
  await expect(table.games).toHaveCount(250);
});

test("what is exported, one game or all, comes back the same", async ({ table, newDevice }) => {
  await table.import({ "games.pgn": GAMES });
  const one = await table.download(table.button("Export: 김민준 – Lee"));
  expect(one).toMatch(/^\[Event "Seoul"\][^{]*\{ ?Sharp\. ?\} \(1\.\.\. e5\) 0-1\n/);
  const all = await table.download(table.button("Export all"));
  const other = await newDevice();
  await other.import({ "all.pgn": all });
  await expect(other.games).toHaveCount(3);
  expect(await other.download(other.button("Export all"))).toBe(all);
});

test("a backup restores games, names, clocks and settings, and overwrites nothing", async ({
  table,
  newDevice,
}) => {
  await table.type("start standard clock 5+3", "e4");
  await table.button("Mute").click();
  await table.import({ "games.pgn": GAMES });
  const backup = await table.download(table.button("Back up"));

  const other = await newDevice();
  await other.import({ "backup.jsonl": `\ufeff${backup.replaceAll("\n", "\r\n")}` });
  await expect(other.report).toContainText("Games added: 4.");
  await expect(other.button("Mute")).toHaveAttribute("aria-pressed", "true");
  await other.games.first().locator(".open").click();
  await expect(other.page.getByRole("timer", { name: "White's clock" })).toHaveText("5:00");
  await other.click("e7e5 g1f3");
  await other.import({ "backup.jsonl": backup });
  await expect(other.report).toContainText("Games added: 0. Already in the library: 4.");
  await expect(other.games.filter({ hasText: "Resume" })).toHaveText([/2 moves/]);

  await other.import({ "cut.jsonl": backup.slice(0, backup.indexOf("\n") + 50) });
  await expect(other.report).toContainText(/Game 1 of the backup is damaged.*1 of its 4 games/);
  await other.import({ "later.jsonl": backup.replace('"version":3', '"version":4') });
  await expect(other.report).toContainText("comes from a later release");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("names and comments stay text everywhere", async ({ table, page, newDevice }) => {
    const markup = "<img src=x onerror=alert(1)>";
    await table.import({
      [`${markup}.pgn`]: `[White "${markup}"]\n\n1. e4 {${markup}} *\n\n1. e5`,
    });
    await expect(table.games).toContainText([markup]);
    await expect(table.report).toContainText(markup);
    await table.games.locator(".open").tap();
    await expect(table.moves).toContainText(markup);
    await expect(page.locator("#near-player")).toContainText(markup);

    const other = await newDevice();
    await other.follow(await table.copy("Share", "Link to the game"));
    await expect(other.moves).toContainText(markup);
    for (const each of [page, other.page]) await expect(each.locator("img[src=x]")).toHaveCount(0);
  });
});
