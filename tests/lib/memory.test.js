import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { load } from "../../dist/lib/malpan.js";

setFlagsFromString("--expose-gc");
const collectGarbage = runInNewContext("gc");

/** Runs ten batches, and checks that the last eight take no more memory than the first two did. */
async function assertBounded(t, batchSize, makeAndDrop) {
  const instantiate = t.mock.method(WebAssembly, "instantiate");
  const malpan = await load();
  const { instance } = await instantiate.mock.calls[0].result;
  const memory = Object.values(instance.exports).find((each) => each instanceof WebAssembly.Memory);

  const sizes = [];
  for (let batch = 0; batch < 10; batch++) {
    for (let i = 0; i < batchSize; i++) makeAndDrop(malpan);
    collectGarbage();
    await sleep(10);
    collectGarbage();
    sizes.push({ wasm: memory.buffer.byteLength, heap: process.memoryUsage().heapUsed });
  }
  t.diagnostic(JSON.stringify([sizes[1], sizes[9]]));
  assert.equal(sizes[9].wasm, sizes[1].wasm);
  assert.ok(sizes[9].heap < sizes[1].heap + 2_000_000);
}

test("100,000 games that are played and forgotten give their memory back", (t) =>
  assertBounded(t, 10_000, (malpan) => {
    const game = malpan.createGame();
    game.start({ rules: "standard", clock: "5+3" });
    game.move("e4");
    game.move("e5");
    assert.throws(() => game.move("e5"), { code: "illegal-move" });
  }));

test("so do trees, and readers that are left half way", (t) => {
  const pgn = `1. e4 {${"A long comment. ".repeat(200)}} e5 *\n\n1. d4 *`;
  return assertBounded(t, 1000, (malpan) => {
    const reader = malpan.openPgn(pgn);
    reader.read();
    reader.tree().nodes();
  });
});
