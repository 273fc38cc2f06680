// Input past each limit of docs/dev/limits.md, and input within them that is hard to read.
// A case has the words of its answer, and what gives it in the terminal program, in the module, or in both.

const MIB = 2 ** 20;
const SHUFFLE = "Nf3 Nf6 Ng1 Ng8 ";
const LAST_GAME = '\n\n[Event "The end"]\n1. d4 *';

/** The last error that a file has, or else the last game's tags. */
function readToEnd(malpan, text) {
  let [error, tags] = [null, null];
  for (const entry of malpan.openPgn(Buffer.from(text))) {
    [error, tags] = [entry.error ?? error, entry.tags];
  }
  return error?.message ?? JSON.stringify(tags);
}

const pgn = (says, text) => ({
  says,
  terminal: () => [["pgn", "-"], text()],
  module: (malpan) => readToEnd(malpan, text()),
});

const command = (says, line) => ({
  says,
  terminal: () => [[], `${line()}\n`],
  module: (malpan) => malpan.createGame().command(line()),
});

const uci = (says, line) => ({ says, terminal: () => [["uci"], `${line()}\n`] });
const call = (says, module) => ({ says, module });
const search = (says, options) => call(says, (malpan) => malpan.search(options()));

function tags(count, name) {
  return Array.from({ length: count }, (_, n) => `[${name(n)} "x"]`).join(" ");
}

export const PAST_A_LIMIT = {
  "a game's size": pgn(/64 MiB/, () => `1. e4 {${"a ".repeat(50 * MIB)}} *${LAST_GAME}`),
  "nested variations": pgn(/nested at most 1,?000/, () => `1. e4 ${"(1. d4 ".repeat(MIB)}`),
  "bad variations": pgn(/column 8011.*cannot reach e5/, () => `1. e4 ${"(1. e5) ".repeat(MIB)} *`),
  "the plies of a line": pgn(/20,?000 plies/, () => SHUFFLE.repeat(MIB)),
  "the moves of a game": pgn(/200,?000/, () => `1. e4 ${`(${SHUFFLE.repeat(50)})`.repeat(9000)}`),
  "a game's tags": pgn(/1,?000 tags/, () => tags(MIB, (n) => `Tag${n}`)),
  "a command": command(/4,?096 bytes/, () => "e".repeat(100 * MIB)),
  "a FEN's counters": command(
    /999,?999/,
    () => "start standard fen k7/8/8/8/8/8/8/KR6 w - - 0 1000000",
  ),
  "a clock's time": command(/up to 600/, () => "start standard clock 601+0"),
  "a clock's increment": command(/up to 600/, () => "start standard clock 5+601"),
  "a perft's depth": {
    says: /at most 12/,
    terminal: () => [["perft", "13"], ""],
    module: (malpan) => malpan.perft("k7/8/8/8/8/8/8/KR6 w - - 0 1", 13),
  },
  "a UCI line": uci(/too long/, () => `position startpos moves ${"g1f3 ".repeat(20 * MIB)}`),
  "UCI's Hash": uci(/1 to 2047/, () => "setoption name Hash value 2048"),
  "the memory for UCI's Hash": uci(/not enough memory/, () => "setoption name Hash value 2047"),
  "UCI's MultiPV": uci(/1 to 256/, () => "setoption name MultiPV value 257"),
  "a network file": {
    says: /not a network/,
    terminal: () => [["uci"], "setoption name EvalFile value /dev/zero\n"],
    module: (_, load) => load({ network: new Uint8Array(200 * MIB) }),
  },
  "a FEN": search(/4,?096 bytes/, () => ({ fen: "/".repeat(100 * MIB) })),
  "a list of moves": search(/20,?000/, () => ({ moves: new Array(10 * MIB).fill("e4") })),
  "a search's depth": search(/at most 100/, () => ({ depth: 101 })),
  "a search's lines": search(/at most 256/, () => ({ lines: 257 })),
  "a search's time": search(/at most 604,?800,?000/, () => ({ movetime: 604_800_001 })),
  "a comment": call(/too long/, (malpan) =>
    malpan.createTree().annotate(0, { comment: "x".repeat(100 * MIB) }),
  ),
  "a tag": call(/too long/, (malpan) => malpan.createTree().setTag("Event", "x".repeat(100 * MIB))),
};

const readThrough = (text) => pgn(/The end/, () => text() + LAST_GAME);

export const HARD_TO_READ = {
  "a file of spaces": readThrough(() => " ".repeat(100 * MIB)),
  "a million games": readThrough(() => "1. e4 *\n".repeat(1_100_000)),
  "games among prose, with no tags": pgn(/Game 100000, line 100000/, () =>
    "x 1. e4 *\n".repeat(100_000),
  ),
  "a tag that is repeated": pgn(/1,?000 tags/, () => tags(MIB, (n) => `Tag${n % 999}`)),
  "games whose bad variation is not closed": pgn(/Game 100000, line 100000/, () =>
    "1. e4 (1. e5 *\n".repeat(100_000),
  ),
  "commands that quote a bracket": readThrough(() => `1. e4 {${'[%a "]" '.repeat(MIB)}} *`),
  "HTML that is not closed": readThrough(() => `<p>1. e4 {${"<a &".repeat(MIB)}} *`),
  "a comment of short words": readThrough(() => `1. e4 {${"a ".repeat(8 * MIB)}} *`),
  "a comment of escaped braces": readThrough(() => `1. e4 {${"\\}".repeat(MIB)}} *`),
  "a comment of arrows": readThrough(() => `1. e4 {[%cal ${"Ga1a2,".repeat(2 * MIB)}Ga1a3]} *`),
  "comments before a move": readThrough(() => `1. e4 e5 2. ${"{a}".repeat(5 * MIB)} d4 *`),
};
