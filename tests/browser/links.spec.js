import { deflateSync } from "node:zlib";
import { expect, START, test } from "./fixtures.js";
import { storedGames } from "./storage.js";

const fragmentOf = (link) => link.slice(link.indexOf("#"));
const forge = (kind, content) =>
  `#v1-${kind}-${deflateSync(JSON.stringify(content)).toString("base64url")}z`;

test("a position and a game travel in the fragment alone", async ({ table, newDevice, site }) => {
  await table.open("?lang=en");
  await table.type("start chess960 0", "Nc3", "Nc6", "resign");
  await table.button("Previous move").click();
  const fen = await table.board.getAttribute("data-fen");
  const position = await table.copy("Share", "Link to this position");
  expect(position).toMatch(new RegExp(`^${site}#v1-position-[\\w-]+$`));

  const other = await newDevice(fragmentOf(position));
  await other.expectPosition(fen);
  await other.reload();
  await other.expectPosition(fen);
  await other.follow(await table.copy("Share", "Link to the game"));
  await expect(other.moves).toHaveText("1 Nc3 Nc6");
  await expect(other.state).toContainText(/0–1.*Chess960/s);
  expect(await storedGames(other.page)).toEqual([]);
  await other.press("Save");
  await expect(other.notice).toContainText("Saved in My games.");
  await other.follow(await table.copy("Share", "Link to the game"));
  await other.press("Save");
  await expect(other.notice).toContainText("already in My games");
  expect(await storedGames(other.page)).toHaveLength(1);
});

test("a link is copied, or else left selected", async ({ table, context, page }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await table.click("e2e4");
  await table.press("Share");
  await table.button("Copy: Link to the game").click();
  await expect(table.dialog).toContainText("Copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain("#v1-game-");

  // A page that is not served securely has no clipboard.
  await page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await table.button("Copy: FEN").press("Enter");
  await expect(table.dialog.getByRole("alert")).toContainText("The text is selected.");
  const selected = await page
    .locator(":focus")
    .evaluate((field) => field.value.slice(field.selectionStart, field.selectionEnd));
  expect(selected).toBe(await table.board.getAttribute("data-fen"));
});

test("a bad link says what is wrong, and the game on the board stays", async ({ table, site }) => {
  await table.click("e2e4");
  const link = await table.copy("Share", "Link to the game");
  const play = { game: "a", to: "black", rules: "standard", fen: START };
  for (const [bad, message] of [
    [link.slice(0, -1), "cut short or mangled"],
    [link.replace("#v1", "#v2"), "later release"],
    [`${site}#v1-game-${"A".repeat(1_000_000)}z`, "longer than any"],
    [site + forge("game", null), "cut short or mangled"],
    [site + forge("game", { pgn: "1. e5" }), /no legal game.*e5/],
    [site + forge("play", { ...play, moves: ["e2e5"] }), "no legal game"],
  ]) {
    await table.follow(bad);
    await expect(table.notice).toContainText(message);
    await table.button("Dismiss").press("Enter");
    await table.go("play");
    await expect(table.moves).toHaveText("1 e4");
  }
});

test.describe("Send with…", () => {
  test.use({ opponent: "friend" });

  test("is offered only where it can work, and says when it fails", async ({ table, page }) => {
    const device = (canShare, failure) =>
      page.evaluate(
        ([can, name]) =>
          Object.assign(navigator, {
            canShare: () => can,
            share: async ({ url }) => {
              window.sent = url;
              throw new DOMException("", name);
            },
          }) && null,
        [canShare, failure],
      );
    const [send, field] = [table.button("Send with…"), table.dialog.getByRole("textbox")];
    await table.click("e2e4");
    await device(false);
    await table.page.locator(".actions").getByRole("button", { name: "Send link" }).press("Enter");
    await expect(field).toBeVisible();
    await expect(send).toHaveCount(0);
    await page.keyboard.press("Escape");

    await device(true, "NotAllowedError");
    await table.page.locator(".actions").getByRole("button", { name: "Send link" }).press("Enter");
    await send.press("Enter");
    await expect(table.dialog.getByRole("alert")).toContainText("Copy it instead.");
    await expect(field).toHaveValue(await page.evaluate(() => window.sent));
    await device(true, "AbortError");
    await send.press("Enter");
    await expect(table.dialog.getByRole("alert")).toBeEmpty();
  });
});
