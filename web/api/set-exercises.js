/** @import { Engine } from "#engine" */
/** @import { PlayedMove, Rules } from "./malpan.js" */
import { Arguments } from "./arguments.js";
import { unwrap } from "./errors.js";

/**
 * @typedef {object} SetExercise As a teacher sets it.
 * @property {Rules} rules
 * @property {string} fen
 * @property {"solution" | "mate" | "win" | "draw"} goal The last three are played out.
 * @property {string[]} solution In UCI, and the solver moves first. What is played out has none.
 * @property {string[]} alternatives First moves that solve it too.
 * @property {string} prompt
 *
 * @typedef {Omit<SetExercise, "prompt">} Unworded
 *
 * @typedef {object} Flaw
 * @property {"unsound" | "dual" | "weakDefence" | "lost" | "outOfReach" | "metAlready"} kind
 * @property {number} ply Of the solution.
 * @property {PlayedMove | null} move The solution's, or an alternative.
 * @property {PlayedMove[]} moves The better move, or those that do as well.
 */

/**
 * The calls for a teacher's exercises. They are the page's alone, and throw at what is not legal.
 *
 * @param {Engine} engine
 */
export function setCalls(engine) {
  const check = new Arguments(engine);
  /** @param {Unworded} exercise */
  const optionsOf = ({ rules, fen, goal, solution, alternatives }) => ({
    ...check.line({ rules, fen, moves: solution }),
    goal: check.text(goal, "goal"),
    alternatives: check.textForEachMove(alternatives, "alternatives"),
  });
  /** @type {(options: Record<string, unknown>, onProgress?: () => void) => any} */
  const examine = (options, onProgress) =>
    unwrap(
      engine.studyExamine(options, () => {
        onProgress?.();
        return true;
      }),
    );

  return {
    /** @type {(exercise: Unworded) => string} In about 27 letters. */
    packExercise: (exercise) => unwrap(engine.studyToLink(optionsOf(exercise))),

    /** @param {string} text */
    unpackExercise: (text) =>
      /** @type {Unworded} */ (unwrap(engine.studyFromLink({ text: check.text(text, "text") }))),

    /** @type {(exercise: SetExercise, tags: Record<string, string>) => string} */
    exerciseToPgn: (exercise, tags) =>
      unwrap(
        engine.studyToPgn({
          ...optionsOf(exercise),
          text: check.prose(exercise.prompt, "prompt"),
          tags: Object.entries(tags).flatMap(([name, value]) => [name, check.prose(value, name)]),
        }),
      ),

    /** @param {string} pgn One game. If it gives no solution and no goal, the solution is empty. */
    exerciseFromPgn: (pgn) => /** @type {SetExercise} */ (unwrap(engine.studyFromPgn({ pgn }))),

    /** @type {(position: { rules: Rules, fen: string }, onProgress?: () => void) => string[]} It searches. */
    proposeSolution: ({ rules, fen }, onProgress) =>
      examine(check.line({ rules, fen }), onProgress),

    /** @type {(exercise: Unworded, onProgress?: () => void) => Flaw[]} It searches. */
    flawsOf: (exercise, onProgress) => examine(optionsOf(exercise), onProgress),
  };
}
