import assert from "node:assert/strict";
import { test } from "node:test";
import { isRefusal, malpan, START } from "./support.js";

test("perft counts standard chess unless other rules are given", () => {
  assert.equal(malpan.perft(START, 0), 1);
  assert.equal(malpan.perft(START, 5), 4_865_609);
  assert.equal(malpan.perft(START, 5, "king-capture"), 4_894_093);
});

test("perft reports each first move and stops when told", () => {
  const heard = [];
  const listen = (progress) => heard.push(progress);
  assert.equal(malpan.perft(START, 2, undefined, { onProgress: listen }), 400);
  assert.equal(heard.length, 20);
  assert.deepEqual(heard[0], { move: "a2a3", nodes: 20, done: 1, total: 20 });
  assert.throws(
    () => malpan.perft(START, 2, "standard", { onProgress: () => false }),
    isRefusal("stopped"),
  );
});

test("an exception from the listener comes through and leaves the module sound", () => {
  const onProgress = () => {
    throw new RangeError("mine");
  };
  // Enough to use up the wasm's stack, if each call lost a frame of it.
  for (let i = 0; i < 3000; i++) {
    assert.throws(() => malpan.perft(START, 1, "standard", { onProgress }), RangeError);
  }
  assert.equal(malpan.perft(START, 3), 8902);
});

test("perft refuses bad arguments", () => {
  for (const depth of [-1, 1.5, Number.NaN, "3", undefined]) {
    assert.throws(() => malpan.perft(START, depth), isRefusal("invalid-argument"));
  }
  for (const depth of [13, 2 ** 32 + 1, Infinity]) {
    assert.throws(() => malpan.perft(START, depth), isRefusal("too-large"));
  }
  assert.throws(() => malpan.perft("start", 1), isRefusal("invalid-fen"));
  assert.throws(() => malpan.perft(START, 1, "atomic"), isRefusal("invalid-argument"));
});
