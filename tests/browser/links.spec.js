import { deflateSync } from "node:zlib";
import { expect, START, test } from "./fixtures.js";
import { storedGames, storedMoves } from "./storage.js";

const fragmentOf = (link) => link.slice(link.indexOf("#"));
const forge = (kind, content) =>
  `#v1-${kind}-${deflateSync(JSON.stringify(content)).toString("base64url")}z`;
const friendLink = (table) => table.copy("Send link", "Link for your friend");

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
  await expect(other.notice).toContainText("Saved in the library.");
  await other.follow(await table.copy("Share", "Link to the game"));
  await other.press("Save");
  await expect(other.notice).toContainText("already in the library");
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

test.describe("with a friend", () => {
  test.use({ opponent: "friend" });

  /** White has played e4, and Black e5 in reply. White has yet to open that link. */
  async function begin(white, newDevice) {
    await white.click("e2e4");
    await expect(white.notice).toContainText("Now send your friend the link.");
    const first = await friendLink(white);
    const black = await newDevice(fragmentOf(first));
    await expect(black.notice).toContainText("You are Black");
    await black.click("e7e5");
    return { black, first, reply: await friendLink(black) };
  }

  test("links go to and fro in one saved game, to its end", async ({
    table,
    newDevice,
    newTab,
  }) => {
    const { black, reply } = await begin(table, newDevice);
    await table.click("e7e6");
    await expect(table.notice).toContainText("friend");
    const later = await newTab(fragmentOf(reply));
    await later.click("d1h5");
    await expect(table.moves).toHaveText("1 e4 e52 Qh5");
    await black.follow(await friendLink(later));
    await black.click("e8e7");
    await table.follow(await friendLink(black));
    await table.click("h5e5");
    await table.button("Analyse").click();
    await table.page.getByRole("textbox", { name: "Comment" }).fill("Mate.");
    await table.go("library");
    await table.reload();
    await table.games.locator(".open").click();
    await expect(table.moves).toContainText("Mate.");
    await black.follow(await friendLink(table));
    await expect(black.state).toContainText("White wins by checkmate.");
    for (const { page } of [table, black]) {
      expect(await storedMoves(page)).toEqual(["e2e4 e7e5 d1h5 e8e7 h5e5"]);
    }
  });

  test("an older link is warned of, and one's own is recognised", async ({ table, newDevice }) => {
    const { black, first } = await begin(table, newDevice);
    await black.follow(first);
    await expect(black.notice).toContainText("older than your saved game");
    await expect(black.moves).toHaveText("1 e4 e5");
    await table.follow(first);
    await expect(table.dialog).toContainText("This is the link that you sent");
    await table.button("Stay in my game").click();
    expect(await storedMoves(table.page)).toEqual(["e2e4"]);
  });

  test("a link that contradicts the game asks, and loses neither", async ({ table, newDevice }) => {
    const { black, reply } = await begin(table, newDevice);
    await table.follow(reply);
    await black.button("Undo").click();
    await black.click("c7c5");
    const other = await friendLink(black);
    await table.follow(other);
    await expect(table.dialog).toContainText("contradicts your saved game");
    await table.button("Keep my game").click();
    await expect(table.moves).toHaveText("1 e4 e5");
    await table.follow(other);
    await table.button("Follow the link").click();
    await expect(table.moves).toHaveText("1 e4 c5");
    await expect.poll(() => storedMoves(table.page)).toEqual(["e2e4 c7c5", "e2e4 e7e5"]);
  });

  test("a resignation arrives even if it crosses a move", async ({ table, newDevice }) => {
    const { black, reply } = await begin(table, newDevice);
    await table.follow(reply);
    await table.click("g1f3");
    const moved = await friendLink(table);
    await black.type("resign");
    await table.follow(await friendLink(black));
    await expect(table.state).toContainText("Black resigned.");
    await expect(table.moves).toContainText("Nf3");
    await black.follow(moved);
    await expect(black.notice).toContainText("crossed");
    await expect(black.state).toContainText("Black resigned.");
    await expect(black.moves).toContainText("Nf3");
  });

  test("resignations that cross are a draw for both", async ({ table, newDevice }) => {
    const { black } = await begin(table, newDevice);
    await table.type("resign");
    await black.type("resign");
    const [fromWhite, fromBlack] = [await friendLink(table), await friendLink(black)];
    await table.follow(fromBlack);
    await black.follow(fromWhite);
    for (const player of [table, black]) {
      await expect(player.notice).toContainText("You both resigned");
      await expect(player.state).toContainText("½–½");
      await expect.poll(() => storedMoves(player.page)).toEqual(["e2e4 e7e5"]);
    }
  });

  test("a link cannot move or resign for its reader unasked", async ({ table, site }) => {
    const game = { game: "a", to: "black", rules: "standard", fen: START };
    await table.follow(site + forge("play", { ...game, moves: ["e2e4"] }));
    const outcome = { winner: "white", reason: "resignation" };
    for (const [more, question] of [
      [{ moves: ["e2e4", "f7f6", "d2d4"] }, "moves of yours"],
      [{ moves: ["e2e4"], outcome }, "contradicts"],
    ]) {
      await table.follow(site + forge("play", { ...game, ...more }));
      await expect(table.dialog).toContainText(question);
      await table.button("Keep my game").click();
      await expect(table.state).toContainText("Your move.");
    }
  });
});
