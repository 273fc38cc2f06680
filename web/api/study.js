/** @import { Engine } from "#engine" */
/** @import { Endgame, EndgameName, ExerciseOptions, Idea, Puzzle, Rules } from "./malpan.js" */
import { Arguments } from "./arguments.js";
import { unwrap } from "./errors.js";
import { Exercise } from "./exercise.js";

/**
 * The calls for exercises, which the page has once it has the coach.
 *
 * @param {Engine} engine
 */
export function studyCalls(engine) {
  const check = new Arguments(engine);
  return {
    /** @type {(options: ExerciseOptions) => Exercise} */
    createExercise: (options) => new Exercise(engine, options),

    /** @type {(options: { rules?: Rules, fen?: string, moves: string[], skip?: number }) => Idea} */
    explainSolution(options) {
      check.options(options, ["rules", "fen", "moves", "skip"]);
      const { skip = 0 } = options;
      return unwrap(engine.studyIdea({ ...check.line(options), skip: check.number(skip, "skip") }));
    },

    /** @type {(name: EndgameName, seed: number) => Endgame} */
    drawEndgame(name, seed) {
      check.require(Number.isFinite(seed), "seed: number");
      return unwrap(engine.studyEndgame({ name: check.text(name, "name"), seed }));
    },

    /** @type {(puzzle: { rules?: Rules, fen?: string, moves: string[] }) => string} */
    packPuzzle(puzzle) {
      check.options(puzzle, ["rules", "fen", "moves"]);
      return unwrap(engine.studyPack(check.line(puzzle)));
    },

    /** @type {(text: string) => Puzzle} */
    unpackPuzzle: (text) => unwrap(engine.studyUnpack({ text: check.text(text, "text") })),
  };
}
