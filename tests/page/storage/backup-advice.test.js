import assert from "node:assert/strict";
import { test } from "node:test";
import { DAY } from "../../../web/services/base/time.js";
import { adviceFor } from "../../../web/services/library/backup-advice.js";

const NOW = 100 * DAY;
const AT_RISK = { changed: NOW - DAY, isPersistent: false, isAppleApp: false, renewal: "off" };

for (const [name, { made = 0, putOff = 0, ...standing }, warning, isPressing] of [
  ["work that the browser may erase", {}, "mayBeErased", true],
  ["the same, backed up since", { made: NOW }, "mayBeErased", false],
  ["the same, changed since its backup", { made: NOW - 2 * DAY }, "mayBeErased", true],
  [
    "the same, on the day of its backup",
    { changed: NOW, made: NOW - DAY / 2 },
    "mayBeErased",
    false,
  ],
  ["the same, just dismissed", { putOff: NOW - DAY }, "mayBeErased", false],
  ["the same, dismissed six days ago", { putOff: NOW - 6 * DAY }, "mayBeErased", true],
  ["no work", { changed: null }, null, false],
  ["storage that lasts", { isPersistent: true }, null, false],
  ["a backup that renews itself", { renewal: "on" }, null, false],
  ["one that needs permission", { renewal: "paused", isPersistent: true }, "renewalPaused", true],
  ["one that cannot be written", { renewal: "failed" }, "renewalFailed", true],
  ["an empty app on iOS", { changed: null, isAppleApp: true }, "moveToApp", true],
]) {
  test(`advice for ${name}`, () => {
    const advice = adviceFor({ ...AT_RISK, ...standing, note: { made, putOff } }, NOW);
    assert.deepEqual(advice, { warning, isPressing });
  });
}
