import assert from "node:assert/strict";
import { test } from "node:test";
import { malpan, START } from "../../lib/support.js";
import { forTwo, openPlay } from "./support.js";

const AFTER_E4 = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1";

test("resigning asks first, and either side may do it", async () => {
  const player = await forTwo();
  await player.move("e2e4");
  player.play.confirm("resign");
  assert.equal(player.ui.dialog.decline, "Keep playing");
  await player.answer(null);
  assert.equal(player.state, "Black to move.");
  player.play.confirm("resign");
  assert.deepEqual(Object.values(player.ui.dialog.answers), ["White resigns", "Black resigns"]);
  await player.answer("resign white");
  assert.deepEqual(
    [player.state, player.game.snapshot.canUndo],
    ["Black wins: White resigned.", false],
  );
  assert.equal(player.ui.sounds.at(-1), "end");
});

test("a draw is agreed, or claimed without a question when it can be", async () => {
  const player = await forTwo();
  await player.move("e2e4");
  player.play.confirm("draw");
  await player.answer("draw");
  assert.equal(player.state, "Draw by agreement.");
  await player.type("start standard", ..."Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8".split(" "));
  assert.match(player.said, /a draw can be claimed/);
  player.play.confirm("draw");
  assert.equal(player.state, "Draw by threefold repetition.");
});

test("a game from a FEN shows its warnings, and numbers its moves", async () => {
  const player = await forTwo();
  await player.type("start standard fen 4k3/8/8/8/8/8/P7/4K3 b K - 0 40");
  assert.match(player.notice, /castling right \(O-O\) was dropped/);
  await player.type("Kd7", "a4");
  assert.deepEqual(
    player.game.lookback.moves.map(({ move }) => move.number),
    [40, 41],
  );
});

test("the transcript opens at the first typed line, and has a text board only for those", async () => {
  const player = await forTwo();
  await player.move("e2e4");
  assert.equal(player.game.transcript.isOpen, false);
  assert.doesNotMatch(player.transcript, /abcdefgh/);
  await player.type("board");
  assert.equal(player.game.transcript.isOpen, true);
  assert.match(player.transcript, /abcdefgh$/);
  assert.match(player.said, /^White: king e1; queen d1/);
  await player.type("x".repeat(300));
  assert.equal(player.game.transcript.entries.at(-1).echo.length, 201);
  await player.type(...Array(510).fill("fen"));
  assert.equal(player.game.transcript.entries.length, 500);
});

test("looking back takes nothing back, and a press on the board offers the way out", async () => {
  const player = await forTwo();
  const { lookback } = player.game;
  await player.move("e2e4 c7c5 g1f3");
  player.game.browse("previous");
  player.game.browse("previous");
  assert.equal(lookback.past.fen, AFTER_E4);
  assert.match(player.said, /^White pawn from e2 to e4\./);
  player.game.pressBoard();
  assert.equal(player.notice, "This is an earlier position.");
  player.ui.notice.offer.act();
  assert.deepEqual([lookback.past, player.notice], [null, null]);
  player.game.browse("first");
  await player.type("d6");
  assert.deepEqual([lookback.past, player.moves], [null, "e4 c5 Nf3 d6"]);
});

test("the computer's reply does not pull the player out of the past", async () => {
  const player = await openPlay();
  await player.type("start standard vs 1", "e4");
  player.game.browse("first");
  await player.reply();
  assert.deepEqual([player.game.lookback.past.fen, player.game.lookback.moves.length], [START, 2]);
});

test("Flip and the move on show outlast a reload, but not the game", async () => {
  const first = await forTwo();
  await first.move("e2e4 e7e5");
  first.game.flip();
  first.game.browse(1);
  const player = await first.reload();
  assert.deepEqual([player.game.bottom, player.game.lookback.past.fen], ["black", AFTER_E4]);
  await player.visit("#/play?new");
  await player.move("d2d4");
  assert.deepEqual([player.game.bottom, player.game.lookback.past], ["white", null]);
});

test("for two players the board turns after each move, until they choose otherwise", async () => {
  const player = await forTwo();
  player.newGame.choose({ turning: "board" });
  await player.move("e2e4");
  assert.equal(player.game.bottom, "black");
  await player.move("e7e5");
  player.play.chooseTurning();
  await player.answer("pieces");
  await player.move("d2d4");
  assert.deepEqual([player.game.bottom, player.game.turning], ["white", "pieces"]);
  await player.type("end", "start standard vs 1");
  assert.equal(player.game.turning, "none");
});

test("Analyse copies a game in progress; it and Review open a finished one where it is kept", async () => {
  const player = await forTwo();
  await player.move("e2e4 e7e5");
  const { id } = player.game.session;
  player.game.flip();
  player.game.browse("previous");
  player.play.analyse();
  assert.equal(player.context.address, `#/analysis?copy=${id}&ply=1&bottom=black`);
  player.game.input.send("resign");
  player.play.analyse();
  assert.equal((await player.context.library.get(id)).summary.result, "0-1");
  assert.equal(player.context.address, `#/analysis/${id}?ply=2&bottom=black`);
  player.play.review();
  assert.equal(player.context.address, `#/review/${id}?bottom=black`);
});

test("Share has the position on show, and the review of these moves", async () => {
  const player = await forTwo();
  await player.move("f2f3 e7e5 g2g4 d8h4");
  const { moves } = player.game.session.game.save();
  const review = malpan.review({ moves }).moves.map(({ saved }) => saved);
  await player.context.library.attach(player.game.session.id, { review });
  player.game.browse(2);
  const shared = await player.play.shared();
  assert.deepEqual([shared.review, shared.tree.node(shared.id).move.san], [review, "e5"]);
  await player.press("undo");
  assert.equal((await player.play.shared()).review, undefined);
});
