import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { addressOf, readAddress } from "../../../web/services/base/address.js";
import { moveToBin } from "../../../web/services/library/bin.js";
import { claimNames } from "../../../web/services/library/own-side.js";
import { settle } from "../context.js";
import { holdTimers, linkTo, MATE, openTab } from "./board.js";

beforeEach(holdTimers);

const ENDING = "7k/1P6/8/8/8/8/8/K7 w - - 0 1";

test("the address follows a board that is saved, and the tab comes back to it until New", async () => {
  const tab = await openTab();
  await tab.visit("#/analysis");
  assert.deepEqual([tab.context.address, await tab.stored()], ["#/analysis", []]);
  tab.editor.play(["e2e4"]);
  const saved = tab.context.address;
  assert.deepEqual(
    [saved, await tab.stored()],
    [`#/analysis/${tab.screen.session.id}`, ["1. e4 *"]],
  );

  tab.screen.leave();
  await tab.visit("#/analysis");
  assert.deepEqual([tab.context.address, tab.screen.study.undos], [saved, 1]);
  tab.exits.newBoard();
  await tab.arrive();
  assert.deepEqual([tab.context.address, tab.movetext()], ["#/analysis", "*"]);
  await tab.visit(saved);
  assert.equal(tab.movetext(), "1. e4 *");
  await tab.visit("#/analysis");
  assert.equal(tab.movetext(), "*");
});

test("Back, Forward and a reload find each game where it was left, flip and all", async () => {
  let tab = await openTab();
  await tab.storeImport("a", "1. d4 d5 (1... Nf6 2. c4) *");
  await tab.visit("#/analysis", linkTo("game", { pgn: "1. e4 e5 2. Nf3 *", bottom: "black" }));
  assert.deepEqual([tab.san(), tab.screen.bottom], ["Nf3", "black"]);
  tab.screen.browse("previous");
  await tab.visit("#/analysis/a");
  assert.deepEqual([tab.san(), tab.screen.bottom], ["d5", "white"]);
  tab.choose("Nf6");
  tab.screen.flip();
  tab.editor.type("Waiting");

  for (const reload of [false, true]) {
    if (reload) tab = await openTab(tab.context.storage);
    await tab.visit("#/analysis");
    assert.deepEqual(
      [tab.context.address, tab.movetext(), tab.san(), tab.screen.bottom],
      ["#/analysis", "1. e4 e5 2. Nf3 *", "e5", "black"],
    );
    await tab.visit("#/analysis/a");
    assert.deepEqual(
      [tab.san(), tab.screen.bottom, tab.editor.comment],
      ["Nf6", "black", "Waiting"],
    );
  }
  assert.equal((await tab.stored()).length, 1);
});

test("the panel's tab outlasts a reload, but another game opens on its moves", async () => {
  const first = await openTab();
  await first.storeImport("a", "1. d4 *");
  await first.visit("#/analysis");
  first.screen.showTab("notes");
  const tab = await openTab(first.context.storage);
  await tab.visit("#/analysis");
  assert.equal(tab.screen.tab, "notes");
  await tab.visit("#/analysis/a");
  assert.equal(tab.screen.tab, "moves");
});

test("a query is obeyed once, and a game is seen from its player's side", async () => {
  const tab = await openTab();
  await tab.storeGame("g", MATE, { side: "black" });
  await tab.visit("#/analysis/g");
  assert.deepEqual(
    [tab.san(), tab.screen.bottom, tab.screen.facts.result],
    ["Qh4#", "black", "0-1"],
  );
  await tab.visit("#/analysis/g?ply=2&bottom=white");
  assert.deepEqual(
    [tab.context.address, tab.san(), tab.screen.bottom, tab.screen.facts.result],
    ["#/analysis/g", "e5", "white", "*"],
  );
  await tab.visit("#/analysis/g?ply=-1&bottom=up");
  assert.deepEqual([tab.san(), tab.screen.bottom], ["e5", "white"]);
  await tab.visit(addressOf("analysis", { rules: "king-capture", fen: ENDING, bottom: "black" }));
  const { rules, fen } = tab.screen.position;
  assert.deepEqual(
    [tab.context.address, rules, fen, tab.screen.bottom],
    ["#/analysis", "king-capture", ENDING, "black"],
  );
});

test("a game in progress is analysed in a copy, however it is asked for", async () => {
  for (const address of ["#/analysis?copy=g&ply=1", "#/analysis/g?ply=1"]) {
    const tab = await openTab();
    await tab.storeGame("g", ["e4", "e5"]);
    const before = await tab.library.get("g");
    await tab.visit(address);
    assert.deepEqual(
      [tab.context.address, tab.san(), tab.screen.facts.names.white],
      ["#/analysis", "e4", ""],
    );
    tab.editor.play(["c5"]);
    assert.deepEqual(await tab.stored(), ["1. e4 e5 (1... c5) *", "1. e4 e5 *"]);
    assert.deepEqual(await tab.library.get("g"), before);
  }
});

