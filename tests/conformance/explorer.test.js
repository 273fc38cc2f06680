import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";
import { makeSan } from "chessops/san";
import { sample } from "../sample.js";
import { DATA, malpan } from "./engines.js";
import { countWithChessops, keyOf, legalUci } from "./explorer-count.js";

const filesIn = (folder, pattern) =>
  readdirSync(`${DATA}/${folder}`)
    .filter((name) => pattern.test(name))
    .map((name) => [name, readFileSync(`${DATA}/${folder}/${name}`)]);

const bySan = (position, moves) =>
  Object.fromEntries(
    moves.map(({ move, ...counts }) => [makeSan(position, legalUci(position, move)), counts]),
  );

function assertAgrees(explorer, counted) {
  for (const [fen, { position, moves }] of counted) {
    const ours = explorer.at(fen);
    assert.deepEqual(bySan(position, ours), moves, fen);
    assert.ok(ours.every(({ games }, place) => place === 0 || games <= ours[place - 1].games));
  }
}

const files = filesIn("pgn", /\.pgn$/);
/** chessops takes long over each of these, so they take turns. */
const inTurn = (name) => ({ skip: !sample(["each", "together", "book"]).includes(name) });

for (const [name, bytes] of files) {
  test(`the explorer counts ${name} as chessops does`, inTurn("each"), () => {
    const explorer = malpan.createExplorer();
    assert.deepEqual(explorer.add(bytes).errors, []);
    assertAgrees(explorer, countWithChessops(bytes.toString(), 40));
    explorer.dispose();
  });
}

test(
  "and all the files together, where games of different files transpose",
  inTurn("together"),
  () => {
    const explorer = malpan.createExplorer();
    for (const [, bytes] of files) explorer.add(bytes);
    const counted = countWithChessops(files.map(([, bytes]) => bytes).join("\n\n"), 40);
    assert.ok(counted.size > 100_000);
    assertAgrees(explorer, counted);
  },
);

test(
  "the book has each move of three games of a band, as chessops counts them",
  inTurn("book"),
  () => {
    const tagOf = (game, name) => new RegExp(`\\[${name} "(.*?)"`).exec(game)?.[1];
    const games = filesIn("games", /^rated-.*\.gz$/)
      .flatMap(([, bytes]) => String(gunzipSync(bytes)).split(/^(?=\[Date )/m))
      .filter((game) => {
        const sum = Number(tagOf(game, "WhiteElo")) + Number(tagOf(game, "BlackElo"));
        return sum >= 4000 && sum < 4400 && tagOf(game, "Result") !== "*";
      });
    const counted = countWithChessops(games.join(""), 60);
    malpan.useRatingBook(readFileSync("engine/explorer/ratings.book"));
    const reached = new Set([counted.keys().next().value]);
    for (const fen of reached) {
      const { position, moves } = counted.get(fen) ?? {};
      if (!position) continue;
      const book = malpan.ratingBookAt({ fen, rating: 2100 });
      const usual = Object.entries(moves).filter(([, { games }]) => games >= 3);
      assert.deepEqual(bySan(position, book.moves), Object.fromEntries(usual), fen);
      assert.equal(
        book.games,
        Object.values(moves).reduce((sum, { games }) => sum + games, 0),
      );
      for (const { move } of book.moves) {
        const next = position.clone();
        next.play(legalUci(position, move));
        reached.add(keyOf(next));
      }
    }
    assert.ok(reached.size > 3000, String(reached.size));
  },
);
