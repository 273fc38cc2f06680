import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { load } from "../../dist/lib/malpan.js";
import { isRefusal, malpan, mangle, START, seeded } from "./support.js";

const GAMES = "1. e4 e5 1-0\n\n1. d4 1/2-1/2\n\n1. e4 c5 0-1\n\n1. e4 *";
const AT_START = [
  { move: "e2e4", games: 3, white: 1, draws: 0, black: 1 },
  { move: "d2d4", games: 1, white: 0, draws: 1, black: 0 },
];
const AFTER_E4 = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq e3 5 9";

function explorerOf(pgn, options) {
  const explorer = malpan.createExplorer(options);
  explorer.add(pgn);
  return explorer;
}

const movesAt = (explorer, ...query) => explorer.at(...query).map(({ move }) => move);

test("text and bytes count alike, and each explorer has its own games", () => {
  const empty = malpan.createExplorer();
  for (const input of [GAMES, Buffer.from(GAMES), Buffer.from(`\ufeff${GAMES}`, "utf16le")]) {
    assert.deepEqual(explorerOf(input).at(START), AT_START);
  }
  assert.deepEqual(empty.add(""), { games: 0, errors: [] });
  assert.deepEqual(empty.at(START), []);
});

test("a text of many pieces counts whole", () => {
  const explorer = malpan.createExplorer();
  assert.equal(explorer.add(`[White "김😀"]\n${GAMES}\n\n`.repeat(5000)).games, 20_000);
  assert.deepEqual(
    explorer.at(START).map(({ games }) => games),
    [15_000, 5000],
  );
});

test("the counters and an idle en passant square do not matter", () => {
  const explorer = explorerOf(GAMES);
  assert.deepEqual(movesAt(explorer, AFTER_E4), ["c7c5", "e7e5"]);
  assert.deepEqual(
    explorer.gamesAt(AFTER_E4),
    [0, 2, 3].map((game) => ({ game, ply: 1 })),
  );
  const options = { among: Uint8Array.of(0, 1, 1), san: true };
  assert.deepEqual(
    explorer.at(AFTER_E4, options).map(({ san }) => san),
    ["c5"],
  );
});

test("it takes 40 plies, or as many as it is told", () => {
  const pawns = [..."abcdefgh"].flatMap((file) => [`${file}3`, `${file}6`]);
  const more = [..."abcdefgh"].flatMap((file) => [`${file}4`, `${file}5`]);
  const pgn = [...pawns, ...more, "Ra2 Ra7 Rb2 Rb7 Rc2 Rc7 Rd2 Rd7 Re2 *"].join(" ");
  const tree = malpan.createTree({ pgn });
  const [last, beyond] = tree.fens(tree.summary().end).slice(-3);
  assert.deepEqual(
    [last, beyond].map((fen) => movesAt(explorerOf(pgn), fen)),
    [["c7d7"], []],
  );
  assert.deepEqual(movesAt(explorerOf(pgn, { plies: Infinity }), beyond), ["d2e2"]);
});

test("castling is written as the position's rules write it", () => {
  const usual = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1";
  const shuffled = "1r2k1r1/8/8/8/8/8/8/1R2K1R1 w KQkq - 0 1";
  const explorer = explorerOf(
    `[FEN "${usual}"] 1. O-O *\n\n[Variant "Chess960"] [FEN "${shuffled}"] 1. Kf1 *`,
  );
  assert.deepEqual(movesAt(explorer, usual), ["e1g1"]);
  assert.deepEqual(movesAt(explorer, usual, { rules: "chess960" }), ["e1h1"]);
  assert.deepEqual(movesAt(explorer, shuffled), ["e1f1"]);
  assert.deepEqual(movesAt(explorer, shuffled, { rules: "standard" }), []);
});

test("a damaged game counts up to its error, which is reported", () => {
  const explorer = malpan.createExplorer();
  const { games, errors } = explorer.add(
    '[Result "1-0"] 1. e4 Ke6 1-0\n\n[Variant "Crazyhouse"] 1. d4 0-1\n\n[White "A"] 1. c4 *',
  );
  assert.deepEqual([games, explorer.size()], [3, 3]);
  assert.deepEqual(
    errors.map(({ code }) => code),
    ["illegal-move", "unknown-variant"],
  );
  assert.deepEqual(
    explorer.gamesAt(START).map(({ game }) => game),
    [0, 2],
  );
  assert.deepEqual(explorer.at(START)[1], { move: "e2e4", games: 1, white: 1, draws: 0, black: 0 });
});

test("mangled games never break the counts", () => {
  const below = seeded(1);
  const explorer = malpan.createExplorer();
  for (let round = 0; round < 2000; round++) {
    try {
      explorer.add(mangle(mangle(GAMES, below), below));
    } catch (error) {
      isRefusal("invalid-pgn")(error);
    }
  }
  const counted = explorer.at(START).reduce((sum, { games }) => sum + games, 0);
  assert.ok(counted > 4000 && counted <= explorer.gamesAt(START).length);
});

test("saved games are restored, and other bytes are not", () => {
  const [first, second] = [explorerOf(GAMES), malpan.createExplorer()];
  for (const game of [0, 1, 2, 3]) assert.equal(second.restore(first.save(game)), true);
  assert.equal(second.restore(first.save(0).reverse()), false);
  assert.deepEqual([second.size(), second.at(START)], [4, AT_START]);
});

test("what is refused names its cause and changes nothing", () => {
  const explorer = explorerOf(GAMES);
  for (const [call, code] of [
    [() => explorer.add(), "invalid-argument"],
    [() => explorer.add("1. e4 *\0x"), "invalid-pgn"],
    [() => explorer.add(GAMES, { encoding: "klingon" }), "invalid-argument"],
    [() => explorer.at(), "invalid-argument"],
    [() => explorer.at(""), "invalid-fen"],
    [() => explorer.at("8/8/8/8/8/8/8/8 w - - 0 1"), "invalid-position"],
    [() => explorer.at(START, { rule: "standard" }), "invalid-argument"],
    [() => explorer.gamesAt(START, { among: [1] }), "invalid-argument"],
    [() => explorer.save(4), "invalid-argument"],
    [() => explorer.restore("text"), "invalid-argument"],
    [() => malpan.createExplorer({ plies: 0 }), "invalid-argument"],
    [() => malpan.ratingBookAt({ fen: START, rating: Number.NaN }), "invalid-argument"],
  ]) {
    assert.throws(call, isRefusal(code), String(call));
  }
  assert.deepEqual([explorer.size(), explorer.at(START)], [4, AT_START]);
  explorer.dispose();
  explorer.dispose();
  assert.throws(() => explorer.at(START), isRefusal("disposed"));
  assert.throws(() => explorer.size(), isRefusal("disposed"));
});

test("the book has every band, and a damaged one does not replace it", async () => {
  const { useRatingBook, ratingBookAt } = await load({ network: false, humanModel: false });
  assert.deepEqual(ratingBookAt({ fen: START, rating: 1500 }), { games: 0, moves: [] });
  const book = readFileSync("engine/explorer/ratings.book");
  assert.ok(book.length < 200_000);
  const bands = useRatingBook(book);
  assert.throws(() => useRatingBook(book.subarray(0, -1)), isRefusal("invalid-argument"));
  assert.equal(bands.length, 7);
  for (const rating of bands) {
    const { games, moves } = ratingBookAt({ fen: START, rating });
    assert.ok(games > 10_000 && moves[0].games > games / 3, String(rating));
    assert.equal(moves[0].move, "e2e4");
  }
});
