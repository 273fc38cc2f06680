import assert from "node:assert/strict";
import { cp, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { load } from "../../dist/lib/malpan.js";
import { isRefusal, malpan } from "./support.js";

const bytes = await readFile("dist/lib/malpan.nnue");
const without = await load({ network: false });

const SEARCH = { moves: ["e4", "c5"], depth: 8 };

test("the network is at most 300 KB gzipped", () => {
  assert.ok(gzipSync(bytes).length <= 300_000);
});

test("load brings the network, unless it is told not to", () => {
  assert.deepEqual([malpan.evaluation, malpan.networkError], ["network", null]);
  assert.deepEqual([without.evaluation, without.networkError], ["hand-written", null]);
  assert.notDeepEqual(malpan.search(SEARCH), without.search(SEARCH));
});

test("a file of each version judges as it did", async () => {
  // Nothing can be taken, so a score at depth 1 is the network's own.
  const fens = [
    "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
    "r1b1nrk1/pp1nqppp/3p4/2pPp3/2P1P3/P1PBN3/4QPPP/R4RK1 b - - 0 1",
    "8/5pk1/6p1/3P3p/7P/6P1/5PK1/8 w - - 0 1",
  ];
  for (const [version, scores] of [
    [1, [20, 394, 158]],
    [2, [16, 627, 220]],
  ]) {
    const network = await readFile(`tests/browser/formats/network-${version}.nnue`);
    const loaded = await load({ network });
    assert.deepEqual(
      fens.map((fen) => loaded.search({ fen, depth: 1 }).score.cp),
      scores,
    );
  }
});

test("King Capture is searched alike with the network and without", () => {
  const search = { ...SEARCH, rules: "king-capture" };
  assert.deepEqual(malpan.search(search), without.search(search));
});

test("load takes the network in any kind of bytes", async () => {
  const padded = new Uint8Array([0, 0, ...bytes, 0]).buffer;
  for (const network of [
    bytes,
    new Uint8Array(bytes).buffer,
    new DataView(padded, 2, bytes.length),
  ]) {
    assert.deepEqual((await load({ network })).search(SEARCH), malpan.search(SEARCH));
  }
});

test("bytes that are not a whole network are refused", async () => {
  const changed = Uint8Array.from(bytes, (byte, index) => byte ^ Number(index === 50_000));
  for (const [network, cause] of [
    [new Uint8Array(), /not a network/],
    [gzipSync(bytes), /not a network/],
    [bytes.subarray(0, 50_000), /damaged or cut short/],
    [changed, /damaged or cut short/],
    [Buffer.concat([bytes], 50_000_000), /damaged or cut short/],
  ]) {
    await assert.rejects(load({ network }), isRefusal("network-invalid", cause));
  }
  await assert.rejects(
    load({ network: changed, lang: "ko" }),
    isRefusal("network-invalid", /손상/),
  );
});

test("a copy whose network is damaged or missing says so, and still searches", async (t) => {
  const folder = await mkdtemp(join(tmpdir(), "malpan-"));
  t.after(() => rm(folder, { recursive: true }));
  await cp("dist/lib", folder, { recursive: true });
  const copy = await import(pathToFileURL(join(folder, "malpan.js")));
  const warn = t.mock.method(console, "warn", () => {});
  for (const [spoil, code] of [
    [(file) => writeFile(file, "<!doctype html>"), "network-invalid"],
    [rm, "network-unavailable"],
  ]) {
    await spoil(join(folder, "malpan.nnue"));
    const loaded = await copy.load();
    assert.deepEqual([loaded.evaluation, loaded.networkError.code], ["hand-written", code]);
    assert.ok(warn.mock.calls.at(-1).arguments[0].endsWith(loaded.networkError.message));
    assert.deepEqual(loaded.search(SEARCH), without.search(SEARCH));
  }
});
