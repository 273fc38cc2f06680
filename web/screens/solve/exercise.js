/** @import { Task } from "../../components/exercise/task.js" */
/** @import { Context } from "../../services/context.js" */
/** @import { Coach } from "../../services/engine/coach.js" */
/** @import { SetExercise } from "../../services/sets/set.js" */
/** @import { Work } from "../../services/storage/homework.js" */
import { ExerciseController } from "../../components/exercise/controller.js";
import { playOutTask } from "../../components/exercise/play-out.js";
import { catchEngineError } from "../../services/base/engine-error.js";
import { moveOf } from "../../services/games/line.js";
import { textOf } from "../../services/review/plain-words.js";
import { lost, reached, refused, solved } from "../../services/sets/homework.js";
import { doubleStepOf, solverOf } from "../../services/sets/set.js";
import { noteOf, taskOf } from "../../services/sets/words.js";
import { t } from "./words.js";

/** @type {(coach: Coach, exercise: SetExercise, played: () => string[]) => Pick<Task, "words" | "lines">} */
function solutionTask(coach, exercise, played) {
  const { rules, fen, solution, prompt } = exercise;
  const idea = () => [textOf(coach.explainSolution({ rules, fen, moves: solution }))];
  // The teacher's words may ask for something other than the best move.
  const opening = () => (prompt ? t("sideToMove", { side: solverOf(exercise) }) : taskOf(exercise));
  return {
    words: {
      asking: (done) => ({ heading: done > 0 ? t("keepGoing") : opening() }),
      wrong: ({ reason }) => ({ heading: t("notThat"), texts: reason ? [textOf(reason)] : [] }),
      good: () => ({ heading: t("goodButNot"), texts: [t("lookAgain")] }),
      solved: ({ move }) => ({
        heading: t("solved"),
        texts: [...played(), move.uci].join() === solution.join() ? idea() : [],
      }),
      shown: () => ({ heading: t("solutionShown"), texts: idea() }),
    },
    lines: () => [{ label: t("replay"), moves: solution }],
  };
}

/** @type {(coach: Coach, exercise: SetExercise, moves: string[]) => boolean} The set may have been corrected since. */
function canTakeUp(coach, exercise, moves) {
  const { goal, solution } = exercise;
  if (moves.length % 2 === 1) return false;
  if (goal === "solution")
    return moves.length < solution.length && moves.every((move, ply) => move === solution[ply]);
  let canMove = false;
  catchEngineError(() => {
    canMove = coach.createExercise(optionsOf(exercise, moves)).position().legalMoves.length > 0;
  });
  return canMove;
}

/** @type {(exercise: SetExercise, moves: string[]) => Task["exercise"]} */
const optionsOf = ({ rules, fen, goal, solution, alternatives }, moves) => ({
  ...{ rules, fen, goal, moves },
  ...(goal === "solution" && { solution, alternatives }),
});

/** One exercise of a set, with no hints. It reports each try as a step in the pupil's work. */
export class PupilExercise extends ExerciseController {
  source;
  #refuse;
  #malpan;

  /**
   * Throws if the engine cannot read the exercise.
   *
   * @param {Context} context
   * @param {Coach} coach
   * @param {SetExercise} source
   * @param {string[]} kept The moves to take it up from.
   * @param {(step: (work: Work) => Work) => void} record
   */
  constructor(context, coach, source, kept, record) {
    let played = canTakeUp(coach, source, kept) ? kept : [];
    const { goal } = source;
    const parts =
      goal === "solution"
        ? solutionTask(coach, source, () => played)
        : playOutTask(goal, solverOf(source), () => t("beginAgainText"));
    /** @param {string} move */
    const refuse = (move) => record(refused([...played, move]));
    super(
      context,
      coach,
      { ...parts, exercise: optionsOf(source, played), hints: [], lastMove: doubleStepOf(source) },
      {
        onJudged: ({ verdict }) => verdict === "lost" && record(lost),
        onRefused: ({ move }) => goal !== "solution" && refuse(move.uci),
        onRight(moves) {
          played = moves;
          record(reached(moves));
        },
        onSolved: () => record(solved),
      },
    );
    this.source = source;
    this.#refuse = refuse;
    this.#malpan = context.malpan;
  }

  /**
   * A move that takes a search is not the solution, and the search only says why. So it counts at
   * once, and neither a reload nor Skip can come between.
   *
   * @param {string} text
   */
  async attempt(text) {
    const { fen, active } = this.board();
    const judging = super.attempt(text);
    const { rules, goal } = this.source;
    if (active && goal === "solution" && this.stage === "checking")
      this.#refuse(moveOf(this.#malpan, { rules, fen }, text).uci);
    await judging;
  }

  /** On a phone, what is said of a try takes the prompt's room. */
  saying() {
    const saying = super.saying();
    const note = noteOf(this.source);
    if (note && this.stage === "asking" && this.done === 0) return { ...saying, texts: [note] };
    const isTakenBack = ["wrong", "good"].includes(this.stage) && this.board().active;
    if (!isTakenBack || !this.source.prompt) return saying;
    const offer = { label: t("showPrompt"), act: () => this.askAgain() };
    return { ...saying, offers: [...(saying.offers ?? []), offer] };
  }
}
