// Whatever we write, we read back whole.

import assert from "node:assert/strict";
import { test } from "node:test";
import { deleteForGood, moveToBin } from "../../../web/services/library/bin.js";
import { randomTree } from "../../lib/random-trees.js";
import { seeded } from "../../lib/support.js";
import { IS_FULL, SEED } from "../../sample.js";
import { bodyOf, exercises, openDevice, SCHOLARS } from "./device.js";

const STARTS = [
  "standard",
  "standard clock 5+3",
  "standard vs friend",
  "king-capture",
  "chess960 518",
];
const NAMES = ["Réti", "김민준", 'A "B" \\', "<b>", "?"];

/** Games of every kind, many of them alike, with names, reviews, notes, cards and a bin. */
async function randomLibrary(below) {
  const pick = (list) => list[below(list.length)];
  const device = await openDevice();
  const play = async () => {
    const start = pick(STARTS);
    const moves = start.includes("friend") ? ["e4"] : pick([SCHOLARS, SCHOLARS.slice(0, 3)]);
    const ending = moves !== SCHOLARS && below(2) ? ["resign"] : [];
    for (let times = 1 + below(2); times > 0; times--) {
      const id = await device.play([`start ${start}`, ...moves, ...ending]);
      if (start === "standard" && moves === SCHOLARS && below(2)) await device.review(id);
    }
  };
  const importSome = async () => {
    const game = () => {
      if (below(3) === 0) return randomTree(below).pgn();
      const tags = `[White "${pick(NAMES).replace(/["\\]/g, "\\$&")}"]\n[Round "${below(3)}"]`;
      return `${tags}\n\n${pick(["", "1. d4", SCHOLARS.join(" ")])} ${pick(["", "{ A note. }"])} *`;
    };
    const job = await device.import(Array.from({ length: 1 + below(6) }, game).join("\n\n"));
    assert.equal(job.failed, 0, job.remarks.join());
    for (const record of await device.library.getMany(job.addedIds)) {
      if (record.summary.plies === SCHOLARS.length && below(2)) await device.review(record.id);
    }
  };
  const alter = async () => {
    const { id } = pick(await device.library.list());
    await pick([
      () => device.library.attach(id, { title: pick(NAMES) }),
      () => device.edit(id, (tree) => tree.annotate(0, { comment: `Note ${below(1e6)}.` })),
      async () => (await device.library.list()).length > 1 && moveToBin(device.library, [id]),
    ])();
  };
  await play();
  await importSome();
  for (let step = 0; step < 12; step++) await pick([play, importSome, alter, alter])();
  const cards = exercises(below(6));
  await device.deck.add(cards);
  for (const card of cards) await device.deck.grade(card, pick(["solved", "helped", "failed"]));
  return device;
}

function assertNothingNew(job) {
  assert.deepEqual(
    [job.added, job.updated, job.restored.size, job.failed, job.stopped],
    [0, 0, 0, 0, null],
  );
}

for (let round = 0; round < (IS_FULL ? 60 : 6); round++) {
  const seed = SEED * 100 + round + 1;

  test(`a library survives backup and restore, and export and import (seed ${seed})`, async () => {
    const below = seeded(seed);
    const device = await randomLibrary(below);
    const [backup, exported] = [await device.backUp(), await device.exportAll()];
    const games = await device.games();

    assertNothingNew(await device.import(backup));
    assertNothingNew(await device.import(exported));
    assert.equal(bodyOf(await device.backUp()), bodyOf(backup));

    const lost = games.filter(() => below(3) === 0).map(({ id }) => id);
    await deleteForGood(device.library, lost);
    await device.import(backup);
    assert.equal(bodyOf(await device.backUp()), bodyOf(backup), "after some were lost");

    const restored = await openDevice();
    assert.deepEqual((await restored.import(backup)).remarks, []);
    assert.equal(bodyOf(await restored.backUp()), bodyOf(backup));
    assert.equal(await restored.exportAll(), exported);

    const imported = await openDevice();
    // As pasted text, which joins no collection that the restored games would then keep.
    assert.equal((await imported.import(exported, { collection: "" })).added, games.length);
    assert.equal(await imported.exportAll(), exported);
    assertNothingNew(await imported.import(exported));
    await imported.import(backup);
    assert.equal(bodyOf(await imported.backUp()), bodyOf(backup), "restored over its own export");
  });
}
