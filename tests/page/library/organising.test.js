import assert from "node:assert/strict";
import { test } from "node:test";
import { claimNames, myNames, proposedNames } from "../../../web/services/library/own-side.js";
import { profile } from "../../../web/services/storage/profile.js";
import { gameOfDay, gamesOfDays, pgnOf, QUIET } from "../../game-sites.js";
import { settle } from "../context.js";
import { openDevice } from "../storage/device.js";
import { GAMES, openLibrary } from "./support.js";

const openEmpty = () => openLibrary(() => {});
const labelsOf = ({ collections }) => collections.map(({ label, count }) => `${label}: ${count}`);

test("after an import the commonest name is proposed, and accepting it leads to the report", async () => {
  const { screen, choose, device, list, ui } = await openEmpty();
  const { identity } = screen;
  await choose({ "a.pgn": pgnOf(gamesOfDays(6)) });
  assert.deepEqual(identity.standing.proposal, [{ name: "Mina", count: 6 }]);
  identity.accept("Mina");
  assert.deepEqual(
    [device.address, profile().reviewing, ui.notice.text],
    ["#/report", true, "6 games are now yours."],
  );
  list.search({ result: "lost" });
  assert.equal(list.found.length, 6);

  await choose({ "b.pgn": pgnOf([gameOfDay(7, { name: "MINA" })]) });
  assert.deepEqual([identity.standing.proposal, identity.standing.total], [[], 7]);
  await choose({ "c.pgn": pgnOf([gameOfDay(8, { name: "Kim, Mina" })]) });
  assert.deepEqual(
    identity.standing.proposal.map(({ name }) => name),
    ["상대8", "Kim, Mina"],
  );
  identity.accept("Kim, Mina");
  assert.deepEqual([myNames(), identity.standing.total], [["Mina", "Kim, Mina"], 8]);
  identity.choose(["Kim, Mina"]);
  assert.deepEqual([identity.standing.proposal, identity.standing.total], [[], 1]);
});

test("a name that is turned down is not proposed again, and a backup keeps every answer", async () => {
  const { screen, choose, device } = await openLibrary(pgnOf(gamesOfDays(6)));
  screen.identity.decline();
  await choose({ "b.pgn": pgnOf([gameOfDay(7), gameOfDay(8)]) });
  assert.deepEqual(screen.identity.standing.proposal, []);
  claimNames(["Lee"]);
  const backup = await device.backUp();

  const other = await openDevice();
  claimNames(["Park"]);
  await other.import(backup);
  assert.deepEqual(myNames(), ["Lee", "Park"]);
  assert.equal(profile().names.length, 3);
});

test("games are filtered by whose they are, colour, speed and review, and sorted", async () => {
  const games = [
    gameOfDay(2),
    gameOfDay(0, { White: "Mina", Black: "Zed", TimeControl: "900+10", moves: QUIET }),
    gameOfDay(1, { White: "Abe", Black: "Bo", TimeControl: "-", moves: "1. e4 1-0" }),
    gameOfDay(3, {
      White: "Cy",
      Black: "Di",
      TimeControl: "60",
      Date: "?",
      UTCDate: "?",
      moves: "1. e4 e5 1-0",
    }),
  ];
  const { list, whites, device, row } = await openLibrary(pgnOf(games));
  claimNames(["Mina"]);
  await device.review(row("Mina").id);
  await list.read();
  for (const [query, found] of [
    [{ whose: "mine" }, "상대2 Mina"],
    [{ whose: "white" }, "Mina"],
    [{ whose: "black" }, "상대2"],
    [{ whose: "others" }, "Abe Cy"],
    [{ speed: "blitz" }, "상대2"],
    [{ speed: "rapid" }, "Mina"],
    [{ speed: "bullet" }, "Cy"],
    [{ speed: "correspondence" }, "Abe"],
    [{ reviewed: "reviewed" }, "Mina"],
    [{ reviewed: "unreviewed", whose: "mine" }, "상대2"],
    [{ sort: "newest" }, "상대2 Abe Mina Cy"],
    [{ sort: "oldest" }, "Mina Abe 상대2 Cy"],
    [{ sort: "shortest" }, "Abe Cy Mina 상대2"],
    [{ sort: "players" }, "Abe Cy Mina 상대2"],
  ]) {
    list.search({ whose: "", speed: "", reviewed: "", sort: "", ...query });
    await settle();
    assert.equal(whites().join(" "), found, JSON.stringify(query));
  }
});

test("each import and each study is a collection, and a chapter keeps its name", async () => {
  const { list, choose, importer } = await openEmpty();
  const study = `[Event "Endings: Lucena: the bridge"] [Site "https://lichess.org/study/abc/def"] 1. e4 *

[Event "x"] [StudyName "Endings"] [ChapterName "Philidor"] 1. d4 *`;
  await choose({ "club 2024.PGN": GAMES, "lichess_study.pgn": study });
  await importer.takeText("1. a3 *");
  assert.match(labelsOf(list).join(), /^club 2024: 3,Endings: 2,Imported .*: 1$/);
  list.search({ collection: list.collections[1].choice });
  assert.deepEqual(
    list.rows.map(({ title }) => title),
    ["Lucena: the bridge", "Philidor"],
  );
  list.search({ collection: list.collections[2].choice });
  assert.deepEqual(
    list.rows.map(({ plies }) => plies),
    [1],
  );
});

test("the player's own collections are filled, renamed and emptied, and survive an edit and a restore", async () => {
  const { list, screen, ui, row, device, whites } = await openLibrary();
  const { collecting } = screen;
  const earlier = await device.backUp();
  collecting.add([row("Lee"), row("김민준")]);
  assert.match(ui.submit({ name: " " }), /Give the collection a name/);
  ui.submit({ name: " <b>Best\ngames " });
  await settle();
  list.search({ collection: "name <b>Best games" });
  collecting.rename();
  ui.submit({ name: "Best" });
  await settle();
  await device.edit(row("Lee").id, (tree) => tree.annotate(0, { comment: "Edited." }));
  await list.read();
  assert.deepEqual(
    [whites(), labelsOf(list)],
    [
      ["Lee", "김민준"],
      ["Best: 2", "file: 3"],
    ],
  );
  const backup = await device.backUp();

  await collecting.takeOut([row("Lee")]);
  assert.deepEqual([whites(), list.total], [["김민준"], 3]);
  await ui.notice.offer.act();
  assert.equal(list.found.length, 2);

  const other = await openLibrary(earlier);
  await other.choose({ "b.jsonl": backup });
  assert.deepEqual(labelsOf(other.list), ["Best: 2", "file: 3"]);
});

test("in a large import, a name is proposed if it is in half the games, wherever they stand", () => {
  const proposedIf = (isMine) => {
    const game = (_, n) => ({ kind: "import", white: `A${n}`, black: isMine(n) ? "Ara" : `B${n}` });
    return proposedNames(Array.from({ length: 4000 }, game));
  };
  for (const isMine of [(n) => n % 2, (n) => n >= 2000, (n) => n % 10 >= 5])
    assert.deepEqual(proposedIf(isMine), [{ name: "Ara", count: 2000 }]);
  assert.deepEqual(
    proposedIf((n) => n % 3 === 0),
    [],
  );
});
