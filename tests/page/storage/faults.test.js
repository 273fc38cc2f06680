// Fails each call to IndexedDB in turn. What is then reported as done must be found by the next tab.

import assert from "node:assert/strict";
import { test } from "node:test";
import { deleteForGood, moveToBin, putBack } from "../../../web/services/library/bin.js";
import { Autosaver } from "../../../web/services/storage/autosaver.js";
import { CardStore } from "../../../web/services/storage/cards.js";
import { currentTrouble, StorageError } from "../../../web/services/storage/failure.js";
import { bodyOf, exercises, openDevice, settle } from "./device.js";

/** Called before each call, with its name. What it returns is how that call fails. */
let faultFor = () => null;

const CALLS = [
  [IDBFactory, "open"],
  [IDBDatabase, "transaction"],
  [IDBIndex, "openKeyCursor"],
  ...["get", "getAll", "getAllKeys", "count", "put", "delete", "clear"].map((name) => [
    IDBObjectStore,
    name,
  ]),
];
for (const [{ prototype }, name] of CALLS) {
  const real = prototype[name];
  prototype[name] = function (...given) {
    const fault = faultFor(name);
    if (fault?.atOnce || (fault && !this.transaction?.abort))
      throw new DOMException(name, fault.name);
    const request = real.apply(this, given);
    if (!fault) return request;
    // As a full disk does: the request succeeds, and its transaction does not.
    const { transaction } = this;
    request.addEventListener("success", () => {
      transaction.abort();
      transaction.error = new DOMException(name, fault.name);
    });
    return request;
  };
}

const FAULTS = {
  "one call throws": (since) => since === 0 && { name: "InvalidStateError", atOnce: true },
  "every call throws": (since) => since >= 0 && { name: "UnknownError", atOnce: true },
  "every transaction aborts": (since, call) =>
    since >= 0 && !["open", "transaction"].includes(call) && { name: "UnknownError" },
  "storage is full": (since, call) =>
    since >= 0 && call === "put" && { name: "QuotaExceededError" },
};

const pgnOf = (...names) => names.map((name) => `[White "${name}"]\n\n1. e4 *\n\n`).join("");
const namesOf = (records) => records.map(({ summary }) => summary.white);
const CARDS = exercises(4);

const source = await openDevice();
await source.import(pgnOf("A", "B", "Binned"));
const [A, B, BINNED] = (await source.games()).map(({ id }) => id);
await moveToBin(source.library, [BINNED]);
await source.deck.add(CARDS.slice(0, 2));
const BEFORE = await source.backUp();
const EXPORTED = await source.exportAll();
await source.import(pgnOf("C"));
await source.deck.add(CARDS);
const LATER = await source.backUp();

const cardOf = async ({ deck }) => (await deck.cards()).find(({ move }) => move === CARDS[0].move);
const has = (names) => async (next) => assert.deepEqual(namesOf(await next.games()), names);

/** Each has an action, and a check of what it returned against the next tab. */
const ACTIONS = {
  saving: [
    async ({ library }) => {
      const record = await library.get(A);
      await new Autosaver(library, record, {}).save({
        pgn: "1. d4 *",
        mark: "new",
        summary: record.summary,
      });
    },
    async ({ library }) => assert.equal((await library.get(A)).pgn, "1. d4 *"),
  ],
  renaming: [
    ({ library }) => library.attach(A, { title: "Mine" }),
    async ({ library }) => assert.equal((await library.list())[0].title, "Mine"),
  ],
  deleting: [({ library }) => moveToBin(library, [A]), has(["B"])],
  "putting back": [({ library }) => putBack(library, [BINNED]), has(["A", "B", "Binned"])],
  "deleting for good": [({ library }) => deleteForGood(library, [B]), has(["A"])],
  listing: [
    ({ library }) => library.listEverything(),
    (_, entries) =>
      assert.deepEqual(
        entries.map(({ id }) => id),
        [A, B, BINNED],
      ),
  ],
  "backing up": [(tab) => tab.backUp(), (_, text) => assert.equal(bodyOf(text), bodyOf(BEFORE))],
  exporting: [(tab) => tab.exportAll(), (_, text) => assert.equal(text, EXPORTED)],
  importing: [
    (tab) => tab.import([pgnOf("A", "C"), pgnOf("D")]),
    async (next, { added, stopped, unsaved }) => {
      assert.equal((await next.games()).length, 2 + added);
      assert.ok(stopped || added === 2);
      assert.equal(unsaved, 0);
    },
  ],
  restoring: [
    (tab) => tab.import(LATER),
    async (next, { added, restored, stopped }) => {
      assert.equal((await next.games()).length, 2 + added);
      assert.equal((await next.deck.cards()).length, 2 + (restored.get("cards") ?? 0));
      if (!stopped) assert.equal(bodyOf(await next.backUp()), bodyOf(LATER));
    },
  ],
  "making cards": [
    ({ deck }) => deck.add(CARDS),
    async ({ deck }, count) => assert.deepEqual([count, (await deck.cards()).length], [2, 4]),
  ],
  grading: [
    ({ deck }) => deck.grade(CARDS[0], "solved"),
    async (next) => assert.equal((await cardOf(next)).schedule.reps, 1),
  ],
  discarding: [
    ({ deck }) => deck.setDiscarded(CARDS[0], true),
    async (next) => assert.equal(await cardOf(next), undefined),
  ],
};

