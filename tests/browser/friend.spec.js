import { expect, test } from "./fixtures.js";
import { storedMoves } from "./storage.js";

test.use({ opponent: "friend" });

const fragmentOf = (link) => link.slice(link.indexOf("#"));
const friendLink = (table) => table.copy("Send link", "Link for your friend");

test("links go to and fro in one saved game, to its end", async ({ table, newDevice, newTab }) => {
  await table.click("e2e4");
  await expect(table.notice).toContainText("Now send your friend the link.");
  const first = await friendLink(table);
  const black = await newDevice(fragmentOf(first));
  await expect(black.notice).toContainText("You are Black");
  await black.click("e7e5");
  await table.follow(first);
  await expect(table.dialog).toContainText("This is the link that you sent");
  await table.button("Stay in my game").click();

  const later = await newTab(fragmentOf(await friendLink(black)));
  await later.click("d1h5");
  await expect(table.moves).toHaveText("1 e4 e52 Qh5");
  await black.follow(await friendLink(later));
  await expect(black.moves).toContainText("Qh5");
  await black.click("e8e7");
  await table.follow(await friendLink(black));
  await expect(table.moves).toContainText("Ke7");
  await table.click("h5e5");
  await table.press("Analyse");
  await table.expectScreen("analysis");
  await table.tab("Notes").click();
  await table.page.getByRole("textbox", { name: "Comment" }).fill("Mate.");
  await table.go("library");
  await table.reload();
  await expect(table.games.locator(".open")).toHaveAttribute("href", /analysis/);
  await table.games.locator(".open").click();
  await table.expectScreen("analysis");
  await table.tab("Moves").click();
  await expect(table.moves).toContainText("Mate.");
  await table.notice.getByRole("button", { name: "Send link" }).click();
  await black.follow(await table.dialog.getByRole("textbox").inputValue());
  await expect(black.state).toContainText("White wins by checkmate.");
  for (const { page } of [table, black]) {
    await expect.poll(() => storedMoves(page)).toEqual(["e2e4 e7e5 d1h5 e8e7 h5e5"]);
  }
});
