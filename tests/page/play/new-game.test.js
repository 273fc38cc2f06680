import assert from "node:assert/strict";
import { test } from "node:test";
import { Deck } from "../../../web/services/cards/deck.js";
import { START } from "../../lib/support.js";
import { exercises } from "../storage/device.js";
import { FORCED, forTwo, openPlay, settle } from "./support.js";

const offered = ({ play }) => play.suggestions.games.map(({ state }) => state.moves.join(" "));

test("a first move starts Standard against Dash, and only the move is spoken", async () => {
  const player = await openPlay();
  assert.equal(player.play.isBusy, false);
  await player.move("e2e4");
  assert.deepEqual(player.game.snapshot.computer, {
    character: "dash",
    rating: 600,
    side: "black",
  });
  assert.equal(player.game.snapshot.rules, "standard");
  assert.deepEqual(player.ui.announced, ["White pawn from e2 to e4. The computer is thinking…"]);
  assert.equal(player.play.isBusy, true);
  player.play.leave();
  assert.equal(player.play.isBusy, false);
});

test("a slip says why, and leaves the choices open", async () => {
  const player = await openPlay();
  await player.move("e2e5");
  assert.equal(player.ui.notice.tone, "refusal");
  assert.equal(player.play.isChoosing, true);
});

test("the choices make the command, and are offered again", async () => {
  const player = await openPlay();
  player.newGame.choose({ rules: "king-capture", level: 7, colour: "black", clock: "3+2" });
  assert.deepEqual([player.newGame.bottom, player.newGame.canBeginByMoving], ["black", false]);
  player.game.input.start();
  await settle();
  assert.match(player.transcript, /> start king-capture vs 7 as black clock 3\+2/);
  assert.match(player.said, /^New game: King Capture\. You are Black, against level 7\./);
  assert.equal(player.game.bottom, "black");

  const later = await player.reload("#/play?new");
  assert.deepEqual(later.newGame.choices, player.newGame.choices);
  assert.equal(later.context.address, "#/play");
});

test("a bare start is King Capture for two", async () => {
  const player = await openPlay();
  await player.type("start", "e4", "e5");
  assert.deepEqual([player.game.snapshot.rules, player.state], ["king-capture", "White to move."]);
});

test("a Chess960 game begins from the position on show, and a bad number is refused", async () => {
  const player = await forTwo();
  player.newGame.choose({ rules: "chess960" });
  player.newGame.typeNumber("960");
  assert.equal(player.newGame.isNumberRefused, true);
  player.game.input.start();
  assert.match(player.notice, /from 0 to 959/);
  player.newGame.typeNumber("0");
  assert.match(player.newGame.position.fen, /^bbqnnrkr/);
  await player.move("d1c3");
  assert.equal(player.game.snapshot.startNumber, 0);
  assert.match(player.game.position.fen, /2N5\/PPPPPPPP\/BBQ1NRKR b/);
});

test("a custom clock takes odds and a decimal comma, names a bad time and is remembered", async () => {
  const player = await forTwo();
  player.play.askForClock();
  assert.equal(player.ui.dialog.fields.oddsMinutes.label, "Black: minutes");
  assert.match(player.ui.submit({ minutes: "soon" }), /soon/);
  assert.equal(player.ui.submit({ minutes: "90", oddsMinutes: "1,5" }), undefined);
  player.game.input.start();
  await settle();
  assert.deepEqual(player.times, [5400, 90]);
  assert.equal((await player.reload("#/play?new")).newGame.choices.clock, "90+5/1.5+5");
});

test("a stored clock that the engine refuses means none", async () => {
  assert.equal((await openPlay({ clock: "soon" })).newGame.choices.clock, "");
});

test("New game leaves a game in progress within reach, and does not keep one with no moves", async () => {
  const player = await forTwo();
  await player.move("e2e4");
  const { id } = player.game.session;
  player.play.chooseNewGame();
  await settle();
  assert.deepEqual([player.newGame.position.fen, offered(player)], [START, ["e2e4"]]);
  await player.visit(`#/play/${id}`);
  assert.deepEqual([player.moves, player.state], ["e4", "Black to move."]);
  assert.equal(player.context.address, `#/play/${id}`);

  player.play.chooseNewGame();
  assert.equal(player.context.address, "#/play");
  await player.move("d2d4 d7d5");
  player.play.chooseNewGame();
  player.game.input.start();
  player.play.chooseNewGame();
  await settle();
  assert.equal(player.said, "New game.");
  assert.deepEqual(await player.stored(), ["d2d4 d7d5", "e2e4"]);
  assert.equal(offered(player).length, 1);
  assert.equal((await player.reload()).play.isChoosing, true);
});