/** @returns Whether the action got as far as that call, and whether it then said that it failed. */
async function attempt(act, check, fault, failing) {
  const tab = await openDevice();
  await tab.import(BEFORE);
  assert.equal(currentTrouble(), null);
  let calls = 0;
  faultFor = (call) => fault(calls++ - failing, call);
  const result = await act(tab).catch((error) => error);
  faultFor = () => null;
  const failed = result instanceof Error || Boolean(result?.stopped);
  if (failed) assert.notEqual(currentTrouble(), null, "the banner is told");

  const next = await openDevice(tab.storage);
  if (result instanceof Error) {
    assert.ok(result instanceof StorageError, result.stack);
    assert.equal(bodyOf(await next.backUp()), bodyOf(BEFORE), "a failure changes nothing");
  } else {
    await check(next, result);
  }
  await settle();
  return { reached: calls > failing, failed };
}

for (const [name, [act, check]] of Object.entries(ACTIONS)) {
  test(`${name} is never falsely reported as done`, async () => {
    const failures = {};
    for (const [kind, fault] of Object.entries(FAULTS)) {
      failures[kind] = 0;
      for (let failing = 0, reached = true; reached; failing++) {
        const outcome = await attempt(act, check, fault, failing).catch((error) => {
          throw new Error(`When ${kind}, from call ${failing}`, { cause: error });
        });
        reached = outcome.reached;
        failures[kind] += Number(outcome.failed);
      }
    }
    assert.equal(failures["one call throws"], 0, "a connection that has died is opened again");
    assert.ok(failures["every call throws"] > 0 && failures["every transaction aborts"] > 0);
    if (name === "deleting for good") assert.equal(failures["storage is full"], 0);
  });
}

test("what storage refused is held, and stored with the next write that it takes", async () => {
  const tab = await openDevice();
  await tab.import(BEFORE);
  faultFor = (call) => FAULTS["storage is full"](0, call);
  await assert.rejects(tab.deck.grade(CARDS[0], "solved"), { trouble: "full" });
  await tab.play(["start standard", "c4"]);
  assert.match(await tab.backUp(), /"c2c4".*"reps":1/s);
  faultFor = () => null;
  await tab.deck.grade(CARDS[1], "solved");
  assert.equal(currentTrouble(), "full");
  await tab.library.attach(A, { title: "Mine" });
  await settle();
  assert.equal(currentTrouble(), null);
  assert.match(await (await openDevice(tab.storage)).backUp(), /"c2c4".*"reps":1.*"reps":1/s);
});

test("with storage that never opens, an import is held and is not called saved", async () => {
  faultFor = () => ({ name: "SecurityError", atOnce: true });
  const tab = await openDevice();
  const job = await tab.import([pgnOf("D"), BEFORE]);
  assert.match(job.summary(), /^Added no games\. 6 are not saved, and go when this tab closes\./);
  assert.deepEqual(namesOf(await tab.games()), ["D", "A", "B"]);
  assert.equal(currentTrouble(), "blocked");
  faultFor = () => null;
});

test("storage that opens late, as when the tab has slept, is not called blocked for good", async (t) => {
  await (await openDevice()).import(BEFORE);
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const cards = new CardStore().cards();
  t.mock.timers.tick(60_000);
  await cards;
  assert.equal(currentTrouble(), "blocked");
  await settle();
  assert.equal(currentTrouble(), null);
});
