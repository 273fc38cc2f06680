import assert from "node:assert/strict";
import { test } from "node:test";
import { NewGame } from "../../../web/screens/play/new-game.js";
import { TrainController } from "../../../web/screens/train/controller.js";
import { markDone } from "../../../web/services/lessons/lessons.js";
import { Progress } from "../../../web/services/progress/progress.js";
import { recordPuzzle } from "../../../web/services/puzzles/puzzle.js";
import { startFromOwnGames } from "../../../web/services/puzzles/start.js";
import { saveProfile } from "../../../web/services/storage/profile.js";
import { ProgressStore } from "../../../web/services/storage/progress.js";
import { saveSetting } from "../../../web/services/storage/settings.js";
import { settle } from "../context.js";
import { openDevice } from "../storage/device.js";

async function openWithGames() {
  const device = await openDevice();
  await device.import('[White "Mina"] [Black "Lee"] [WhiteElo "1790"] 1. e4 c6 2. d4 d5 1-0');
  saveProfile({ names: [{ name: "Mina", isMine: true, updated: 1 }] });
  return device;
}

test("Play offers the character nearest to the player's games, until they choose one", async () => {
  const device = await openWithGames();
  const offered = async (newGame = new NewGame(device)) => {
    await newGame.matchImportedGames();
    return newGame.choices.computer;
  };
  assert.equal(await offered(), "anvil");
  const chosen = new NewGame(device);
  chosen.choose({ computer: "pip" });
  assert.equal(await offered(chosen), "pip");
  saveSetting("computer", "cog");
  assert.equal(await offered(), "cog");
});

test("Train advises puzzles, whose rating starts from the player's games and is kept", async () => {
  const device = await openWithGames();
  const train = await device.visit(new TrainController(device), "#/train");
  await settle();
  const { progress, order } = train;
  train.leave();
  assert.deepEqual([order.slice(0, 2), progress.rating.of()], [["today", "puzzles"], 1790]);

  for (const id of "abcde") {
    await recordPuzzle(progress, { id, rating: progress.rating.of(), themes: [] }, 0);
  }
  const rating = progress.rating.of();
  assert.ok(rating > 1400 && rating < 1600, `${rating}`);
  const later = new Progress(ProgressStore.shared, () => {});
  await later.ready;
  assert.equal(later.rating.of(), rating);
});

test("a beginner's puzzles start low whatever they have imported", async () => {
  const device = await openWithGames();
  markDone("rook");
  const progress = Progress.of(device.redraw);
  await startFromOwnGames(device, progress);
  assert.equal(progress.rating.of(), 1000);
});