test("what cannot be opened is explained, and the tab's board stays", async () => {
  const tab = await openTab();
  await tab.storeImport("bad", "1. e4 *");
  await tab.library.change(["bad"], (all) => all.set("bad", { ...all.get("bad"), pgn: "1. e5 *" }));
  await tab.visit(addressOf("analysis", { fen: ENDING }));
  for (const [address, cargo, words] of [
    ["#/analysis/none", undefined, /no longer/],
    ["#/analysis?copy=none&ply=0", undefined, /no longer/],
    ["#/analysis/bad", undefined, /cannot be opened.*e5/],
    ["#/analysis?fen=8/8/8/8/8/8/8/8+w+-+-", undefined, /cannot be analysed.*king/],
    ["#/analysis?rules=draughts", undefined, /cannot be analysed/],
    ["#/analysis", linkTo("game", { pgn: "1. e4 e4 *" }), /no legal game/],
    ["#/analysis", linkTo("position", { rules: 7, fen: ENDING }), /no legal game/],
    ["#/analysis", linkTo("position", {}), /mangled/],
  ]) {
    await tab.visit(address, cargo);
    assert.match(tab.ui.notice.text, words);
    assert.deepEqual([tab.context.address, tab.screen.position.fen], ["#/analysis", ENDING]);
  }
});

test("a board whose game has been deleted starts afresh", async () => {
  const tab = await openTab();
  await tab.visit("#/analysis");
  tab.editor.play(["e4"]);
  tab.screen.leave();
  await settle();
  await moveToBin(tab.library, [tab.screen.session.id]);
  await settle();
  assert.equal(tab.ui.notice, null);
  await tab.visit("#/analysis");
  assert.deepEqual([tab.context.address, tab.movetext(), tab.ui.notice], ["#/analysis", "*", null]);
});

test("a game that is played again behind its back moves neither the address nor the board", async () => {
  const tab = await openTab();
  await tab.storeGame("g", MATE);
  await tab.visit(addressOf("analysis", { fen: ENDING }));
  await tab.visit("#/analysis/g");
  tab.screen.leave();
  tab.context.address = "#/play/g";
  await tab.storeGame("g", ["f3", "e5", "g4"]);
  assert.deepEqual([tab.context.address, tab.context.worker.job], ["#/play/g", null]);
  await tab.visit("#/analysis");
  assert.equal(tab.screen.position.fen, ENDING);
});

test("a finished game with a friend offers its last link again", async () => {
  const tab = await openTab();
  await tab.storeGame("g", MATE, { side: "black", link: "abc" });
  await tab.visit("#/analysis/g");
  tab.ui.notice.offer.act();
  assert.deepEqual(tab.sent, [["abc", (await tab.library.get("g")).state]]);
});

test("Set up is given the position on show", async () => {
  const tab = await openTab();
  await tab.storeImport("a", "1. d4 d5 *");
  await tab.visit("#/analysis/a?ply=1&bottom=black");
  const position = { rules: "standard", fen: tab.screen.position.fen };
  assert.match(position.fen, /3P4.* b /);
  assert.deepEqual(readAddress(tab.exits.setUpAddress).query, {
    ...position,
    bottom: "black",
    from: "a",
  });
});

test("one pasted game or position opens here, and other text goes to its screen", async () => {
  const tab = await openTab();
  await tab.visit("#/analysis");
  tab.exits.paste('[White "Lee"]\n\n1. c4 *');
  await tab.arrive();
  assert.deepEqual([tab.movetext(), await tab.stored()], ["1. c4 *", []]);
  tab.exits.paste(ENDING);
  await tab.arrive();
  assert.equal(tab.screen.position.fen, ENDING);
  for (const [text, address] of [
    ["1. e4 1-0\n\n1. d4 0-1", "#/library"],
    ["1. e4 e4 *", "#/library"],
    ["8/8/8/8/8/8/8/8 w - -", "#/setup"],
    ["https://example.org/#v1-abc", "#v1-abc"],
  ]) {
    tab.exits.paste(text);
    assert.equal(tab.context.address, address);
  }
});

test("nonsense in the tab's memory is passed over", async () => {
  const first = await openTab();
  const places = [7, { id: null, path: { ply: 1, variations: [3] }, bottom: "black" }];
  sessionStorage.setItem("malpan.place", JSON.stringify({ analysis: { id: 3, tab: "x", places } }));
  sessionStorage.setItem("malpan.place.pgn", "1. e5");
  const tab = await openTab(first.context.storage);
  await tab.visit("#/analysis");
  assert.deepEqual([tab.movetext(), tab.screen.tab, tab.screen.bottom], ["*", "moves", "white"]);
});

test("an imported game opens from the side of the player whose games these are", async () => {
  const tab = await openTab();
  claimNames(["Kim"]);
  await tab.storeImport("first", '[White "Kim"] [Black "Lee"] 1. e4 *');
  await tab.storeImport("second", '[White "Park"] [Black "Kim"] 1. d4 *');
  for (const [id, bottom] of Object.entries({ second: "black", first: "white" })) {
    await tab.visit(`#/analysis/${id}`);
    assert.equal(tab.screen.bottom, bottom);
  }
});
