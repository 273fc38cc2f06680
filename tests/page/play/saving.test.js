import assert from "node:assert/strict";
import { test } from "node:test";
import { unsavedInJournal } from "../../../web/services/storage/journal.js";
import { forTwo, openPlay, settle } from "./support.js";

/** Node has no channel between tabs, so one catches up as it does on getting the focus. */
async function turnTo(player) {
  player.context.fire("focus");
  await settle();
}

const putInBin = ({ context, game }, id = game.session.id) =>
  context.library.change([id], (values) => values.set(id, { ...values.get(id), deleted: 1 }));

/** The page is not painted again, so nothing that waits for that is done. */
const holdPaint = ({ context }) => Object.assign(context.tab, { afterPaint() {} });

test("a reload resumes the game, its rules and its start", async () => {
  const first = await forTwo();
  await first.type("start chess960 0", "Nc3", "Nc6", "undo");
  const player = await first.reload();
  assert.deepEqual([player.moves, player.game.snapshot.startNumber], ["Nc3", 0]);
  assert.equal(player.game.position.fen, first.game.position.fen);
});

test("a move is saved after the paint, or at once if the tab is closed or hidden first", async () => {
  for (const type of ["pagehide", "visibilitychange"]) {
    const player = await forTwo();
    holdPaint(player);
    await player.move("e2e4");
    assert.deepEqual(await player.stored(), []);
    player.context.fire(type);
    assert.deepEqual(unsavedInJournal()[0].record.state.moves, ["e2e4"]);
    await settle();
  }
});

test("a game that ends and gives way within one frame is still saved", async () => {
  const player = await forTwo();
  holdPaint(player);
  await player.type("start standard", "e4", "resign", "rematch", "d4");
  player.play.leave();
  await settle();
  assert.deepEqual(await player.stored(), ["d2d4", "e2e4"]);
});

test("a finished game is there after a reload, but a new tab offers a new game", async () => {
  const player = await forTwo();
  await player.type("start standard", "e4", "resign");
  assert.equal((await player.reload()).state, "White wins: Black resigned.");
  assert.equal((await player.newTab()).play.isChoosing, true);
});

test("two tabs get one reply from the computer", async () => {
  const player = await openPlay();
  await player.type("start standard vs 3");
  const other = await player.newTab();
  await player.move("e2e4");
  other.game.session.look();
  await settle();
  assert.deepEqual([other.moves, other.context.worker.job], ["e4", null]);
  // The first tab may have closed.
  await turnTo(other);
  await other.reply();
  await turnTo(player);
  assert.deepEqual([player.moves, player.context.worker.job], [other.moves, null]);
  assert.equal((await player.stored()).length, 1);
});

for (const [when, isPainted] of [
  ["at once", true],
  ["within one frame", false],
]) {
  test(`two tabs that move ${when} both keep their moves`, async () => {
    const player = await forTwo();
    await player.move("e2e4");
    const other = await player.newTab();
    await player.type("e5");
    if (!isPainted) holdPaint(other);
    await other.type("c5");
    await turnTo(other);
    assert.match(other.notice, /Both versions are in/);
    await player.type("Nc3");
    await other.type("Nf3");
    assert.equal((await other.reload()).moves, "e4 c5 Nf3");
    assert.deepEqual(await player.stored(), ["e2e4 c7c5 g1f3", "e2e4 e7e5 b1c3"]);
  });
}

test("another tab does not take away a game that is yet to have a move", async () => {
  const player = await forTwo();
  await player.type("start king-capture");
  (await player.newTab()).play.chooseNewGame();
  await settle();
  assert.deepEqual(await player.stored(), []);
  await turnTo(player);
  await player.type("e4");
  assert.deepEqual(await player.stored(), ["e2e4"]);
});

test("a game that is deleted elsewhere is explained, now or on return", async () => {
  const player = await forTwo();
  await player.move("e2e4");
  player.play.confirm("resign");
  await putInBin(await player.newTab());
  await turnTo(player);
  assert.deepEqual([player.play.isChoosing, player.ui.dialog], [true, null]);
  assert.match(player.notice, /deleted in another tab/);

  await player.move("d2d4");
  player.play.leave();
  await putInBin(player);
  await settle();
  assert.equal(player.notice, null);
  assert.match((await player.visit("#/play")).notice, /no longer in/);
});

test("a game that is deleted and put back is on the board again", async () => {
  const player = await forTwo();
  await player.move("e2e4");
  const { id } = player.game.session;
  player.play.leave();
  await putInBin(player);
  await settle();
  await player.context.library.change([id], (values) =>
    values.set(id, { ...values.get(id), deleted: undefined }),
  );
  await player.visit("#/play");
  assert.deepEqual([player.moves, player.notice], ["e4", null]);
});

test("a damaged game says so, and the one on the board stays", async () => {
  const player = await forTwo();
  await player.move("e2e4");
  const { id } = player.game.session;
  await player.visit("#/play?new");
  await player.context.library.change([id], (values) => {
    const record = values.get(id);
    values.set(id, { ...record, state: { ...record.state, moves: ["e2e5"] } });
  });
  await player.move("d2d4");
  await player.visit(`#/play/${id}`);
  assert.match(player.notice, /This game cannot be opened\./);
  assert.deepEqual([player.moves, player.context.address], ["d4", "#/play"]);
});
