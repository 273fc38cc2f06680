import { expect, PHONE, test } from "./fixtures.js";

const GAMES = `[Date "2024.01.01"] [White "Mina"] [Black "Lee & Son"]
1. e4 c6 2. d4 d5 3. e5 1-0

[Date "2024.03.01"] [White "Mina"] [Black "Park"]
1. d4 c6 2. e4 g6 0-1

[Date "2024.02.01"] [White "Kim"] [Black "Mina"]
1. e4 c6 2. Nf3 1/2-1/2`;

test.use(PHONE);

test("the book, then one's own games, lead to a game and to My games", async ({
  table,
  page,
  newTab,
}) => {
  const rows = page.locator("#explorer-moves tbody tr");
  const move = (name) => rows.getByRole("button", { name, exact: true });
  const source = page.getByLabel("Games to explore");
  await table.go("analysis");
  await table.tab("Explorer").click();
  await expect(page.getByLabel("Rating", { exact: true })).toHaveValue("1400");
  await expect(rows.nth(1)).toBeInViewport({ ratio: 1 });
  await table.expectAccessible();
  await move("e4").press("Enter");
  await expect(move("e5")).toBeFocused();
  await move("c6").click();
  await expect(table.state).toContainText("Caro-Kann");

  await table.import({ "mina.pgn": GAMES });
  await table.button("That is me").click();
  await table.go("analysis");
  await expect(source.locator(":checked")).toHaveText("My own games");
  await move("d4").click();
  await expect(rows).toHaveText([/d5\s+50%\s+1/, /g6\s+50%\s+1/]);
  await expect(rows.first().getByRole("img")).toHaveAccessibleName(
    "White won 100%, drawn 0%, Black won 0%",
  );
  await table.expectAccessible();

  const other = await newTab();
  await other.import({ "more.pgn": '[White "Mina"] [Black "Cho"] 1. e4 c6 2. d4 g6 1-0' });
  await page.bringToFront();
  await expect(rows).toHaveText([/g6\s+67%\s+2/, /d5\s+33%\s+1/]);

  const fen = await table.board.getAttribute("data-fen");
  await page.getByRole("link", { name: /Mina – Park/ }).click();
  await expect(page).toHaveURL(/#\/analysis\/[^?]+$/);
  await expect(table.state).toContainText("Mina – Park");
  await expect(table.board).toHaveAttribute("data-fen", new RegExp(`^${fen.split(" ")[0]} `));

  await table.tab("Explorer").click();
  await source.selectOption("A player");
  await page.getByLabel("Colour").selectOption("as Black");
  await page.getByLabel("Player's name").fill("lee");
  await table.button("Lee & Son (1)").click();
  await expect(rows).toHaveText([/d5\s+100%\s+1/]);
  await page.getByRole("link", { name: "Show the game in My games" }).click();
  await expect(table.games).toHaveText([/Lee & Son/]);
  await table.expectAccessible();
  await table.button("Remove the filter: Lee & Son as Black").click();
  await page.locator("#query").fill("1. e4 c6 2. Nf3");
  await expect(table.games).toHaveText([/Kim/]);
  await table.reload();
  await expect(table.games).toHaveText([/Kim/]);
});
