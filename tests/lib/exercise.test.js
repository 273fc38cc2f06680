import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "../../dist/lib/malpan.js";
import { replay } from "../referee/board.js";
import { checkSilentOn } from "../referee/defence.js";
import { checkReason } from "../referee/reason.js";
import { SEED, sample } from "../sample.js";
import { malpan } from "./support.js";

const FORK = { fen: "r3k3/5ppp/8/1N6/8/7P/5PP1/6K1 w - - 0 1", solution: ["Nc7+", "Kd7", "Nxa8"] };
const refused = (call, code, message) => assert.throws(call, { code, ...(message && { message }) });

test("an exercise replies, keeps its position after a wrong try, and ends", () => {
  const exercise = malpan.createExercise(FORK);
  const { verdict, reply, reason } = exercise.attempt("Nd6+");
  assert.deepEqual([verdict, reply, reason.kind], ["wrong", null, "allows-defence"]);
  assert.match(reason.text, /^Nd6\+ does not work: K.. steps out of the check\.$/);
  assert.equal(reason.plainText, "Your opponent has an answer that steps out of the check.");
  assert.equal(exercise.position().fen, FORK.fen);
  refused(() => exercise.attempt("Nb6"), "illegal-move");
  assert.deepEqual(exercise.attempt("b5c7"), { verdict: "right", reply: "e8d7", reason: null });
  assert.deepEqual([exercise.moves(), exercise.answer()], [["b5c7", "e8d7"], ["c7a8"]]);
  assert.equal(exercise.attemptAtOnce("Nd5"), null);
  assert.deepEqual(exercise.attemptAtOnce("Nxa8"), {
    verdict: "solved",
    reply: null,
    reason: null,
  });
  refused(() => exercise.attempt("Kc6"), "wrong-phase");
});

test("every other move has a true reason that keeps the solution to itself", () => {
  const history = replay(FORK.fen, []);
  const others = malpan
    .createExercise(FORK)
    .position()
    .legalMoves.filter((uci) => uci !== "b5c7");
  for (const move of sample(others, 6)) {
    const tried = { move, ...malpan.createExercise(FORK).attempt(move) };
    checkReason(history, tried);
    checkSilentOn(history[0], tried, "b5c7");
  }
});

test("the referee refuses a defence that is not the reply's, and a line with the solution", () => {
  const history = replay(FORK.fen, []);
  const { reason } = malpan.createExercise(FORK).attempt("b5d6");
  const text = reason.text.replace("steps out of the check", "takes the knight");
  assert.throws(() => checkReason(history, { move: "b5d6", reason: { ...reason, text } }), /else/);
  const telling = { move: "g2g3", reason: { ...reason, line: ["h7h6", "b5c7"] } };
  assert.throws(() => checkSilentOn(history[0], telling, "b5c7"), /in the line/);
});

test("to improve on a mistake is to make a move that a review accepts, a book move too", () => {
  const accepted = ["e4", "g4", "f3"].map((move) => {
    const [{ goodEnough, book }] = malpan.review({ moves: [move] }).moves;
    const { verdict } = malpan.createExercise({ goal: "improve", solution: ["d4"] }).attempt(move);
    assert.equal(verdict, goodEnough ? "solved" : "wrong", move);
    return goodEnough && book;
  });
  assert.ok(accepted.includes(true));
  const [mistake] = malpan.review({ moves: ["e4"] }).moves;
  const exercise = malpan.createExercise({ goal: "improve", solution: ["d4"], mistake });
  assert.equal(exercise.attempt("e4").verdict, "wrong");
});

test("it follows the rules that it is given, and the module's language", async () => {
  const kings = { rules: "king-capture", fen: "4k3/8/8/8/8/8/8/K3R2R w - -", solution: ["Rh7"] };
  assert.equal(malpan.createExercise(kings).attempt("e1e8").verdict, "solved");
  const fen = "bqnbrkrn/pppppppp/8/8/8/8/PPPPPPPP/BQNBRKRN w KQkq -";
  const shuffled = malpan.createExercise({
    rules: "chess960",
    fen,
    solution: ["O-O", "O-O", "e4"],
  });
  assert.equal(shuffled.attempt("f1g1").reply, "f8g8");
  const korean = await load({ lang: "ko" });
  assert.match(korean.createExercise(FORK).attempt("Nd6+").reason.text, /^Nd6\+은 통하지 않습니다/);
});

test("what cannot be solved is refused, with its cause", () => {
  const create = (options) => () => malpan.createExercise(options);
  refused(create({ fen: FORK.fen }), "invalid-argument", /needs a solution/);
  refused(create({ ...FORK, solution: ["Nc7+", "Ke8"] }), "illegal-move");
  refused(create({ ...FORK, solution: "Nc7+" }), "invalid-argument", /solution: string\[\]/);
  refused(create({ ...FORK, goal: "fame" }), "invalid-argument", /"fame" is not an option/);
  refused(create({ ...FORK, answer: [] }), "invalid-argument", /"answer" is not an option/);
  refused(create({ ...FORK, fen: "8/8/8/8/8/8/8/R7 w - -" }), "invalid-position");
  refused(
    create({ fen: "8/8/8/8/8/8/8/B7 w - -", goal: "stars", stars: ["a2"] }),
    "invalid-argument",
  );
  refused(create({ fen: "7k/5Q2/6K1/8/8/8/8/8 b - -", goal: "draw" }), "wrong-phase");
  refused(() => create({ ...FORK, moves: ["h4", "h5"] })().attempt("Nc7+"), "wrong-phase");
  refused(() => malpan.explainSolution({ moves: ["e4"], skip: 1 }), "invalid-argument");
  refused(() => malpan.unpackPuzzle("not a puzzle"), "invalid-argument", /not a packed puzzle/);
  refused(() => malpan.drawEndgame("fortress", 1), "invalid-argument", /lucena/);
});

test("a listener that throws leaves the exercise and the module as they were", () => {
  const exercise = malpan.createExercise({ ...FORK, onProgress: () => assert.fail("heard") });
  assert.throws(() => exercise.attempt("h4"), /heard/);
  assert.equal(exercise.attempt("Nc7+").verdict, "right");
  assert.equal(malpan.createExercise(FORK).attempt("h4").verdict, "wrong");
});

test("a move that keeps a rook ending drawn is right, though the king is let in", () => {
  const exercise = malpan.createExercise({ fen: "3k4/6R1/8/3PK3/8/8/r7/8 b - -", goal: "draw" });
  assert.equal(exercise.attempt("Ke8").verdict, "right");
});

const EXACT =
  "queen rook two-bishops bishop-knight square opposition opposition-defence key-squares";
const SEARCHED = "two-rooks queen-pawn lucena lucena-defence philidor philidor-attack";

for (const name of [...EXACT.split(" "), ...sample(SEARCHED.split(" "))]) {
  test(`the endgame ${name} is solved by its own hints`, () => {
    const start = malpan.drawEndgame(name, SEED % 20);
    const exercise = malpan.createExercise(start);
    let verdict = "right";
    while (verdict === "right") ({ verdict } = exercise.attempt(exercise.answer()[0]));
    assert.equal(verdict, "solved", `${start.fen} moves ${exercise.moves().join(" ")}`);
    const end = replay(start.fen, exercise.moves()).at(-1);
    assert.ok(start.goal !== "mate" || end.isCheckmate());
  });
}
