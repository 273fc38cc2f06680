// What storage has refused must be there once it works again, in this tab or the next.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Deck } from "../../../web/services/cards/deck.js";
import { exportUnsaved } from "../../../web/services/library/export.js";
import { Progress } from "../../../web/services/progress/progress.js";
import { createSet } from "../../../web/services/sets/edits.js";
import { currentTrouble, orFailure } from "../../../web/services/storage/failure.js";
import { profile, saveProfile } from "../../../web/services/storage/profile.js";
import { RepertoireStore } from "../../../web/services/storage/repertoire.js";
import { addRatedResults } from "../../../web/services/storage/results.js";
import { retryWrites } from "../../../web/services/storage/retries.js";
import { SetStore } from "../../../web/services/storage/sets.js";
import { saveSetting } from "../../../web/services/storage/settings.js";
import { openContext } from "../context.js";
import { openRepertoire } from "../repertoire/support.js";
import { MATE } from "../solve/support.js";
import { FAILURES } from "./conditions.js";
import { exercises, openDevice, settle } from "./device.js";

const [CARD] = exercises(1);
const LESSON = { id: "lesson/rook/1", score: 3 };

const RECOVERIES = {
  async "a retry"({ library }) {
    await retryWrites(library);
    await settle();
    assert.equal(currentTrouble(), null);
  },
  async "a reload"({ storage }) {
    await openContext(storage);
    await Promise.all([new Deck().cards(), Progress.of(() => {}).ready]);
    await RepertoireStore.shared.positions();
  },
};

for (const [failure, fail] of Object.entries(FAILURES)) {
  for (const [recovery, recover] of Object.entries(RECOVERIES)) {
    test(`work done while storage is ${failure} is stored by ${recovery}`, async (t) => {
      const tab = await openRepertoire("1. e4 e5 {Solid} 2. Nf3 *");
      const { device } = tab;
      await device.deck.add([CARD]);
      const end = fail(t);
      tab.play("e4 c5");
      tab.screen.editor.add();
      await tab.saved();
      await orFailure(device.deck.grade(CARD, "solved"));
      await Progress.of(() => {}).record(LESSON);
      await device.play(["start standard", "c4"]);
      await retryWrites(device.library);
      await settle();
      assert.notEqual(currentTrouble(), null);
      end();
      await recover(device);
      assert.deepEqual(
        Object.keys(localStorage).filter((key) => key.includes("unsaved")),
        [],
      );

      const next = await openRepertoire("", device.storage);
      assert.equal(await next.movetext(), "1. e4 e5 { Solid } (1... c5) 2. Nf3 *");
      assert.equal((await next.device.deck.cards())[0].schedule.reps, 1);
      assert.equal((await next.device.results.everything())[0].score, LESSON.score);
      assert.match((await next.device.games())[0].pgn, /1\. c4/);
    });
  }

  for (const lastsForBoth of [true, false]) {
    test(`two tabs' edits of a set are kept if storage is ${failure} for ${lastsForBoth ? "both" : "the first"}`, async (t) => {
      await openDevice();
      const [first, second] = [new SetStore(), new SetStore()];
      const id = await createSet({ title: "Forks" });
      await Promise.all([first.get(id), second.get(id)]);
      const edit = (tab, parts) => orFailure(tab.change([id], (set) => ({ ...set, ...parts })));

      const end = fail(t);
      await edit(first, { title: "Mates" });
      if (!lastsForBoth) end();
      await edit(second, { exercises: [MATE] });
      end();
      for (const tab of [second, first]) await tab.update([], () => undefined);
      const { title, exercises } = await new SetStore().get(id);
      assert.deepEqual([title, exercises.length], ["Mates", 1]);
    });
  }
}

test("a retry that is left with nothing to store raises no alarm", async (t) => {
  const { library } = await openDevice();
  // The tabs that earlier tests closed still hold writes.
  await retryWrites(library);
  const endFull = FAILURES.full(t);
  await createSet({ title: "A" });
  endFull();
  await createSet({ title: "B" });
  FAILURES.unreadable(t);
  await retryWrites(library);
  assert.equal(currentTrouble(), null);
});

test("a write that was noted as the tab was hidden is made once, and leaves the journal", async () => {
  await openDevice();
  const store = new SetStore();
  const id = await createSet({ title: "A" });
  const set = await store.get(id);
  store.noteInJournal([{ ...set, title: "AB", updated: set.updated + 1 }]);
  await store.change([id], (ours) => ({ ...ours, title: `${ours.title}B` }));
  assert.equal((await store.get(id)).title, "AB");
  assert.equal(localStorage.getItem("malpan.sets.unsaved"), null);
});

test("a line added to a repertoire that could not be opened joins the stored one", async (t) => {
  const { storage } = (await openRepertoire("1. e4 e5 *")).device;
  const blocked = t.mock.method(storage, "open", () => assert.fail("blocked"));
  const tab = await openRepertoire("1. d4 d5 *", storage);
  assert.match(tab.ui.notice.text, /Storage is blocked/);
  blocked.mock.restore();
  await openContext(storage);
  await RepertoireStore.shared.positions();
  const next = await openRepertoire("", storage);
  assert.equal(await next.movetext(), "1. d4 (1. e4 e5) 1... d5 *");
});

test("the banner's export has whatever storage has refused", async (t) => {
  const device = await openDevice();
  FAILURES.full(t);
  await device.play(["start standard", "c4"]);
  await exportUnsaved(device);
  await orFailure(device.deck.add([CARD]));
  await exportUnsaved(device);
  const [games, backup] = device.ui.downloads;
  assert.match(games.name, /\.pgn$/);
  assert.match(await backup.file.text(), /"c2c4".*\{"card":/s);
});

test("a change of the profile that was refused is stored later, beside another tab's", async (t) => {
  const { library } = await openDevice();
  const full = t.mock.method(Object.getPrototypeOf(localStorage), "setItem", () => assert.fail());
  assert.equal(saveProfile({ opposition: 1700 }), false);
  await retryWrites(library);
  full.mock.restore();
  localStorage.setItem("malpan.profile", '{"reviewing":false}');
  await retryWrites(library);
  const stored = JSON.parse(localStorage.getItem("malpan.profile"));
  assert.deepEqual([stored.opposition, stored.reviewing], [1700, false]);
  assert.equal(profile().opposition, 1700);
});

test("settings and rated results that were refused are stored later, beside another tab's", async (t) => {
  const { library } = await openDevice();
  const resultOf = (game) => ({ game, time: game, opponent: 1200, score: 1 });
  const stored = (key) => JSON.parse(localStorage.getItem(key));
  const full = t.mock.method(Object.getPrototypeOf(localStorage), "setItem", () => assert.fail());
  saveSetting("board", "green");
  saveSetting("lessons", ["rook"]);
  assert.equal(addRatedResults([resultOf(1)]), false);
  await retryWrites(library);
  full.mock.restore();
  localStorage.setItem("malpan.settings", '{"muted":true,"lessons":["king"]}');
  localStorage.setItem("malpan.rating", JSON.stringify({ results: [resultOf(2)] }));
  await retryWrites(library);
  const settings = { version: 1, muted: true, board: "green", lessons: ["king", "rook"] };
  assert.deepEqual(stored("malpan.settings"), settings);
  assert.deepEqual(stored("malpan.rating").results, [1, 2].map(resultOf));

  localStorage.setItem("malpan.settings", '{"board":"blue"}');
  await retryWrites(library);
  assert.deepEqual(stored("malpan.settings"), { board: "blue" });
});
