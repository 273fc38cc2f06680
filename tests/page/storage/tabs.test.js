// Two tabs that hear each other.

import assert from "node:assert/strict";
import { test } from "node:test";
import { watchCards } from "../../../web/services/cards/due.js";
import { Backups } from "../../../web/services/library/backups.js";
import { importFiles } from "../../../web/services/library/import-files.js";
import { ImportJob } from "../../../web/services/library/import-job.js";
import { takeCutOff, withImportLock } from "../../../web/services/library/import-lock.js";
import { Progress } from "../../../web/services/progress/progress.js";
import { FindingsIndex } from "../../../web/services/report/findings-index.js";
import { storeReview } from "../../../web/services/review/store-review.js";
import { retryWrites } from "../../../web/services/storage/retries.js";
import { gamesOfDays, pgnOf } from "../../game-sites.js";
import { malpan } from "../../lib/support.js";
import { until } from "../library/support.js";
import { openRepertoire } from "../repertoire/support.js";
import { connectTabs, countReads, FAILURES } from "./conditions.js";
import { exercises, openDevice, settle } from "./device.js";

test("two tabs that import one file at once add each game once", async (t) => {
  connectTabs(t);
  const first = await openDevice();
  const second = await openDevice(first.storage);
  const jobs = await Promise.all([first, second].map((tab) => tab.import(pgnOf(gamesOfDays(5)))));
  assert.deepEqual(
    jobs.map((job) => job.summary().replace(/ Encoding.*/, "")),
    ["Added 5 games.", "Added no games. 5 were already in My games."],
  );
});

test("an import that waits for another tab says so and can be cancelled, and a reload is told of", async (t) => {
  connectTabs(t);
  const tab = await openDevice();
  const { library } = tab;
  const endless = { library, job: new ImportJob(library), cutOff: "fetchCutOff" };
  withImportLock(endless, () => new Promise(() => {}));
  assert.equal(takeCutOff(), null);
  const reloaded = t.mock.getter(Object.getPrototypeOf(performance), "timeOrigin", () => 1);
  assert.deepEqual([takeCutOff(), takeCutOff()], ["fetchCutOff", null]);
  reloaded.mock.restore();

  const job = new ImportJob(library);
  const importing = importFiles(tab, job, [new File(["1. e4 *"], "")]);
  await until(() => job.isWaiting);
  job.stopped = "cancelled";
  await importing;
  assert.deepEqual([job.isWaiting, await tab.games()], [false, []]);
});

/** A game with its review and findings, and a deep review that differs. */
async function openReviewed() {
  const tab = await openDevice();
  await tab.import(pgnOf(gamesOfDays(1)));
  await tab.review((await tab.games())[0].id);
  const [record] = await tab.games();
  const review = record.review.with(0, "2;e2e4;300;30;g1f3;blunder;;");
  const { pgn, summary } = record;
  const expected = malpan.findings({ pgn, saved: review, opening: summary.opening });
  assert.notEqual(await findingsIn(tab), expected);
  return { tab, expected, deepen: () => storeReview(tab, malpan, record, { review, deep: true }) };
}

async function findingsIn(tab) {
  const [index, entries] = [FindingsIndex.of(tab), await tab.library.list()];
  await index.complete(entries, malpan);
  return index.of(entries[0]);
}

test("another tab's findings follow a deep review", async (t) => {
  connectTabs(t);
  const { tab, expected, deepen } = await openReviewed();
  const other = await openDevice(tab.storage);
  await findingsIn(other);
  let isTold = false;
  FindingsIndex.of(other).listen(() => {
    isTold = true;
  });
  await deepen();
  await until(() => isTold);
  assert.equal(await findingsIn(other), expected);
});

for (const [failure, fail] of Object.entries(FAILURES)) {
  test(`a deep review that ends while storage is ${failure} is stored later, with its findings`, async (t) => {
    const { tab, expected, deepen } = await openReviewed();
    const end = fail(t);
    await deepen();
    await retryWrites(tab.library);
    end();
    await retryWrites(tab.library);
    assert.equal(await findingsIn(await openDevice(tab.storage)), expected);
  });
}

test("one changed card or result is all that is read again, however many there are", async (t) => {
  connectTabs(t);
  const other = await openDevice();
  await other.deck.add(exercises(20));
  const lesson = (n) => ({ version: 1, id: `lesson/rook/${n}`, score: 1, updated: 1 });
  await other.results.merge(Array.from({ length: 20 }, (_, n) => lesson(n)));
  const tab = await openDevice(other.storage);
  let total = 0;
  t.after(watchCards((deck) => (total = deck.total)));
  const [progress, backups] = [Progress.of(() => {}), Backups.of(tab)];
  backups.watchWhile(() => true);
  backups.lookSoon(0);
  await until(() => total === 20 && backups.news !== "");

  const reads = ["cards", "results"].map((store) => countReads(t, store));
  await other.deck.setDiscarded(exercises(1)[0], true);
  await other.results.merge([lesson(20)]);
  await until(() => total === 19 && progress.has("lesson/rook/20"));
  backups.lookSoon(0);
  // Once to write it, once for the screen, and once for the advice on backups.
  await until(() => reads.every(({ values }) => values >= 3));
  await settle();
  assert.deepEqual(reads, [{ values: 3 }, { values: 3 }]);
});

test("another tab's edit of a repertoire shows, and only its positions are read", async (t) => {
  connectTabs(t);
  const first = await openRepertoire();
  const second = await openRepertoire("", first.device.storage);
  const reads = countReads(t, "positions");
  first.play("e4 d5");
  first.screen.editor.add();
  await first.saved();
  const { repertoire } = second.screen;
  const hasIt = () =>
    repertoire.movesAt(repertoire.positions[1]).some(({ move }) => move === "d7d5");
  await until(hasIt);
  assert.equal(reads.values, 2);
  first.screen.editor.undo();
  await until(() => !hasIt());
  assert.equal(await second.exported(), await first.exported());
});
