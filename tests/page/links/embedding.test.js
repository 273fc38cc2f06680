import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { embedCode, frameAddress } from "../../../web/services/links/embedding.js";

const FEN = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1";
const HOSTILE = '"><script>alert(1)</script> & more';

beforeEach(() => {
  globalThis.location = { href: "https://example.org/chess/index.html?lang=ko#/analysis/a" };
});

test("the code is a script tag beside the site, and the element with what is not a default", () => {
  assert.equal(
    embedCode({ mode: "puzzle", fen: FEN, rules: "standard", prompt: "", pgn: "1. Ra8#\n" }),
    `<script type="module" src="https://example.org/chess/malpan-board.js"></script>
<malpan-board mode="puzzle" fen="${FEN}"><span hidden>1. Ra8#</span></malpan-board>`,
  );
});

test("a user's text makes no markup, and no blank line for Markdown to stop at", () => {
  const [, ...lines] = embedCode({ prompt: HOSTILE, pgn: `[A "b"]\n\n{${HOSTILE}}` }).split("\n");
  const element = lines.join("\n");
  assert.deepEqual(element.match(/[<>"]/g), [...'<""><>']);
  assert.ok(lines.every((line) => line.trim()));
  assert.equal(
    element.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code)),
    `<malpan-board prompt="${HOSTILE}">[A "b"]\n\n{${HOSTILE}}</malpan-board>`,
  );
});

test("a frame's address holds the attributes and the text in its fragment", () => {
  const embedded = { mode: "game", rules: "chess960", prompt: HOSTILE, pgn: "1. Ra8+ {두 수} *" };
  const address = new URL(frameAddress(embedded));
  assert.equal(address.href.split("#")[0], "https://example.org/chess/board.html");
  assert.deepEqual(Object.fromEntries(new URLSearchParams(address.hash.slice(1))), embedded);
});

test("a page from disk has neither", () => {
  globalThis.location = { href: "file:///home/me/malpan.html#/analysis" };
  assert.deepEqual([embedCode({ fen: FEN }), frameAddress({ fen: FEN })], [null, null]);
});
