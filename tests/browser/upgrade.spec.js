// The released site is filled through its own page, and this one then takes its place. `make
// test-upgrade` builds that site, and names its folder in MALPAN_RELEASED.

import { test as base, expect } from "@playwright/test";
import { ROUTES } from "../../web/app/routes.js";
import { from, lookForUpdate, startHost } from "./host.js";
import { Table } from "./table.js";

const HUNG_QUEEN = "6k1/5ppp/2n5/8/3Q4/8/r4PPP/5RK1 w - - 0 30";
const AFTER_D4 = "rnbqkbnr/pppppppp/8/8/3P4/8/PPP1PPPP/RNBQKBNR b KQkq - 0 1";
/** The coach has reworded its reasons for several of these moves since 0.1.0. */
const IMPORTED = `[White "Réti"] [Black "김민준"]

1. e4 e5 2. Nf3 {Mine.} d6 (2... Nc6) 3. d4 Bg4 4. dxe5 Bxf3 5. Qxf3 dxe5 6. Bc4 Nf6 7. Qb3 Qe7
8. Nc3 c6 9. Bg5 b5 10. Nxb5 cxb5 11. Bxb5+ Nbd7 12. O-O-O Rd8 13. Qa4 h6 14. h3 hxg5 0-1`;

/** The page of 0.1.0, where it differs. */
class ReleasedTable extends Table {
  async open() {
    await this.page.goto(this.site);
    await expect(this.command).toBeEnabled();
    await this.page.waitForFunction(() => navigator.serviceWorker.controller);
  }

  async go(screen) {
    const button = this.page.locator(`#screens [value=${screen}]`);
    await button.click();
    await expect(button).toHaveAttribute("aria-current");
  }

  async type(...lines) {
    for (const line of lines) {
      await this.command.fill(line);
      await this.command.press("Enter");
    }
  }

  press(name) {
    return this.button(name).click();
  }
}

const test = base.extend({
  host: async ({ context }, use) => {
    const errors = [];
    context.on("weberror", (error) => errors.push(error.error().stack));
    const host = await startHost();
    host.headers = { "Cache-Control": "max-age=600" };
    host.read = from(process.env.MALPAN_RELEASED);
    await use(host);
    host.stop();
    expect(errors).toEqual([]);
  },

  openReleased: ({ context, host }, use) =>
    use(async () => {
      const table = new ReleasedTable(await context.newPage(), host.url);
      await table.open();
      return table;
    }),
});
test.use({ serviceWorkers: "allow" });
test.setTimeout(180_000);

/** The host is gone before the update is taken, so all that follows is offline. */
async function update(released, host) {
  host.read = from("dist/site");
  expect(await lookForUpdate(released)).toBe("installed");
  host.stop();
  await released.press("Update");
  const table = new Table(released.page, host.url);
  await table.expectScreen("play");
  return table;
}

const backupOf = async (table) => {
  await table.go("library");
  const lines = (await table.download(table.button("Back up"))).trim().split("\n");
  return lines.slice(1).map((line) => JSON.parse(line));
};

/** What a player would miss of each game and card. A clock that runs is saved again and again. */
const substanceOf = (values) =>
  values
    .map(
      ({ card, id, pgn, title, review, state }) =>
        card ?? { id, pgn, title, review, moves: state?.moves },
    )
    .sort((a, b) => a.id.localeCompare(b.id));

test("all that the released site stored opens after the update, offline", async ({
  openReleased,
  host,
}) => {
  const old = await openReleased();
  await old.press("Dark theme");
  await old.type("start standard clock 10+5", "d4");
  await old.press("New game");
  await old.type(`start standard fen ${HUNG_QUEEN} vs 9`, "Qb4");
  await expect(old.moves).toContainText("Nxb4");
  await old.type("resign");
  await old.review();
  await old.go("practice");
  await expect(old.coach).toContainText("Find a better move");
  await old.click("d4d7");
  await expect(old.coach).toContainText("due again in 2 days");
  await old.go("library");
  await old.import({ "club.pgn": IMPORTED });
  await old.page.getByRole("button", { name: /^Review: Réti/ }).click();
  await old.reviewed();
  const before = await backupOf(old);
  const exported = await old.download(old.button("Export all"));
  const backup = await old.download(old.button("Back up"));
  await old.go("play");

  const table = await update(old, host);
  await expect(table.page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(table.moves).toContainText("Nxb4");
  expect(substanceOf(await backupOf(table))).toEqual(substanceOf(before));
  await expect(table.games).toHaveCount(3);
  await table.import({ "export.pgn": exported, "backup.jsonl": backup });
  await expect(table.report).toContainText("Added no games. 6 were already in My games.");

  for (const { id } of before.filter(({ review }) => review)) {
    await table.go(`review/${id}`);
    await table.reviewed();
    await table.press("Next mistake");
    await expect(table.coach).toContainText(/Inaccuracy|Blunder/);
  }
  await table.go("report");
  await expect(table.page.getByRole("main")).toContainText("1 game: 0 won, 0 drawn, 1 lost");
  await table.go("practice");
  await table.press("Practise ahead");
  await table.expectPosition(HUNG_QUEEN);
  await table.go("library");
  await table.games.first().locator(".open").click();
  await table.expectPosition(AFTER_D4);
  await expect(table.page.getByRole("timer")).toHaveCount(2);
  await table.type("d5");
  await expect(table.moves.locator(".san")).toHaveText(["d4", "d5"]);

  await table.reload();
  for (const screen of Object.keys(ROUTES)) await table.go(screen);
  await expect(table.page.locator("#storage-warning")).toHaveCount(0);
});

test("a tab that stays on the released site goes on saving beside one that is updated", async ({
  openReleased,
  host,
}) => {
  const [playing, idle] = [await openReleased(), await openReleased()];
  await playing.type("start standard", "e4");
  const table = await update(idle, host);
  await table.import({ "new.pgn": '[White "New"]\n\n1. c4 1-0' });

  await playing.type("e5", "Qh5", "Ke7", "Qxe5");
  await playing.review();
  await playing.go("library");
  await playing.import({ "old.pgn": IMPORTED });
  await expect(table.games).toHaveText([/Réti/, /1–0/, /New/]);

  await playing.go("play");
  await playing.press("Update");
  const updated = new Table(playing.page, host.url);
  await updated.expectScreen("play");
  await updated.go("library");
  await expect(updated.games).toHaveText([/Réti/, /1–0/, /New/]);
  await updated.go("practice");
  await expect(updated.board).toHaveAttribute("data-fen", /4p2Q/);
});
