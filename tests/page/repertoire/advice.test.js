import assert from "node:assert/strict";
import { test } from "node:test";
import { claimNames } from "../../../web/services/library/own-side.js";
import { hasFallenDue } from "../../../web/services/repertoire/cards.js";
import { describeDeparture, noteDepartures } from "../../../web/services/repertoire/departures.js";
import { gameOfMina } from "../../repertoires.js";
import { until } from "../library/support.js";
import { openRepertoire } from "./support.js";

async function withGames(tab, lines) {
  await tab.device.import(
    lines.map((moves, day) => gameOfMina("Jun", moves, `2026.03.${28 - day}`)),
  );
  claimNames(["Mina"]);
}

test("the gaps are the book's replies that have no answer, and answering one closes it", async () => {
  const tab = await openRepertoire("1. e4 e5 2. Nf3 *");
  const { screen } = tab;
  const { fen } = tab.device.malpan.createTree({ moves: ["e4"] }).position(1);
  const book = screen.coach.ratingBookAt({ fen, rating: 1500 });
  const shareOf = (uci) => book.moves.find(({ move }) => move === uci).games / book.games;
  const sicilian = () => screen.gaps.rows.find(({ last }) => last === "1…c5");
  assert.equal(screen.gaps.byMove[1].covered, shareOf("e7e5"));
  assert.equal(screen.gaps.rows[0].last, "2…Nc6");
  assert.equal(sicilian().share, shareOf("c7c5"));

  screen.chooseOpposition(2100);
  assert.ok(sicilian().share > 1.5 * shareOf("c7c5"));
  screen.chooseOpposition(null);
  screen.answer(sicilian().moves);
  tab.device.worker.finish();
  assert.match(tab.ui.notice.text, /^Added 1…c5 2\.\w+\.$/);
  assert.equal(sicilian(), undefined);
  assert.ok(Math.abs(screen.gaps.byMove[1].covered - shareOf("e7e5") - shareOf("c7c5")) < 1e-9);
});

test("the engine flags a mistake with its reason, and does not look twice", async () => {
  const tab = await openRepertoire("1. e4 e5 2. Nf3 d6 3. Nxe5 *");
  tab.finishWork();
  await tab.saved();
  const { screen, device } = await openRepertoire("", tab.device.storage);
  assert.deepEqual([screen.checks.progress, device.worker.job], [{ done: 3, total: 3 }, null]);
  const [flagged, ...others] = screen.checks.rows.mistakes;
  assert.deepEqual([flagged.names, others], [["3.Nxe5"], []]);
  assert.match(flagged.review.reason.text, /dxe5/);
});

test("each game shows who left, my miss falls due once, and theirs is answered as I played", async () => {
  const tab = await openRepertoire();
  const { screen, device } = tab;
  await withGames(tab, [
    "1. e4 c6 2. d4 d5 3. Nc3",
    "1. e4 e6 2. d4 d5",
    "1. e4 d5 2. Ba6",
    "1. e4 c5 2. Nf3 d6 3. d4 cxd4",
  ]);
  await noteDepartures(device);
  const due = () =>
    screen.repertoire.ownPositions
      .map((epd) => screen.repertoire.movesAt(epd)[0])
      .filter(hasFallenDue);
  screen.showTab("games");
  await until(() => screen.games.rows);
  const departures = screen.games.rows.map(({ departure }) => departure);
  assert.deepEqual(departures.map(describeDeparture), [
    "You left your repertoire with 3.Nc3. Your move is 3.e5.",
    "Your opponent left your repertoire with 1…e6.",
    "Your opponent left your repertoire with 1…d5.",
    "Your line ended before 3…cxd4.",
  ]);
  assert.deepEqual(
    due().map(({ move, missedIn }) => [move, missedIn.length]),
    [["e4e5", 1]],
  );

  const answered = ({ moves, next }) => {
    screen.answer(moves, next);
    device.worker.finish();
    return tab.ui.notice.text;
  };
  assert.equal(answered(departures[1]), "Added 1…e6 2.d4.");
  assert.equal(answered(departures[2]), "Added 1…d5 2.exd5.");
  await until(() => screen.games.rows[1].departure.kind === "lineEnd");
});

test("the headline names the last move that half of the games reach prepared", async () => {
  const tab = await openRepertoire("");
  const headline = () => [tab.screen.gaps.headline.move, tab.screen.gaps.headline.covered > 0.5];
  assert.deepEqual(headline(), [1, false]);
  await tab.take("1. e4 e5 (1... c5 2. Nf3) (1... e6 2. d4) 2. Nf3 *");
  assert.deepEqual(headline(), [2, true]);
});

test("games that left the repertoire by the same moves share a row", async () => {
  const tab = await openRepertoire("1. e4 e5 2. Nf3 *");
  await withGames(tab, ["1. e4 e5 2. d3 d6", "1. e4 c5", "1. e4 e5 2. d3 Nc6", "1. e4 e5 2. d4"]);
  tab.screen.showTab("games");
  await until(() => tab.screen.games.rows);
  assert.deepEqual(
    tab.screen.games.groups.map(({ entries }) => entries.map(({ date }) => date.slice(-2))),
    [["28", "26"], ["27"], ["25"]],
  );
  assert.equal(tab.screen.games.groups[0].line, "1.e4 e5");
});

test("my games give the lines that they repeat, and a move that I have chosen stands", async () => {
  const tab = await openRepertoire("1. e4 c5 2. c3 *");
  const times = (count, moves) => Array(count).fill(moves);
  await withGames(tab, [
    ...times(4, "1. e4 e5 2. Nf3 Nc6"),
    ...times(3, "1. e4 e5 2. f4"),
    ...times(3, "1. e4 c5 2. Nf3"),
    ...times(2, "1. e4 e6 2. d4"),
  ]);
  await tab.screen.transfer.takeFromGames();
  assert.equal(await tab.movetext(), "1. e4 c5 (1... e5 2. Nf3) 2. c3 *");
});
