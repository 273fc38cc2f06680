import assert from "node:assert/strict";
import { test } from "node:test";
import "../../../web/screens/play/friend-link.js";
import { StorageError } from "../../../web/services/storage/failure.js";
import { START } from "../../lib/support.js";
import { openPlay } from "./support.js";

const cargoOf = (content) => ({ link: { kind: "play", content } });
const follow = (player, content) => player.visit("#/play", cargoOf(content));

/** What Send link would carry. */
function linkFrom({ game: { session } }) {
  const { friend, rules, fen, number, moves, outcome } = session.game.save();
  return { game: session.link, to: friend, rules, fen, number, moves, outcome };
}

/** White has played e4, and Black e5 in reply. White has yet to open that link. */
async function begin() {
  const white = await openPlay({ opponent: "friend" });
  await white.move("e2e4");
  assert.equal(white.notice, "Now send your friend the link.");
  const first = linkFrom(white);
  const black = await openPlay({}, "#/play", cargoOf(first));
  assert.match(black.notice, /You are Black/);
  assert.equal(black.game.bottom, "black");
  await black.move("e7e5");
  return { white, black, first, reply: linkFrom(black) };
}

test("the friend's pieces are not the player's to move", async () => {
  const { white } = await begin();
  await white.move("e7e6");
  assert.deepEqual([white.moves, white.ui.notice.tone], ["e4", "refusal"]);
  assert.match(white.notice, /friend/);
});

test("a link is not taken while the saved game cannot be read", async (t) => {
  const { white, reply } = await begin();
  const unreadable = () => Promise.reject(new StorageError("unreadable"));
  t.mock.method(white.context.library, "get", unreadable);
  await follow(white, reply);
  assert.deepEqual([white.notice, white.moves], ["Storage cannot be read just now.", "e4"]);
});

test("an older link is warned of, the same has nothing new, and one's own is recognised", async () => {
  const { white, black, first, reply } = await begin();
  await follow(black, first);
  assert.match(black.notice, /older than your saved game/);
  assert.equal(black.moves, "e4 e5");
  await follow(white, reply);
  await follow(white, reply);
  assert.equal(white.notice, "That link has nothing new.");

  await follow(white, first);
  assert.equal(white.ui.dialog.title, "This is the link that you sent");
  await white.answer(null);
  assert.deepEqual(await white.stored(), ["e2e4 e7e5"]);
  await follow(white, first);
  await white.answer("other");
  assert.deepEqual([await white.stored(), white.game.bottom], [["e2e4", "e2e4 e7e5"], "black"]);
});

test("a link that contradicts the game asks, and loses neither", async () => {
  const { white, black, reply } = await begin();
  await follow(white, reply);
  await black.press("undo");
  await black.move("c7c5");
  await follow(white, linkFrom(black));
  assert.match(white.ui.dialog.title, /contradicts your saved game/);
  await white.answer(null);
  assert.equal(white.moves, "e4 e5");
  await follow(white, linkFrom(black));
  await white.answer("follow");
  assert.equal(white.moves, "e4 c5");
  assert.deepEqual(await white.stored(), ["e2e4 c7c5", "e2e4 e7e5"]);
});

test("a resignation arrives even if it crosses a move", async () => {
  const { white, black, reply } = await begin();
  await follow(white, reply);
  await white.move("g1f3");
  const moved = linkFrom(white);
  await black.type("resign");
  await follow(white, linkFrom(black));
  await follow(black, moved);
  assert.match(black.notice, /crossed/);
  for (const player of [white, black]) {
    assert.deepEqual([player.state, player.moves], ["White wins: Black resigned.", "e4 e5 Nf3"]);
  }
});

test("resignations that cross are a draw for both", async () => {
  const { white, black } = await begin();
  await white.type("resign");
  await black.type("resign");
  const [fromWhite, fromBlack] = [white, black].map(linkFrom);
  await follow(white, fromBlack);
  await follow(black, fromWhite);
  for (const player of [white, black]) {
    assert.match(player.notice, /You both resigned/);
    assert.equal(player.game.snapshot.outcome.winner, null);
    assert.deepEqual(await player.stored(), ["e2e4 e7e5"]);
  }
});

test("a link cannot move or resign for its reader unasked, and a bad one changes nothing", async () => {
  const game = { game: "a", to: "black", rules: "standard", fen: START, moves: ["e2e4"] };
  const player = await openPlay({}, "#/play", cargoOf(game));
  for (const [more, question] of [
    [{ moves: ["e2e4", "f7f6", "d2d4"] }, /moves of yours/],
    [{ outcome: { winner: "white", reason: "resignation" } }, /contradicts/],
  ]) {
    await follow(player, { ...game, ...more });
    assert.match(player.ui.dialog.title, question);
    await player.answer(null);
    assert.equal(player.state, "Your move.");
  }
  for (const [more, fault] of [
    [{ moves: ["e2e5"] }, /no legal game/],
    [{ game: {} }, /cut short or mangled/],
  ]) {
    await follow(player, { ...game, ...more });
    assert.match(player.notice, fault);
    assert.equal(player.moves, "e4");
  }
});
