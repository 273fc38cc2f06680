import assert from "node:assert/strict";
import { test } from "node:test";
import { positionActions } from "../../../web/components/actions/position-actions.js";
import { readAddress } from "../../../web/services/base/address.js";
import { setLanguage } from "../../../web/services/i18n/catalogue.js";

await setLanguage("en");

const POSITION = { rules: "chess960", fen: "4k3/8/8/8/8/8/8/4K2R b K - 0 1" };

test("each of a position's actions takes its rules and its FEN along", () => {
  const visited = [];
  const go = (address) => visited.push(readAddress(address));
  const position = { ...POSITION, bottom: "black", canMove: true };
  for (const { act } of positionActions({ go }, position, {})) act?.();
  assert.deepEqual(
    visited.map(({ screen, query }) => [screen, query]),
    [
      ["analysis", { ...POSITION, bottom: "black" }],
      ["play", { ...POSITION, new: "" }],
      ["setup", { ...POSITION, bottom: "black" }],
      ["compose", POSITION],
    ],
  );
});

test("a position with no move can be neither played nor set as an exercise", () => {
  const actions = positionActions({}, { ...POSITION, canMove: false }, {});
  const disabled = actions.filter((each) => each.disabled).map(({ label }) => label);
  assert.deepEqual(disabled, ["Play from here", "Add to a set"]);
});
