import assert from "node:assert/strict";
import { test } from "node:test";
import { malpan } from "../../lib/support.js";
import { settle } from "../context.js";
import { openTab } from "./board.js";

test("a reviewed game's reasons are shown where their lines begin, and are no notes of its own", async () => {
  const tab = await openTab();
  const moves = ["f3", "e5", "g4", "a6"];
  await tab.storeImport("a", "1. f3 e5 2. g4 a6 *");
  await tab.library.attach("a", {
    review: malpan.review({ moves }).moves.map(({ saved }) => saved),
  });
  await tab.visit("#/analysis/a");
  await settle();
  tab.choose("e5");
  assert.equal(tab.screen.coaching.reason, null);
  tab.choose("g4");
  assert.deepEqual(tab.screen.coaching.reason.shapes[0], { from: "d8", to: "h4", colour: "red" });
  assert.match(tab.ui.announced.at(-1), /g4 allows mate in 1/);
  assert.equal(tab.movetext(), "1. f3 e5 2. g4 a6 *");
  tab.choose("e5");
  tab.editor.play(["g3"]);
  assert.equal(tab.screen.coaching.reason, null);
});
