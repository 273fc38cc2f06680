// Every lesson, checked by the engine.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { optionsOf } from "../../../web/screens/learn/task.js";
import { knowsSquares, lessonsOf, STAGE_NAMES } from "../../../web/services/lessons/lessons.js";
import { malpan } from "../../lib/support.js";
import { sample } from "../../sample.js";

const LESSONS = STAGE_NAMES.flatMap((stage) =>
  lessonsOf(stage).map((lesson, place) => ({
    ...lesson,
    stage,
    name: `${stage} ${place + 1}`,
    options: optionsOf(lesson),
  })),
);
const read = (path) => JSON.parse(readFileSync(`locales/${path}.json`, "utf8"));
const of = (...stages) => LESSONS.filter(({ stage }) => stages.includes(stage));
const afterSolution = ({ options }) => malpan.createExercise(options).position(options.solution[0]);

test("each of at least 120 lessons is solved by its own hints", () => {
  assert.ok(LESSONS.length >= 120);
  for (const { name, options } of LESSONS) {
    const exercise = malpan.createExercise(options);
    let verdict = "right";
    while (verdict === "right") ({ verdict } = exercise.attempt(exercise.answer()[0]));
    assert.equal(verdict, "solved", name);
  }
});

test("a solution meets its goal when it is not given as the solution", () => {
  for (const { name, options } of LESSONS.filter(({ goal }) => /check|safety/.test(goal))) {
    const [move] = options.solution;
    const { legalMoves } = malpan.createExercise(options).position();
    const solution = [legalMoves.find((other) => other !== move)];
    const exercise = malpan.createExercise({ ...options, solution });
    assert.equal(exercise.attemptAtOnce(move)?.verdict, "solved", name);
    const idle = (other) => malpan.createExercise(options).attemptAtOnce(other) === null;
    assert.ok(legalMoves.some(idle), `${name}: any move will do`);
  }
});

test("each stage's solutions do what it teaches", () => {
  const holds = (stages, isTaught) => {
    for (const lesson of of(...stages)) assert.ok(isTaught(lesson), lesson.name);
  };
  holds(["mate"], (lesson) => /checkmate/.test(afterSolution(lesson).description));
  holds(["check"], ({ options }) => malpan.createExercise(options).position().check);
  holds(["castling", "chess960"], (lesson) => afterSolution(lesson).lastMove.san.startsWith("O-O"));
  holds(["enPassant"], (lesson) => /en passant/.test(afterSolution(lesson).lastMove.description));
  holds(["stalemate"], (lesson) => afterSolution(lesson).legalMoves.length === 0);
  holds(["value"], (lesson) => afterSolution(lesson).lastMove.captured);
  holds(["fork", "pin", "skewer"], ({ stage, fen, options }) =>
    malpan.explainSolution({ fen, moves: options.solution }).motifs.includes(stage),
  );
});

test("the coach finds no fault with a move that is taught as the best", () => {
  const taught = of("capture", "defend", "check", "value", "fork", "pin", "skewer", "opening");
  for (const { name, fen, options } of sample(
    taught.filter(({ solution }) => solution),
    4,
  )) {
    const [first] = malpan.review({ fen, moves: options.solution.slice(0, 1) }).moves;
    assert.ok(first.judgement === null || first.judgement === "inaccuracy", name);
  }
});

test("a green arrow is a move that is accepted, or what a pin aims along", () => {
  for (const { name, options, arrows, say } of LESSONS.filter((each) => each.arrows)) {
    if (say === "pinAttack") continue;
    const exercise = malpan.createExercise(options);
    const move = exercise.position().legalMoves.find((uci) => uci.startsWith(arrows.slice(0, 4)));
    assert.match(exercise.attempt(move).verdict, /right|solved/, name);
  }
});

for (const language of Object.keys(read("languages"))) {
  test(`in ${language}, each has its words, and none names a square too soon`, () => {
    const words = read(`${language}/learn`);
    for (const { name, stage, say } of LESSONS) {
      assert.ok(words[say], name);
      assert.ok(knowsSquares(stage) || !/[a-h][1-8]/.test(words[say]), name);
    }
  });
}
