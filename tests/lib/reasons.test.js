import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "../../dist/lib/malpan.js";
import { replay } from "../referee/board.js";
import { checkReason } from "../referee/reason.js";
import { malpan, START } from "./support.js";

/** The last move's review, and the positions up to it. */
function caseOf(fen, text) {
  const moves = text.split(" ");
  const [reviewed] = malpan.review({ fen, moves, skip: moves.length - 1 }).moves;
  return { reviewed, history: replay(fen, moves.slice(0, -1)) };
}

test("the referee finds every reason true in beginners' games, and each is worded whole", async () => {
  const korean = await load({ lang: "ko" });
  let reasons = 0;
  for (const level of [1, 2, 3]) {
    const moves = [];
    while (moves.length < 50) {
      const { bestMove } = malpan.search({ moves, level, seed: level });
      if (!bestMove) break;
      moves.push(bestMove);
    }
    const positions = replay(START, moves);
    const reviewed = malpan.review({ moves }).moves;
    const saved = reviewed.map((move) => move.saved);
    assert.deepEqual(malpan.review({ moves, saved }).moves, reviewed);
    for (const [ply, move] of reviewed.entries()) {
      assert.ok(move.move !== move.best || !move.judgement, move.saved);
      if (!move.reason) continue;
      reasons++;
      assert.doesNotThrow(() => checkReason(positions.slice(0, ply + 1), move), move.saved);
      assert.ok(move.reason.shapes.length > 0, move.saved);
    }
    for (const { reason, advice } of [...reviewed, ...korean.review({ moves, saved }).moves]) {
      if (!reason) continue;
      assert.doesNotMatch(reason.text + advice.text, /[{}]|[a-z]\.[a-z]{2}/);
      assert.doesNotMatch(reason.plainText + advice.plainText, /[{}\d]|[a-z]\.[a-z]{2}/);
    }
  }
  assert.ok(reasons >= 20, `only ${reasons} reasons`);
});

test("four errors in a row each get a reason", () => {
  const moves = "e4 d5 Bb5+ c6 Bd3 Qc7 a4 Nf6 h3 Nxe4 Ne2 e5 f3".split(" ");
  for (const { judgement, reason, saved } of malpan.review({ moves }).moves.slice(-4)) {
    assert.ok(judgement && reason, saved);
  }
});

const LIES = [
  [
    START,
    "f2f3 e7e5 g2g4",
    [
      [{ line: ["d8g5"], text: "g4 allows mate in 1: Qg5." }, /no mate/],
      [{ text: "g4 allows mate in 2: Qh4#." }, /another length/],
      [{ text: "g4 allows mate in 1: Qg5#." }, /not its line/],
      [
        {
          motif: "back-rank",
          motifs: ["back-rank"],
          text: "g4 allows a back-rank mate in 1: Qh4#.",
        },
        /no back-rank/,
      ],
      [
        {
          motif: "ignored-threat",
          motifs: ["ignored-threat"],
          text: "Black was threatening Qh4#, and g4 does nothing.",
        },
        /no ignored-threat/,
      ],
      [{ kind: "allows-draw", text: "g4 allows a draw by perpetual check: Qh4#." }, /no such draw/],
    ],
  ],
  [
    "r3k3/5ppp/8/3N4/8/8/PP3PPP/4K3 b - - 0 1",
    "h7h6",
    [
      [
        {
          motifs: ["fork"],
          text: "h6 allows Nc7+. The knight forks the king and the queen, and White wins a rook.",
        },
        /no fork/,
      ],
      [
        { text: "h6 allows Nc7+. The knight forks the king and the rook, and White wins a queen." },
        /other material/,
      ],
      ...[
        "pin",
        "skewer",
        "discovered-attack",
        "double-check",
        "trapped-piece",
        "deflection",
        "attraction",
        "removing-the-defender",
        "in-between-move",
        "smothered-mate",
        "promotion",
        "hanging-piece",
      ].map((motif) => [{ motifs: ["fork", motif] }, new RegExp(`no ${motif}`)]),
    ],
  ],
  [
    "rn1qk2r/pppb1pbp/3p1np1/8/3NP3/2N1B3/PPPQ1PPP/2KR1B1R b kq - 0 8",
    "b8a6",
    [
      [{ facts: [{ fact: "passed-pawn", side: "black", squares: ["a6"] }] }, /no passed-pawn/],
      [{ facts: [{ fact: "no-doubled-pawns", side: "black", squares: ["a6"] }] }, /no no-doubled/],
      [{ bestLine: ["b8a6", "f1a6", "b7a6"] }, /in the best line too/],
    ],
  ],
];

test("and it would catch a false one", () => {
  for (const [fen, moves, lies] of LIES) {
    const { history, reviewed } = caseOf(fen, moves);
    checkReason(history, reviewed);
    for (const [lie, complaint] of lies) {
      assert.throws(
        () => checkReason(history, { ...reviewed, reason: { ...reviewed.reason, ...lie } }),
        complaint,
      );
    }
  }
});
