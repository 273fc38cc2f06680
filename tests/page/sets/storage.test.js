import assert from "node:assert/strict";
import { test } from "node:test";
import { createSet, editSet, removeExercise } from "../../../web/services/sets/edits.js";
import { keyOf } from "../../../web/services/sets/set.js";
import { SetStore } from "../../../web/services/storage/sets.js";
import { openContext } from "../context.js";
import { BLACK, FORK, MATE, QUEEN, SET, storeSet } from "../solve/support.js";
import { bodyOf, openDevice } from "../storage/device.js";

const exercisesOf = async () => (await SetStore.shared.get(SET.id))?.exercises;

test("a backup brings back a deleted set or exercise, and takes nothing away", async () => {
  const device = await openDevice();
  await storeSet(SET);
  const backup = await device.backUp();
  assert.equal((await device.import(backup)).restored.size, 0);

  await storeSet({ ...SET, exercises: [QUEEN, FORK] });
  assert.match((await device.import(backup)).summary(), /Restored 1 exercise set\./);
  assert.deepEqual(await exercisesOf(), [QUEEN, FORK, MATE, BLACK]);

  await SetStore.shared.erase([SET.id]);
  assert.equal(bodyOf(await device.backUp()), "");
  await device.import(backup);
  assert.equal(bodyOf(await device.backUp()), bodyOf(backup));

  const damaged = await (await openDevice()).import(
    backup.replace('"goal":"solution"', '"goal":7'),
  );
  assert.match(damaged.remarks[0], /Exercise set 1 of the backup is damaged/);
});

test("a set that is made while storage cannot be read does not replace the one that it has", async (t) => {
  const { storage } = await openContext();
  await storeSet(SET);
  await openContext(storage);
  const blocked = t.mock.method(storage, "open", () => assert.fail("blocked"));
  await createSet({ id: SET.id });
  await editSet(SET.id, () => ({ exercises: [QUEEN] }));
  blocked.mock.restore();
  await createSet();
  await openContext(storage);
  assert.deepEqual(await exercisesOf(), [QUEEN, MATE, FORK, BLACK]);
});

test("an edit that full storage refuses is held as it was made", async (t) => {
  const { storage } = await openContext();
  await storeSet(SET);
  const full = t.mock.method(IDBObjectStore.prototype, "put", () => {
    throw new DOMException("full", "QuotaExceededError");
  });
  await removeExercise(SET.id, keyOf(FORK));
  assert.deepEqual(await exercisesOf(), [MATE, BLACK]);
  full.mock.restore();
  await createSet();
  await openContext(storage);
  assert.deepEqual(await exercisesOf(), [MATE, BLACK]);
});
