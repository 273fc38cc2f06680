import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { setImmediate as settled } from "node:timers/promises";
import { playSound } from "../../../web/ui/sound.js";

const devices = [];

/** It begins suspended. As in Safari, one that has been interrupted never sounds again. */
class AudioContext {
  state = "suspended";
  currentTime = 0;
  tones = 0;
  gesture = Promise.resolve();

  constructor() {
    devices.push(this);
  }

  async resume() {
    if (this.state !== "suspended") throw new Error("InvalidStateError");
    await this.gesture;
    this.state = "running";
  }

  async close() {
    this.state = "closed";
  }
}

const parameter = new Proxy({}, { get: () => () => parameter });

class Node {
  frequency = parameter;
  gain = parameter;
  connect = (next) => next;
  start = () => this.device.tones++;
  stop() {}

  constructor(device) {
    this.device = device;
  }
}

Object.assign(globalThis, {
  window: globalThis,
  AudioContext,
  OscillatorNode: Node,
  GainNode: Node,
});

async function play() {
  playSound("refusal");
  await settled();
}

beforeEach(async () => {
  await devices.at(-1)?.close();
  devices.length = 0;
  await play();
});

const heard = () => devices.map(({ state, tones }) => [state, tones]);

test("one audio context serves all sounds", async () => {
  await play();
  assert.deepEqual(heard(), [["running", 2]]);
});

test("sound comes back after an interruption", async () => {
  devices[0].state = "interrupted";
  await play();
  assert.deepEqual(heard(), [
    ["closed", 1],
    ["running", 1],
  ]);
});

test("sounds that waited long for a gesture are dropped", async (t) => {
  const { promise, resolve } = Promise.withResolvers();
  Object.assign(devices[0], { state: "suspended", gesture: promise, tones: 0 });
  const now = t.mock.method(performance, "now", () => 0);
  await play();
  now.mock.mockImplementation(() => 5000);
  await play();
  resolve();
  await settled();
  assert.deepEqual(heard(), [["running", 1]]);
});
