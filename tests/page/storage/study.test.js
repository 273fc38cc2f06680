// What the analysis board stores, and what the next page makes of the log of one that crashed.

import assert from "node:assert/strict";
import { afterEach, beforeEach, mock, test } from "node:test";
import { MalpanError } from "../../../web/api/index.js";
import { editLogs } from "../../../web/services/storage/edit-log.js";
import { recoverEdits } from "../../../web/services/studies/recovery.js";
import { StudySession } from "../../../web/services/studies/study-session.js";
import { malpan, seeded } from "../../lib/support.js";
import { openDevice, SCHOLARS, settle } from "./device.js";

beforeEach(() => mock.timers.enable({ apis: ["setTimeout"] }));
afterEach(() => {
  mock.timers.reset();
  mock.restoreAll();
});

const play = (move) => [{ kind: "play", move }];
const comment = (text) => [{ kind: "annotate", notes: { comment: text } }];
const movetexts = async (tab) => (await tab.games()).map(({ pgn }) => pgn.split("\n\n")[1]).sort();

function mainLineOf(pgn) {
  const tree = malpan.createTree({ pgn });
  return [...tree.mainLine().map((id) => tree.node(id).move.san), tree.summary().result];
}

/** The analysis board, at the end of the library's first game. */
async function analyse(tab, onRefused = assert.fail) {
  const kept = new StudySession(tab, { onReplaced() {}, onForked() {}, onRefused });
  kept.openRecord((await tab.games())[0]);
  kept.study.browse("last");
  return kept;
}

/** The next page, after a crash that has kept the logs but not the journal. */
async function afterCrash(tab) {
  mock.timers.reset();
  mock.timers.enable({ apis: ["setTimeout"] });
  const logs = Object.entries(localStorage).filter(([key]) => key.startsWith("malpan.edits."));
  const next = await openDevice(tab.storage);
  for (const log of logs.map(([, text]) => ({ ...JSON.parse(text), writer: "crashed" }))) {
    localStorage.setItem("malpan.edits.crashed", JSON.stringify(log));
  }
  return next;
}

function fillStorage() {
  return mock.method(IDBObjectStore.prototype, "put", () => {
    throw new DOMException("put", "QuotaExceededError");
  });
}

const PLAYED = {
  "won here": (tab) => tab.play(["start standard", ...SCHOLARS]),
  "resigned to a friend": (tab) => tab.play(["start standard vs friend", "e4", "resign"]),
  imported: (tab) => tab.import('[White "Kim"]\n\n1. f3 e5 2. g4 a6 (2... Qh4#) 1-0'),
};

for (const [name, make] of Object.entries(PLAYED)) {
  test(`no edits or undos change the moves or the result of a game that was ${name}`, async () => {
    const tab = await openDevice();
    await make(tab);
    const [before] = await tab.games();
    const below = seeded(1);
    const kept = await analyse(tab);
    let copies = 0;
    for (let round = 0; round < 150; round++) {
      const { study } = kept;
      const nodes = study.tree.nodes();
      study.browse(nodes[below(nodes.length)].id);
      const { legalMoves } = study.tree.position(study.id);
      const rearrange = [{ kind: ["promote", "makeMainLine", "remove"][below(3)] }];
      if (below(8) === 0) kept.undo();
      else if (study.id !== 0 && below(2)) kept.edit(rearrange);
      else kept.edit(legalMoves.length > 0 ? play(legalMoves[below(2)] ?? "--") : comment("End"));
      kept.flush();
      await settle();
      const after = await tab.library.get(before.id);
      assert.deepEqual(mainLineOf(after.pgn), mainLineOf(before.pgn));
      assert.deepEqual([after.state, after.link], [before.state, before.link]);
      assert.deepEqual(
        { ...after.summary, fingerprint: "" },
        { ...before.summary, fingerprint: "" },
      );
      if (kept.id === before.id) continue;

      copies++;
      const { summary, state } = await tab.library.get(kept.id);
      assert.deepEqual(
        [summary.white, summary.side, summary.level, state],
        ["", null, null, undefined],
      );
      kept.undo();
      await settle();
      assert.deepEqual([(await tab.games()).length, (await tab.bin()).length], [1, 0]);
    }
    assert.ok(copies > 10);
  });
}

