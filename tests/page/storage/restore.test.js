import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { moveToBin } from "../../../web/services/library/bin.js";
import { FindingsIndex } from "../../../web/services/report/findings-index.js";
import { bodyOf, exercises, openDevice, SCHOLARS } from "./device.js";

const GAME = `[White "Kim"]\n\n${SCHOLARS.join(" ")} 1-0`;
const movesOf = (records) => records.map(({ state }) => state.moves.join(" "));
/** So that the next change is later. */
const pause = () => new Promise((resolve) => setTimeout(resolve, 2));

test("a game that was also imported gains the backup's name and review", async () => {
  const first = await openDevice();
  const [id] = (await first.import(GAME)).addedIds;
  await first.review(id);
  await first.library.attach(id, { title: "My first mate" });
  const [backup, [original]] = [await first.backUp(), await first.games()];

  const second = await openDevice();
  await second.import(GAME);
  assert.equal(
    (await second.import(backup)).summary(),
    "Added no games. Brought 1 game up to date.",
  );
  assert.deepEqual(await second.games(), [original]);
});

test("and keeps its own where the backup has none", async () => {
  const first = await openDevice();
  await first.import(GAME);
  const backup = await first.backUp();
  const second = await openDevice();
  const [id] = (await second.import(GAME)).addedIds;
  await second.review(id);
  await second.library.attach(id, { title: "Mine" });
  await second.import(backup);
  const kept = (await second.games()).map(({ title, review }) => [title, review.length]);
  assert.deepEqual(kept, [["Mine", SCHOLARS.length]]);
});

test("the later version of a game keeps its id, whichever is restored first", async () => {
  const device = await openDevice();
  const id = await device.play(["start standard", "e4"]);
  const early = await device.backUp();
  await pause();
  await device.play(["e5", "Nf3"], id);
  const late = await device.backUp();
  await pause();
  await device.play(["undo", "Bc4"], id);
  const changed = await device.backUp();

  for (const backups of [
    [early, late],
    [late, early],
  ]) {
    const other = await openDevice();
    await other.import(backups);
    assert.deepEqual(movesOf(await other.games()), ["e2e4 e7e5 g1f3"]);
  }
  for (const backups of [
    [early, late, changed],
    [changed, late, early],
    [late, changed, late],
  ]) {
    const other = await openDevice();
    await other.import(backups);
    const games = await other.games();
    assert.deepEqual(movesOf(games), ["e2e4 e7e5 f1c4", "e2e4 e7e5 g1f3"]);
    assert.equal(games[0].id, id);
    assert.deepEqual(
      games.map(({ title }) => title),
      ["", "White – Black (copy)"],
    );
  }
});

test("undoing a restore takes away the copy that it made, and not the game", async () => {
  const device = await openDevice();
  const id = await device.play(["start standard", "e4"]);
  const backup = await device.backUp();
  await pause();
  await device.play(["undo", "d4"], id);
  await moveToBin(device.library, (await device.import(backup)).addedIds);
  assert.deepEqual(
    [movesOf(await device.games()), movesOf(await device.bin())],
    [["d2d4"], ["e2e4"]],
  );
});

test("a friend's game goes on from its longer version, though that device's clock is behind", async () => {
  const device = await openDevice();
  const id = await device.play(["start standard vs friend"]);
  const invited = await device.backUp();
  await device.play(["e4"], id);
  const moved = (await device.backUp()).replace(/"updated":\d+/, '"updated":1');
  const other = await openDevice();
  await other.import([invited, moved]);
  assert.deepEqual(movesOf([await other.library.get(id)]), ["e2e4"]);
  assert.equal((await other.games()).length, 1);
});

test("moves are checked: of a game, of what resumes it, and of a card", async () => {
  const device = await openDevice();
  await device.import(['[White "A"]\n\n1. d4 *', '[White "B"]\n\n1. c4 *']);
  await device.play(["start standard", "Nf3"]);
  await device.deck.add(exercises(1));
  const backup = (await device.backUp())
    .replace("1. d4", "1. e9")
    .replace('["g1f3"]', '["g1g3"]')
    .replace(/"move":"\w+"/, '"move":"e2e5"');
  const other = await openDevice();
  const job = await other.import(backup);
  assert.equal(job.summary(), "Added 1 game. 2 were left out for errors.");
  assert.match(job.remarks.join("\n"), /Game 1 .*damaged.*\n.*Game 2 .*e9.*\n.*Card 1 .*damaged/);
});

