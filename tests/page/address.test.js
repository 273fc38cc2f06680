import assert from "node:assert/strict";
import { test } from "node:test";
import { addressOf, readAddress } from "../../web/services/base/address.js";
import { goToText } from "../../web/services/links/pasted.js";

const FEN = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1";

test("an address is read as it was written, whatever its id and query hold", () => {
  assert.equal(addressOf("review", { id: "a1", ply: 0, bottom: null }), "#/review/a1?ply=0");
  assert.deepEqual(readAddress(addressOf("analysis", { id: "a/b?c#d 킹%", fen: FEN })), {
    screen: "analysis",
    id: "a/b?c#d 킹%",
    query: { fen: FEN },
  });
  assert.deepEqual(readAddress("#/play/?new"), {
    screen: "play",
    id: undefined,
    query: { new: "" },
  });
});

test("anything else is no address", () => {
  for (const hash of ["#play", "#//", "#/review/a/b", "#/review/%E0", "#v1-game-z"]) {
    assert.equal(readAddress(hash), null, hash);
  }
});

test("pasted text goes to the screen that can read it", () => {
  const destinationOf = (text) => {
    const went = [];
    goToText({ go: (...values) => went.push(...values) }, text);
    return went;
  };
  assert.deepEqual(destinationOf(" https://example.org/#v1-game-az"), ["#v1-game-az"]);
  assert.deepEqual(destinationOf(FEN), ["#/setup", { cargo: { text: FEN } }]);
  assert.deepEqual(destinationOf("1. e4 *"), ["#/library", { cargo: { text: "1. e4 *" } }]);
});