test("an imported game is changed in place once its result is taken away", async () => {
  const tab = await openDevice();
  await tab.import("1. e4 e5 1-0");
  const kept = await analyse(tab);
  kept.edit([{ kind: "setTag", name: "Result", value: "*" }]);
  kept.edit(play("Nf3"));
  kept.flush();
  assert.deepEqual(await movetexts(tab), ["1. e4 e5 2. Nf3 *"]);
});

test("the whole game is written when the edits pause, and its log then goes", async () => {
  const tab = await openDevice();
  await tab.import("1. e4 *");
  const kept = await analyse(tab);
  for (const text of ["A", "Ab", "Abc"]) {
    kept.edit(comment(text), true);
    mock.timers.tick(900);
  }
  assert.deepEqual(await movetexts(tab), ["1. e4 *"]);
  assert.deepEqual(
    Object.values(localStorage)
      .join()
      .match(/"Ab?c?"/g),
    ['"Abc"'],
  );
  mock.timers.tick(900);
  await settle();
  assert.deepEqual(await movetexts(tab), ["1. e4 { Abc } *"]);
  assert.deepEqual(Object.keys(localStorage), []);
});

test("an edit that the log cannot take is saved whole at once", async () => {
  const tab = await openDevice();
  await tab.import("1. e4 *");
  const kept = await analyse(tab);
  mock.method(Object.getPrototypeOf(localStorage), "setItem", () => assert.fail("full"));
  kept.edit(play("e5"));
  await settle();
  assert.deepEqual(await movetexts(tab), ["1. e4 e5 *"]);
});

test("with storage full a save is refused, and the log keeps every edit till there is room", async () => {
  const tab = await openDevice();
  await tab.import("1. e4 *");
  const kept = await analyse(tab);
  const full = fillStorage();
  kept.edit(play("e5"));
  await assert.rejects(kept.save(), { trouble: "full" });
  kept.edit(play("Nf3"));

  const second = await afterCrash(tab);
  await recoverEdits(second);
  await recoverEdits(second);
  assert.deepEqual(await movetexts(second), ["1. e4 e5 2. Nf3 *"]);
  full.mock.restore();
  const third = await afterCrash(second);
  await recoverEdits(third);
  assert.deepEqual(editLogs(), []);
  assert.deepEqual(await movetexts(await openDevice(tab.storage)), ["1. e4 e5 2. Nf3 *"]);
});

test("an edit that makes a game too large to write is undone, and the others saved", async () => {
  const tab = await openDevice();
  await tab.import("1. e4 *");
  const refusals = [];
  const kept = await analyse(tab, (why) => refusals.push(why));
  kept.edit(play("e5"));
  kept.edit(comment("The last straw"));
  // A game that really is so large takes minutes to build. Undo makes a new tree.
  mock.method(kept.study.tree, "pgn", () => {
    throw new MalpanError("too-large", "Too large.");
  });
  await kept.save();
  assert.deepEqual([refusals, await movetexts(tab)], [["Too large."], ["1. e4 e5 *"]]);
});

test("logged edits of a game that has since been changed go into a copy", async () => {
  const tab = await openDevice();
  await tab.import("1. e4 *");
  const kept = await analyse(tab);
  kept.edit(comment("Mine"));
  const next = await afterCrash(tab);
  await next.edit(kept.id, (tree) => tree.play(1, "c5"));
  await recoverEdits(next);
  assert.deepEqual(await movetexts(next), ["1. e4 c5 *", "1. e4 { Mine } 1... c5 *"]);
});

test("a game that is being played is never written by the analysis board", async () => {
  const tab = await openDevice();
  const id = await tab.play(["start standard", "e4"]);
  const before = await tab.library.get(id);
  (await analyse(tab)).edit(play("e5"));
  await settle();
  assert.deepEqual(await tab.library.get(id), before);
  assert.deepEqual(await movetexts(tab), ["1. e4 *", "1. e4 e5 *"]);
});
