import { expect, PHONE, test } from "./fixtures.js";
import { manyGames } from "./storage.js";

const GAMES = `[Event "Vienna"] [Date "1910.03.??"] [White "Réti, Richard"] [Black "Tartakower"]
1. e4 c6 2. d4 d5 1-0

[Event "Seoul"] [Date "2024.05.06"] [White "김민준"] [Black "Lee"] [WhiteElo "1850"] [BlackElo "1790"]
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

async function choose(table, title, action) {
  await table.button(`Actions: ${title}`).click();
  await table.dialog.getByRole("button", { name: action }).click();
}

/** In the page: the pieces of a diagram as they are drawn, from the top left. */
function drawn(diagram) {
  const board = diagram.getBoundingClientRect();
  const cells = Array(64).fill(".");
  for (const piece of diagram.querySelectorAll(".piece-picture")) {
    const { x, y, width } = piece.getBoundingClientRect();
    const [side, kind] = piece.classList[1];
    const place = Math.round((y - board.y) / width) * 8 + Math.round((x - board.x) / width);
    cells[place] = side === "w" ? kind.toUpperCase() : kind;
  }
  return cells.join("");
}

test("a game is found and opened, and Back returns to the search and to its row", async ({
  table,
  page,
}) => {
  await table.go("library");
  await expect(page.getByRole("link", { name: "Play a game" })).toBeVisible();
  await table.expectAccessible();
  await table.import({ "games.pgn": `${GAMES}\n\n${manyGames(20)}` });
  await page.getByLabel("Result").selectOption("½–½");
  await expect(table.games).toHaveText([/Lee – Park ½–½/]);
  await page.getByLabel("Result").selectOption("Any result");
  await page.getByLabel("From", { exact: true }).fill("2024-01-01");
  await page.getByLabel("To", { exact: true }).fill("2024-05-06");
  await expect(page.locator("#game-count")).toHaveText("1 of 23 games");
  await expect(table.games).toHaveText([/김민준 1850 – Lee 1790 0–1.*B20 Sicilian Defense/]);
  await expect
    .poll(() => table.games.locator(".diagram").evaluate(drawn))
    .toBe("rnbqkbnrpp.ppppp..........p.........P...........PPPP.PPPRNBQKBNR");
  await expect(page.locator("[data-fen], [data-square], [data-piece]")).toHaveCount(0);
  expect((await table.download(table.button("Export these"))).match(/Seoul|Club/g)).toEqual([
    "Seoul",
  ]);

  await page.getByRole("searchbox").fill("nobody");
  await table.button("Clear the search").click();
  await page.getByRole("searchbox").fill("player");
  const last = page.getByRole("link", { name: "Player 19" });
  await last.click();
  await table.expectScreen("analysis");
  await page.goBack();
  await expect(last).toBeFocused();
  await expect(last).toBeInViewport();
  await table.reload();
  await expect(page.getByRole("searchbox")).toHaveValue("player");
  await expect(table.games).toHaveCount(20);
});

test("a game is renamed and deleted by keyboard, and Back leaves the bin", async ({
  table,
  page,
}) => {
  const { keyboard } = page;
  await table.import({ "games.pgn": GAMES });
  await table.button("Actions: Lee – Park").press("Enter");
  for (const key of ["ArrowDown", "Enter"]) await keyboard.press(key);
  await table.dialog.getByLabel("Name").fill("My best draw");
  await keyboard.press("Enter");
  await expect(table.button("Actions: My best draw")).toBeFocused();
  for (const key of ["Enter", "ArrowUp", "Enter"]) await keyboard.press(key);
  await expect(table.announced).toContainText("Deleted “My best draw”.");
  await expect(page.getByRole("link", { name: "김민준" })).toBeFocused();
  await table.button("Undo").click();
  await expect(table.games).toHaveCount(3);

  await table.button("Select").click();
  await table.button("Select all").click();
  await page.getByRole("checkbox", { name: "Réti" }).press("Space");
  await expect(page.getByRole("status")).toHaveText("2 of 3 selected");
  await table.button("Delete").click();
  await page.getByRole("link", { name: "Bin (2)" }).click();
  await table.reload();
  await expect(table.games).toHaveText([/김민준.*30 days left/, /My best draw/]);
  await choose(table, "My best draw", "Put back");
  await expect(table.games).toHaveCount(1);
  await table.button("Empty the bin").click();
  await table.button("Delete for good").click();
  await expect(page.getByRole("heading", { name: "The bin is empty" })).toBeVisible();
  await page.goBack();
  await expect(table.games).toHaveText([/Réti/, /My best draw Lee – Park/]);
});

test("a row tells how a game went, and the record leads to another at that level", async ({
  table,
  page,
}) => {
  await table.type("start vs 4", "e4", "end", "start standard vs 9", "e4", "resign");
  await table.go("library");
  await table.button("Actions: You – Malpan level 9").click();
  await table.button("Review").click();
  await table.reviewed();
  await page.goBack();
  await expect(table.games.first()).toContainText(/Lost 0–1 \d+% accuracy/);
  await table.button("Record").click();
  await expect(table.dialog.locator("tr > *")).toHaveText(
    "Opponent,Won,Drawn,Lost,,Level 9,0,0,1,Play".split(","),
  );
  await expect(table.dialog).toContainText("1 game is not counted.");
  await page.getByRole("link", { name: "Play Level 9" }).click();
  await expect(page.locator("#far-player")).toContainText("Malpan level 9");
  await expect(table.state).toContainText("Your move.");
});

test("a link that is dragged within the page is no import", async ({ table, page }) => {
  await table.go("settings");
  await page.getByRole("link", { name: "Train" }).dragTo(table.heading);
  await page.locator(".brand img").dragTo(table.heading);
  await expect(page).toHaveURL(/#\/settings$/);
});

test("games come in by drop, by paste and by the dialog, which also undoes an import", async ({
  table,
  page,
}) => {
  await send(page, "drop", "dataTransfer", { file: GAMES });
  await expect(table.report).toContainText("Added 3 games.");
  await send(page, "paste", "clipboardData", { text: `${GAMES}\n\n1. b3 *` });
  await expect(table.report).toContainText("Added 1 game. 3 were already in My games.");
  await table.button("Undo the import").click();
  await expect(table.games).toHaveCount(3);

  await table.button("Import").click();
  await table.dialog.getByRole("textbox").fill("1. e4 e5 2. Nf6");
  await table.button("Import text").click();
  await expect(table.report).toContainText(/line 1, column 13.*f6/);
  await table.button("Import 1 game up to its error").click();
  await expect(table.games).toHaveCount(4);
  await table.button("Import").click();
  await expect(table.dialog.getByRole("textbox")).toHaveValue("1. e4 e5 2. Nf6");
  await table.dialog.getByText("Undo an earlier import").click();
  await table.expectAccessible();
  await table.dialog.getByRole("button", { name: "Undo the import of 3 games" }).click();
  await expect(table.games).toHaveCount(1);

  await table.button("Import").click();
  await table.dialog.getByLabel("Encoding of files").selectOption("windows-1251");
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    table.button("Choose files").click(),
  ]);
  const buffer = Buffer.from('[White "R\xe9ti"]\n\n1. c4 *', "latin1");
  await chooser.setFiles({ name: "old.pgn", mimeType: "text/plain", buffer });
  await expect(table.games.first()).toContainText("Rйti");
  await table.button("Change the encoding").click();
  await table.dialog.getByLabel("Encoding").selectOption("windows-1252");
  await table.dialog.getByRole("button", { name: "Import" }).click();
  await expect(table.games).toHaveText([/Réti/, /White – Black/]);
});

test("a long import shows its progress, lets play go on and can be cancelled", async ({
  table,
  page,
}) => {
  const buffer = Buffer.from(manyGames(100_000));
  await table.go("library");
  await page.locator("#files").setInputFiles({ name: "many.pgn", mimeType: "text/plain", buffer });
  await expect
    .poll(() => page.getByRole("progressbar").evaluate(({ value }) => value))
    .toBeGreaterThan(0.003);
  await table.go("play");
  await table.click("e2e4");
  await expect(table.moves).toContainText("e4");
  await table.go("library");
  await table.button("Cancel").click();
  await expect(table.report).toContainText("Cancelled.");
  const [, added] = (await table.report.textContent()).replace(",", "").match(/Added (\d+)/);
  await expect(page.locator("#game-count")).toHaveText(
    `${(Number(added) + 1).toLocaleString("en")} games`,
  );
  await expect(table.games).toHaveCount(50);
  await table.button("Show more").click();
  await expect(table.games).toHaveCount(250);
  await page.getByRole("link", { name: "Resume" }).click();
  await table.expectScreen("play");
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
    await table.button("Filter").tap();
    await expect(page.getByLabel("Result")).toBeVisible();
    await table.expectAccessible();
    await table.games.getByRole("link").tap();
    await expect(table.moves).toContainText(markup);
    await expect(page.locator("#near-player")).toContainText(markup);

    const other = await newDevice();
    await other.follow(await table.copy("Share", "Link to the game"));
    await expect(other.moves).toContainText(markup);
    for (const each of [page, other.page]) await expect(each.locator("img[src=x]")).toHaveCount(0);
  });
});
