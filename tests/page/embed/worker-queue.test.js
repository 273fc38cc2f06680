import assert from "node:assert/strict";
import { test } from "node:test";
import { WorkerQueue } from "../../../web/embed/worker-queue.js";

const settle = () => new Promise(setImmediate);

function openQueue() {
  const [given, heard] = [[], []];
  const queue = new WorkerQueue({ want: (job) => given.push(job) });
  const want = (board, task, getReady = async () => {}) => {
    const onResult = (result) => heard.push(`${task}: ${result}`);
    const onFailure = () => heard.push(`${task} failed`);
    queue.want(board, task && { task, onResult, onFailure }, getReady);
    return settle();
  };
  return { given, heard, want };
}

test("boards take turns, and a new job replaces only its own board's", async () => {
  const { given, heard, want } = openQueue();
  const [first, second, third] = [{}, {}, {}];
  await want(first, "a");
  await want(second, "b");
  await want(third, "c");
  await want(first, "d");
  await want(third, null);
  for (let done = 0; done < given.length; done++) {
    assert.equal(given.length, done + 1);
    given[done].onResult(done);
    await settle();
  }
  assert.deepEqual(
    given.map(({ task }) => task),
    ["a", "b", "d"],
  );
  assert.deepEqual(heard, ["b: 1", "d: 2"]);
});

test("a job that fails, or cannot be made ready, holds up no other", async () => {
  const { given, heard, want } = openQueue();
  await want({}, "a");
  await want({}, "b", () => Promise.reject(new Error("No connection.")));
  await want({}, "c");
  given[0].onFailure();
  await settle();
  given[1].onResult("done");
  await settle();
  assert.deepEqual(heard, ["a failed", "b failed", "c: done"]);
});