test("a damaged or missing first line costs no other", async () => {
  const device = await openDevice();
  await device.import(GAME);
  await device.deck.add(exercises(2));
  const backup = await device.backUp();
  for (const damaged of [
    `\0\0${backup.slice(30)}`,
    backup.replace('"games"', "games"),
    bodyOf(backup),
  ]) {
    const other = await openDevice();
    const job = await other.import(damaged);
    assert.match(job.remarks.join(), /^file: This backup's first line is damaged[^:]*$/);
    assert.equal(bodyOf(await other.backUp()), bodyOf(backup));
  }
});

test("a backup brings a game out of the bin, and never puts one in", async () => {
  const device = await openDevice();
  const { addedIds } = await device.import(GAME);
  const whole = await device.backUp();
  await moveToBin(device.library, addedIds);
  const binned = await device.backUp();
  await device.import([whole, binned]);
  assert.equal(bodyOf(await device.backUp()), bodyOf(whole));
});

test("a card that was made again does not replace the one that was practised", async () => {
  const first = await openDevice();
  await first.deck.add(exercises(1));
  await first.deck.grade(exercises(1)[0], "solved");
  const backup = await first.backUp();
  await pause();
  const second = await openDevice();
  await second.deck.add(exercises(1));
  const remade = await second.backUp();
  assert.equal((await second.import([backup, remade])).restored.get("cards"), 1);
  assert.equal(bodyOf(await second.backUp()), bodyOf(backup));
});

for (const version of [1, 2, 3]) {
  test(`every line of a backup of version ${version} is restored as it stands`, async () => {
    const backup = readFileSync(`tests/browser/formats/backup-${version}.jsonl`, "utf8");
    const device = await openDevice();
    assert.deepEqual((await device.import(backup)).remarks, []);
    const linesOf = (text) => bodyOf(text).split("\n").sort();
    assert.deepEqual(linesOf(await device.backUp()), linesOf(backup));
  });
}

const deepened = (review) => review.map((text) => `${text};deep`);

for (const [name, hasOneId] of [
  ["one game", true],
  ["a game and its imported twin", false],
]) {
  test(`of ${name}, the deep review is kept, whichever has it`, async () => {
    const first = await openDevice();
    const id = await first.play(["start standard", ...SCHOLARS]);
    const bare = await first.exportAll();
    await first.review(id);
    const ordinary = await first.backUp();
    const review = deepened(
      (await first.library.get(id)).review.with(0, "2;e2e4;300;30;g1f3;blunder;;"),
    );
    await first.library.attach(id, { review });
    const deep = await first.backUp();

    const second = await openDevice();
    await second.review((await second.import(hasOneId ? ordinary : bare)).addedIds[0]);
    const findings = async () => {
      const [index, entries] = [FindingsIndex.of(second), await second.library.list()];
      await index.complete(entries, second.malpan);
      return index.of(entries[0]);
    };
    const before = await findings();
    assert.equal((await second.import(deep)).updated, 1);
    assert.notEqual(await findings(), before);
    assert.equal((await second.import(ordinary)).duplicates, 1);
    assert.deepEqual(
      (await second.games()).map((game) => game.review),
      [review],
    );
  });
}

test("a deep review of other moves does not replace a game's own", async () => {
  const device = await openDevice();
  const id = await device.play(["start standard", "e4"]);
  await device.review(id);
  await device.library.attach(id, { review: deepened((await device.library.get(id)).review) });
  const early = await device.backUp();
  await pause();
  await device.play(["undo", "d4"], id);
  await device.review(id);
  const { review } = await device.library.get(id);
  await device.import(early);
  assert.deepEqual((await device.library.get(id)).review, review);
});
