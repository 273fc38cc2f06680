import assert from "node:assert/strict";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import { readAddress } from "../../../web/services/base/address.js";
import { readLink } from "../../../web/services/links/codec.js";
import { readPlayLink } from "../../../web/services/links/correspondence.js";
import { embeddedPuzzle, formsOf } from "../../../web/services/links/sharing.js";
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

const puzzleQuery = async (options, id) => {
  const { puzzleAddress } = await share(options, id === undefined ? {} : { id });
  return puzzleAddress && readAddress(puzzleAddress).query;
};

test("a puzzle is offered with the line that follows the position, in its own variation", async () => {
  const pgn = "1. e4 e5 (1... c5 2. Nf3 (2. c3) d6 3. -- a6) 2. Bc4 *";
  const tree = malpan.createTree({ pgn });
  const { id } = tree.nodes().find(({ move }) => move?.san === "c5");
  const { fen } = tree.position(id);
  const about = { rules: "standard", share: "" };
  assert.deepEqual(await puzzleQuery({ pgn }, id), { ...about, fen, moves: "g1f3 d7d6" });
  assert.deepEqual(await puzzleQuery({ moves: [] }), { ...about, fen: START });
  const shuffle = Array(3).fill(["g1f3", "g8f6", "f3g1", "f6g8"]).flat();
  const offered = async (plies) => (await puzzleQuery({ moves: shuffle.slice(0, plies) }, 0)).moves;
  assert.deepEqual(
    [await offered(9), await offered(10)],
    [shuffle.slice(0, 9).join(" "), undefined],
  );
});

test("a position with no legal move is no puzzle", async () => {
  assert.equal(await puzzleQuery({ moves: FOOL }), null);
});

test("a position is pictured and embedded with its arrows, and without its comment", async () => {
  const { fen, pgn, pictured, embedded } = await share({ pgn: "1. e4 {Mine [%cal Rg8f6]} *" });
  assert.deepEqual(pictured.shapes, [{ from: "g8", to: "f6", colour: "red" }]);
  assert.deepEqual([pictured.lastMove.uci, pictured.bottom], ["e2e4", "black"]);
  assert.deepEqual(embedded, {
    game: { mode: "game", orientation: "black", pgn },
    position: { rules: "standard", fen, orientation: "black", pgn: "{ [%cal Rg8f6] }" },
  });
  assert.equal((await share({ moves: ["e4"] })).embedded.position.pgn, "");
});

test("an embedded puzzle has its alternatives as variations, and a goal has no embed", () => {
  const about = {
    rules: "standard",
    fen: "r2r2k1/8/8/8/8/8/4RPPP/6K1 b - - 0 31",
    prompt: "Mate!",
  };
  const moves = { solution: ["a8a1", "e2e1", "a1e1"], alternatives: ["d8d1"] };
  assert.deepEqual(embeddedPuzzle(malpan, { ...about, ...moves, goal: "solution" }), {
    ...about,
    mode: "puzzle",
    pgn: "31... Ra1+ (31... Rd1+ $1) 32. Re1 Rxe1#",
  });
  const goal = { ...about, goal: "win", solution: [], alternatives: [] };
  assert.equal(embeddedPuzzle(malpan, goal), null);
});

test("the tree may be freed as soon as it has been handed over", async () => {
  const [context, tree] = [await openContext(), malpan.createTree({ moves: ["e4"] })];
  const forms = formsOf(context, { tree, id: 0, bottom: "white" });
  tree.dispose();
  assert.match((await forms).puzzleAddress, /moves=e2e4/);
});
