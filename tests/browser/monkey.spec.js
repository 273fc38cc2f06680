import { readFile, writeFile } from "node:fs/promises";
import { ROUTES } from "../../web/app/routes.js";
import { gamesOfDays } from "../game-sites.js";
import { malpan } from "../lib/support.js";
import { IS_FULL, SEED, sample } from "../sample.js";
import { expect, PHONE, test } from "./fixtures.js";
import { Monkey } from "./monkey.js";
import { manyGames, storedGames } from "./storage.js";

// The seed fixes the choices, but not when the computer answers, so a failure leaves its trail in build/.
const ROUNDS = IS_FULL ? 20 : 1;
const ACTIONS_A_ROUND = 60;
const ACTIONS_A_SCREEN = IS_FULL ? 40 : 3;
/** Between them these fill every store. */
const BACKUPS = [5, 6, 7, 8].map((version) => `tests/browser/formats/backup-${version}.jsonl`);
/** What the screens need that are empty at their bare address. The IDs are the backups'. */
const SUBJECTS = {
  review: "/mycs9z87u3pylm1m9zoz300000",
  analysis: "/mycs9z87u3pylm1m9zoz300000",
  endgames: "/philidor",
  run: "/streak",
  sets: "/5cejp9a6",
  solve: "/5cejp9a6",
  class: "/5cejp9a6",
  worksheet: "/5cejp9a6",
  compose: "?fen=6k1/5ppp/8/8/8/8/8/RR2K3+w+-+-",
};
const SCREENS = Object.keys(ROUTES).filter((name) => name !== "play");

function fenOf({ state }) {
  const game = malpan.createGame();
  const { fen } = game.restore(state);
  game.dispose();
  return fen;
}

/** The pieces are drawn as `data-fen` says, and on Play that is what the saved moves lead to. */
async function expectBoardToBeTrue(monkey) {
  const { table, page } = monkey;
  await page.keyboard.press("Escape");
  await expect(async () => {
    if (await table.dialog.count()) await page.keyboard.press("Escape");
    await monkey.look();
    await monkey.switchScreen("play");
    await monkey.pressNamed("last");
    const { view, fen, game } = await monkey.look();
    expect(["ready", "playing", "over"]).toContain(view);
    if (view !== "ready") {
      expect(fen).toBe(fenOf((await storedGames(page)).find(({ id }) => id === game)));
    }
    await table.expectPosition(fen);
  }).toPass({ timeout: 30_000 });
}

/** A played game may go only if it has been taken back to its start, or erased from the bin. */
async function expectNothingLost(monkey, known) {
  const { hasErased } = await monkey.look();
  let stored;
  // The last move may still be on its way to storage.
  await expect(async () => {
    stored = new Map((await storedGames(monkey.page)).map((record) => [record.id, record]));
    for (const id of [...known, ...monkey.played.keys()]) {
      const plies = monkey.played.get(id);
      if (plies === 0 || (hasErased && !stored.has(id))) continue;
      expect(stored.has(id), `The game ${id} is kept`).toBe(true);
      if (plies) expect(stored.get(id).state.moves.length, id).toBeGreaterThanOrEqual(plies);
    }
  }).toPass({ timeout: 10_000 });
  for (const { id, pgn, state } of stored.values()) {
    expect(malpan.readPgn(pgn).map(({ error }) => error)).toEqual([undefined]);
    // A game with no move is dropped when the next one starts.
    if (state?.moves.length !== 0) known.add(id);
  }
}

for (const [device, options, offset] of sample([
  ["desktop", {}, 0],
  ["phone", PHONE, 1],
])) {
  test.describe(device, () => {
    test.use({ ...options, mayFetchGames: true });

    test(`random actions on every screen, from seed ${SEED}, break nothing`, async ({
      table,
      gameSites,
    }) => {
      // One backup has this account, and the monkey may ask for its new games.
      gameSites.players.mina = gamesOfDays(2);
      test.setTimeout(900_000);
      const monkey = new Monkey(table, 7919 * (2 * (SEED % 100_000 || 100_000) + offset), {
        touch: device === "phone",
      });
      const known = new Set();
      await monkey.sitDown();
      await table.go("library");
      for (const path of BACKUPS) await table.import({ backup: await readFile(path) });
      await table.import({ "first.pgn": manyGames(3) });
      await expectNothingLost(monkey, known);
      try {
        for (const screen of SCREENS) {
          const address = screen + (SUBJECTS[screen] ?? "");
          for (let i = 0; i < ACTIONS_A_SCREEN; i++) {
            if (i === 0 || monkey.seen.view !== screen) await monkey.visit(address);
            await monkey.act({ stays: true });
            await monkey.look();
          }
        }
        await expectNothingLost(monkey, known);
        for (let round = 0; round < ROUNDS; round++) {
          for (let i = 0; i < ACTIONS_A_ROUND; i++) await monkey.act();
          await expectBoardToBeTrue(monkey);
          await expectNothingLost(monkey, known);
        }
        await table.reload();
        await expectBoardToBeTrue(monkey);
        await expectNothingLost(monkey, known);
      } catch (error) {
        await writeFile(`build/monkey-${device}.txt`, monkey.trail.join("\n"));
        throw error;
      }
      expect(known.size).toBeGreaterThan(ROUNDS);
      // One round is too short to reach every phase of a game.
      const views = IS_FULL ? [...SCREENS, "ready", "playing", "over"] : SCREENS;
      expect(Object.keys(monkey.visits)).toEqual(expect.arrayContaining(views));
    });
  });
}