test("a finished game that was left can be gone back to", async () => {
  const player = await forTwo();
  await player.type("start standard", "e4", "resign");
  player.play.chooseNewGame();
  await settle();
  await player.visit(`#/play/${player.play.suggestions.games[0].id}`);
  assert.equal(player.state, "White wins: Black resigned.");
});

test("cards that fall due appear on the open screen, and the lessons only for a newcomer", async () => {
  const player = await forTwo();
  const { suggestions } = player.play;
  await import("../../../web/services/cards/due.js");
  await settle();
  assert.deepEqual([suggestions.due, suggestions.isNewcomer], [0, true]);
  await new Deck().add(exercises(3));
  await settle();
  assert.equal(suggestions.due, 3);

  for (let games = 0; games < 5; games++) await player.type("start", "e4", "end");
  await player.visit("#/play?new");
  assert.equal(suggestions.isNewcomer, false);
});

test("an address offers a position to its side to move, until other rules are chosen", async () => {
  const fen = FORCED.replace(" w ", " b ");
  const player = await openPlay({}, `#/play?new&rules=standard&fen=${encodeURIComponent(fen)}`);
  assert.deepEqual([player.newGame.position.fen, player.newGame.bottom], [fen, "black"]);
  assert.equal(player.context.address, "#/play");
  await player.visit("#/play");
  await player.move("h8h7");
  assert.deepEqual([player.moves, player.game.snapshot.computer.side], ["Kh7", "white"]);

  await player.visit(`#/play?new&fen=${encodeURIComponent(fen)}`);
  player.newGame.choose({ rules: "standard" });
  assert.equal(player.newGame.position.fen, START);
});

test("an offered position outlasts a reload, until it is played or given up", async () => {
  const address = `#/play?new&fen=${encodeURIComponent(FORCED)}`;
  const first = await forTwo();
  await first.move("e2e4");
  const offering = await (await first.newTab(address)).reload();
  assert.deepEqual([offering.play.isChoosing, offering.newGame.position.fen], [true, FORCED]);
  await offering.move("a1a8");
  const playing = await offering.reload();
  assert.equal(playing.moves, "Ra8+");
  playing.play.chooseNewGame();
  assert.equal((await playing.reload()).newGame.position.fen, START);
});

test("a stored opponent that is no computer gives way to a character", async () => {
  for (const computer of ["friend", "nobody", "9999"]) {
    const player = await openPlay({ computer, level: 1 });
    assert.equal(player.newGame.choices.computer, "pip");
  }
});

test("an address starts a level at once, and a bad one says what is wrong", async () => {
  const player = await openPlay({ rules: "chess960" }, "#/play?new&level=1");
  assert.deepEqual([player.game.position.fen, player.game.snapshot.computer.level], [START, 1]);
  for (const [query, fault] of [
    ["level=99", /12/],
    ["rules=draughts", /draughts/],
    ["fen=8/8/8/8/8/8/8/8 w - -", /king/],
  ]) {
    await player.visit(`#/play?new&${query}`);
    assert.match(player.notice, fault);
    assert.equal(player.play.isChoosing, true);
  }
});

test("an unknown game says so, and the tab's game stays", async () => {
  const player = await forTwo();
  await player.move("e2e4");
  const next = await player.reload("#/play/nothing");
  assert.deepEqual([next.moves, next.context.address], ["e4", "#/play"]);
  assert.match(next.notice, /no longer in/);
});

test("rules stay chosen though no game was begun", async () => {
  const player = await openPlay();
  player.newGame.choose({ rules: "king-capture" });
  assert.equal((await player.reload()).newGame.choices.rules, "king-capture");
});

test("an address with rules and an opponent begins that game, and a draw suggests no other", async () => {
  const player = await openPlay({}, "#/play?new&rules=king-capture&vs=5");
  const { rules, computer } = player.game.snapshot;
  assert.deepEqual([rules, computer.level], ["king-capture", 5]);
  await player.press("end");
  assert.deepEqual([player.game.snapshot.outcome.winner, player.play.nextOpponent], [null, null]);
});

test("choosing a clock fetches the model of human play, before the computer's time runs", async () => {
  const { newGame, context } = await openPlay();
  newGame.choose({ computer: "pip" });
  assert.equal(context.worker.hasHumanModel, undefined);
  newGame.choose({ clock: "1+0" });
  assert.equal(context.worker.hasHumanModel, true);
});
