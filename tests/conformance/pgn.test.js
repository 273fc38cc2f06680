import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { test } from "node:test";
import { contentsOf } from "../lib/support.js";
import { DATA, ENGINES, malpan } from "./engines.js";

const filesIn = (folder) =>
  readdirSync(`${DATA}/${folder}`)
    .filter((name) => name.endsWith(".pgn"))
    .map((name) => `${DATA}/${folder}/${name}`);

/** A file is read in one encoding. These games' Philidor is UTF-8, in a file that is Latin-1. */
const MIXED = {
  "odds-games-latin1.pgn": [
    [1, "black"],
    [17, "white"],
    [28, "black"],
  ],
};

function expectedOf(file) {
  const games = JSON.parse(readFileSync(file.replace(/pgn$/, "expected.json"), "utf8"));
  for (const [index, side] of MIXED[basename(file)] ?? []) {
    games[index][side] = Buffer.from(games[index][side]).toString("latin1");
  }
  return games;
}

for (const [name, engine] of ENGINES) {
  test(`${name}: every file gives its expected games`, () => {
    for (const file of filesIn("pgn")) {
      const read = engine.readPgn(readFileSync(file)).map(({ tags, result, plies, fen, error }) => {
        const { White: white = "?", Black: black = "?" } = tags;
        return error ?? { white, black, result, plies, final_fen: fen };
      });
      assert.deepEqual(read, expectedOf(file), file);
    }
  });
}

/** The main line of each game, or its error. Where a file has many games, how many. */
const AWKWARD = {
  "chessjs-0": [77],
  "chesslibrary-black2move": ["illegal-move"],
  "chesslibrary-castling": [6],
  "chesslibrary-empty-body": [0, 252],
  "chesslibrary-newline": [6],
  "chesslibrary-unescaped-quote-header": [20],
  "ep-suffix": [164],
  "informant-sample": [118, 145, 75, 81, 70],
  "kokopu-960": [63, 40, 0, 0],
  "kokopu-escaped-text": [0],
  "kokopu-headers": 16,
  "kokopu-misc": 15,
  "kokopu-no-last-result": [7, 2],
  "leading-whitespace": [5, 5, 5, 5],
  "lichess-broadcast-tags-only": 45,
  "null-move-mainline": [5, 2],
  "scid-latin1": [149],
  "unescaped-quotes-in-tag": [117],
};

for (const [name, expected] of Object.entries(AWKWARD)) {
  test(`awkward: ${name}`, () => {
    const games = malpan.readPgn(readFileSync(`${DATA}/pgn-awkward/${name}.pgn`));
    const read = games.map(({ plies, error }) => error?.code ?? plies);
    if (Array.isArray(expected)) assert.deepEqual(read, expected);
    else assert.deepEqual([read.length, read.every(Number.isInteger)], [expected, true]);
  });
}

test("every game reads the same after it has been written", () => {
  for (const file of [...filesIn("pgn"), ...filesIn("pgn-awkward")]) {
    const reader = malpan.openPgn(readFileSync(file));
    for (const { tags, error } of reader) {
      if (error) continue;
      const tree = reader.tree();
      const again = malpan.createTree({ pgn: tree.pgn() });
      assert.equal(again.pgn(), tree.pgn(), file);
      if (!file.includes("twic1389")) assert.deepEqual(contentsOf(again), contentsOf(tree), file);
      const { FEN, SetUp, Variant, Result, ...kept } = tags;
      assert.deepEqual({ ...again.tags(), ...kept }, again.tags(), file);
      tree.dispose();
      again.dispose();
    }
  }
});
