import assert from "node:assert/strict";
import { test } from "node:test";
import { moveToBin } from "../../../web/services/library/bin.js";
import { refile } from "../../../web/services/library/collections.js";
import { openDevice, SCHOLARS } from "./device.js";

async function openCounting() {
  const device = await openDevice();
  let count = 0;
  device.library.listenToFinished(() => count++);
  const isHeard = async (change) => {
    const before = count;
    await change();
    return count > before;
  };
  return { device, isHeard };
}

test("a game is heard of when it ends or is deleted, and not at each move", async () => {
  const { device, isHeard } = await openCounting();
  const { library } = device;
  assert.ok(!(await isHeard(() => device.play(["start standard", ...SCHOLARS.slice(0, -1)]))));
  const [{ id }] = await library.list();
  assert.ok(await isHeard(() => device.play(SCHOLARS.slice(-1), id)));
  assert.ok(await isHeard(() => moveToBin(library, [id])));
});

test("an analysis board is heard of only while it is in a collection", async () => {
  const { device, isHeard } = await openCounting();
  const { library } = device;
  await device.import("1. e4 *");
  const entries = await library.list();
  const [{ id }] = entries;
  await library.change([id], (values) => {
    const { summary, ...record } = values.get(id);
    values.set(id, { ...record, collections: [], summary: { ...summary, kind: "analysis" } });
  });
  const play = (move) => () => device.edit(id, (tree) => tree.play(tree.summary().end, move));
  assert.ok(!(await isHeard(play("e5"))));
  assert.equal((await library.list())[0].plies, 2);
  assert.ok(await isHeard(() => refile(library, entries, { into: "Club" })));
  assert.ok(await isHeard(play("Nf3")));
  assert.ok(await isHeard(() => refile(library, entries, { outOf: "Club" })));
});
