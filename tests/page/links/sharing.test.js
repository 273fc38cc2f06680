import assert from "node:assert/strict";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import { readLink } from "../../../web/services/links/codec.js";
import { readPlayLink } from "../../../web/services/links/correspondence.js";
import { formsOf } from "../../../web/services/links/sharing.js";
import { readTreeLink } from "../../../web/services/links/tree-link.js";
import { malpan, START } from "../../lib/support.js";
import { openContext } from "../context.js";

globalThis.location = { href: "https://example.org/chess/?lang=ko#/review/a" };

const FOOL = ["f3", "e5", "g4", "Qh4#"];
const review = malpan.review({ moves: FOOL }).moves.map(({ saved }) => saved);
const fragmentOf = (link) => link.split("#")[1];
const forge = (kind, content) =>
  `v1-${kind}-${deflateSync(JSON.stringify(content)).toString("base64url")}z`;

async function share(options, shared, context) {
  const tree = malpan.createTree(options);
  const id = tree.mainLine().at(-1) ?? 0;
  return {
    tree,
    ...(await formsOf(context ?? (await openContext()), { tree, id, bottom: "black", ...shared })),
  };
}

test("the review is written into the shared game, and not into the one on show", async () => {
  const { tree, pgn, gameLink, review: state } = await share({ moves: FOOL }, { review });
  assert.equal(state, "included");
  assert.match(pgn.replaceAll("\n", " "), /g4 \$4 \{ \[%eval #-1\] Blunder\. g4 allows mate in 1/);
  assert.deepEqual((await readLink(fragmentOf(gameLink))).content, { pgn, bottom: "black" });
  assert.doesNotMatch(tree.pgn(), /%eval/);
});

test("a game that holds its review already does not get it twice", async () => {
  const once = await share({ moves: FOOL }, { review });
  assert.equal((await share({ pgn: once.pgn }, { review })).pgn, once.pgn);
});

test("a review of other moves is left out", async () => {
  const { tree, pgn, review: state } = await share({ moves: ["f3", "e5", "g3", "d5"] }, { review });
  assert.deepEqual([pgn, state], [tree.pgn(), "none"]);
});

test("the coach is fetched only for a review, and without it the game is still shared", async () => {
  const offline = { malpan, coach: { load: () => Promise.reject(new Error("Offline")) } };
  assert.equal((await share({ moves: FOOL }, {}, offline)).review, "none");
  const { tree, pgn, review: state } = await share({ moves: FOOL }, { review }, offline);
  assert.deepEqual([pgn, state], [tree.pgn(), "failed"]);
});

test("a position's link has the page's address without its query", async () => {
  const { positionLink, fen } = await share({ rules: "chess960", fen: START, moves: ["e4"] });
  assert.match(positionLink, /^https:\/\/example\.org\/chess\/#v1-position-[\w-]+z$/);
  const { content } = await readLink(fragmentOf(positionLink));
  assert.deepEqual(content, { rules: "chess960", fen, bottom: "black" });
});

test("a game that is too long has no link, though its position has", async () => {
  const long = await share({ pgn: `1. e4 {${"long ".repeat(250_000)}} *` });
  assert.deepEqual([long.gameLink, typeof long.positionLink], [null, "string"]);
});

test("a bad link is refused with its reason, and a folded one opens", async () => {
  const link = fragmentOf((await share({ moves: ["e4"] })).gameLink);
  const middle = link.length - 40;
  const changed =
    link.slice(0, middle) + (link[middle] === "A" ? "B" : "A") + link.slice(middle + 1);
  const play = { game: "a", to: "black", rules: "standard", fen: START };
  const open = async (fragment) => {
    const { kind, content } = await readLink(fragment);
    return kind === "play" ? readPlayLink(malpan, content) : readTreeLink(malpan, kind, content);
  };
  for (const [bad, refusal] of [
    [link.slice(0, -1), { key: "linkMangled" }],
    [`${link.slice(0, -30)}z`, { key: "linkMangled" }],
    ["v1-", { key: "linkMangled" }],
    [changed, { key: "linkMangled" }],
    [link.replace("v1", "v2"), { key: "linkNewer" }],
    [forge("game", null), { key: "linkMangled" }],
    [forge("game", { pgn: " ".repeat(3_000_000) }), { key: "linkTooLong" }],
    [`v1-game-${"A".repeat(1_000_000)}z`, { key: "linkTooLong" }],
    [forge("game", { pgn: "1. e5" }), { message: /e5/ }],
    [forge("position", { fen: "8/8/8/8/8/8/8/8 w - -" }), { message: /king/ }],
    [forge("play", { ...play, moves: ["e2e5"] }), { name: "MalpanError" }],
    [forge("play", { ...play, moves: [], game: {} }), { key: "linkMangled" }],
  ]) {
    await assert.rejects(open(bad), refusal);
  }
  const { tree } = await open(`${link.slice(0, middle)}%0D%0A${link.slice(middle)}).`);
  assert.equal(tree.summary().plies, 1);
});
