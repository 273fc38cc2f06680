import assert from "node:assert/strict";
import { test } from "node:test";
import { DAY } from "../../../web/services/base/time.js";
import { Backups } from "../../../web/services/library/backups.js";
import { noteBackup } from "../../../web/services/storage/persistence.js";
import { exercises, openDevice, settle } from "../storage/device.js";
import { openLibrary, until } from "./support.js";

test("the list is not read for advice while nobody would show it", async (t) => {
  const device = await openDevice();
  const backups = Backups.of(device);
  let isBetweenGames = false;
  backups.watchWhile(() => isBetweenGames);
  const { mock } = t.mock.method(device.library, "list");
  t.mock.timers.enable({ apis: ["setTimeout"] });
  await device.deck.add(exercises(1));
  t.mock.timers.tick(1000);
  await settle();
  assert.deepEqual([mock.callCount(), backups.news], [0, ""]);

  isBetweenGames = true;
  backups.lookSoon();
  t.mock.timers.tick(1000);
  await settle();
  assert.equal(backups.news, "This browser may erase your progress. No backup yet.");
});

test("the advice presses until there is a backup, or it is put off", async () => {
  const { device, screen } = await openLibrary();
  const { backups } = screen;
  await until(() => backups.isPressing);
  await backups.save();
  assert.equal(backups.isPressing, false);
  assert.match(backups.news, /may erase.*Last backup: \w+ \d+, 20/);
  assert.match(backups.news, /your games/);

  localStorage.removeItem("malpan.backup");
  noteBackup(Date.now() - 2 * DAY);
  await device.play(["start standard", "e4"]);
  await until(() => backups.isPressing);
  backups.putOff();
  await device.play(["start standard", "d4"]);
  backups.lookSoon(0);
  await new Promise((resolve) => setTimeout(resolve));
  await settle();
  assert.equal(backups.isPressing, false);
});
