import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { rehearse } from "../../../web/screens/play/rehearsal.js";
import { saveSetting } from "../../../web/services/storage/settings.js";
import { saveTabState } from "../../../web/services/storage/tab-state.js";
import { openContext } from "../context.js";

test("the rehearsed move is made, and nothing is saved, said or sounded", async () => {
  const context = await openContext();
  saveSetting("rules", "king-capture");
  saveTabState({ offered: { fen: "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1" } });
  const stored = () => JSON.stringify([localStorage, sessionStorage]);
  const before = stored();
  const { snapshot } = rehearse(context).game;
  assert.deepEqual([snapshot.lastMove.san, snapshot.computerToMove], ["e4", true]);

  context.fire("pagehide");
  await pause(20);
  assert.equal(await context.library.count(), 0);
  assert.equal(stored(), before);
  assert.deepEqual([context.ui.announced, context.ui.sounds], [[], []]);
});
