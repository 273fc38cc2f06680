import assert from "node:assert/strict";
import { test } from "node:test";
import { CoachRequest } from "../../../web/services/engine/coach-request.js";

const coach = {};
const requestOf = (load = async () => coach) => new CoachRequest({ coach: { load } });

test("only the latest request is answered, even if an earlier one ends after it", async () => {
  const request = requestOf();
  const slow = Promise.withResolvers();
  const first = request.load(slow.promise);
  assert.deepEqual(await request.load(Promise.resolve("second")), { coach, found: "second" });
  slow.resolve("first");
  assert.equal(await first, null);
});

test("a cancelled request is not answered", async () => {
  const request = requestOf();
  const loading = request.load();
  request.cancel();
  assert.equal(await loading, null);
});

test("a coach that cannot be fetched is null, and what came beside it is kept", async () => {
  const request = requestOf(() => Promise.reject(new Error("offline")));
  assert.deepEqual(await request.load("kept"), { coach: null, found: "kept" });
});
