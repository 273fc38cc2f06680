import assert from "node:assert/strict";
import { afterEach, beforeEach, mock, test } from "node:test";
import { deleteForGood, moveToBin, putBack } from "../../../web/services/library/bin.js";
import { keepRecoveringEdits } from "../../../web/services/studies/recovery.js";
import { settle } from "../context.js";
import { holdTimers, linkTo, openTab } from "./board.js";

beforeEach(holdTimers);
afterEach(() => mock.restoreAll());

async function openSaved(pgn = "1. e4 *") {
  const tab = await openTab();
  await tab.storeImport("a", pgn);
  await tab.visit("#/analysis/a");
  return tab;
}

test("waiting edits are saved before another tab or screen can read", async () => {
  const tab = await openSaved();
  for (const event of ["blur", "pagehide", "visibilitychange", "leave"]) {
    tab.editor.type(event);
    assert.doesNotMatch((await tab.stored())[0], new RegExp(event));
    if (event === "leave") tab.screen.leave();
    else tab.context.fire(event);
    assert.deepEqual(await tab.stored(), [`1. e4 { ${event} } *`]);
  }
});

test("another tab's change is followed, and a clash keeps both under their addresses", async () => {
  const tab = await openSaved();
  tab.editor.editDetails();
  await tab.storeImport("a", "1. e4 {One} *");
  assert.deepEqual([tab.editor.comment, tab.ui.dialog], ["One", null]);
  tab.editor.type("Mine");
  await tab.storeImport("a", "1. e4 {Theirs} *");
  assert.match(tab.ui.notice.text, /Both versions/);
  assert.deepEqual(await tab.stored(), ["1. e4 { Mine } *", "1. e4 { Theirs } *"]);
  assert.match((await tab.library.get(tab.context.address.split("/")[2])).pgn, /Mine/);
});

for (const remove of [moveToBin, deleteForGood]) {
  test(`a game deleted elsewhere is explained, and Save or an edit puts it back (${remove.name})`, async () => {
    const tab = await openSaved();
    for (const [act, movetext] of [
      [() => tab.exits.save(), "1. e4 *"],
      [() => tab.editor.play(["e5"]), "1. e4 e5 *"],
      [() => tab.exits.save(), "1. e4 e5 *"],
    ]) {
      await remove(tab.library, ["a"]);
      assert.deepEqual([await tab.stored(), tab.screen.session.isSaved], [[], false]);
      assert.match(tab.ui.notice.text, /deleted in another tab/);
      await act();
      assert.deepEqual([await tab.stored(), tab.context.address], [[movetext], "#/analysis/a"]);
    }
  });
}

test("a game takes notes in place after a deletion that is undone", async () => {
  const tab = await openSaved();
  tab.screen.leave();
  await moveToBin(tab.library, ["a"]);
  await settle();
  await putBack(tab.library, ["a"]);
  await tab.visit("#/analysis/a");
  assert.equal(tab.screen.session.isSaved, true);
  tab.editor.type("Oops.");
  tab.screen.leave();
  assert.deepEqual(await tab.stored(), ["1. e4 { Oops. } *"]);
});

test("Save files a game once, and finds one that is already there", async () => {
  const tab = await openTab();
  const open = () => tab.visit("#/analysis?ply=1", linkTo("game", { pgn: "1. e4 e5 1-0" }));
  await open();
  await Promise.all([tab.exits.save(), tab.exits.save()]);
  const { address } = tab.context;
  assert.match(tab.ui.notice.text, /^Saved/);
  await open();
  await tab.exits.save();
  assert.match(tab.ui.notice.text, /already/);
  assert.deepEqual(
    [await tab.stored(), tab.context.address, tab.san()],
    [["1. e4 e5 1-0"], address, "e4"],
  );
});

test("a game is called saved only once it is", async () => {
  const tab = await openTab();
  await tab.visit("#/analysis", linkTo("game", { pgn: "1. e4 *" }));
  mock.method(IDBObjectStore.prototype, "put", () => {
    throw new DOMException("put", "QuotaExceededError");
  });
  await assert.rejects(tab.exits.save(), { trouble: "full" });
  await tab.visit("#/analysis", linkTo("game", { pgn: "1. e4 *" }));
  await assert.rejects(tab.exits.save(), { trouble: "full" });
  assert.doesNotMatch(tab.ui.announced.join(), /Saved|already/);
});

test("Review saves the game first, unless its like is there", async () => {
  const tab = await openTab();
  const addresses = [];
  for (const _ of [1, 2]) {
    await tab.visit("#/analysis", linkTo("game", { pgn: "1. e4 e5 *", bottom: "black" }));
    await tab.exits.review();
    addresses.push(tab.context.address);
  }
  const ids = (await tab.library.list()).map(({ id }) => id);
  assert.deepEqual([ids.length, addresses], [1, Array(2).fill(`#/review/${ids[0]}?bottom=black`)]);
});

test("Share is given the game's review, even one made since it was opened", async () => {
  const tab = await openSaved();
  assert.equal((await tab.exits.toShare()).review, undefined);
  await tab.library.attach("a", { review: ["saved"] });
  const { tree, ...rest } = await tab.exits.toShare();
  assert.deepEqual(
    [tree, rest],
    [tab.screen.study.tree, { id: 1, bottom: "white", review: ["saved"] }],
  );
});

test("a crashed tab's edits are recovered on opening the game, and on coming back", async () => {
  const tab = await openTab();
  await tab.storeImport("a", "1. e4 *");
  const crashAfter = async (ply, move) => {
    const steps = [{ path: { ply, variations: [] }, edits: [{ kind: "play", move }] }];
    const runs = [{ mark: (await tab.library.get("a")).mark, steps }];
    localStorage.setItem(
      `malpan.edits.${move}`,
      JSON.stringify({ id: "a", writer: move, revision: 1, runs }),
    );
  };
  await crashAfter(1, "e5");
  await tab.visit("#/analysis/a");
  assert.equal(tab.san(), "e5");
  await keepRecoveringEdits(tab.context);
  await crashAfter(2, "Nf3");
  tab.context.fire("focus");
  mock.timers.tick(1000);
  await tab.stored();
  await settle();
  assert.equal(tab.movetext(), "1. e4 e5 2. Nf3 *");
});
