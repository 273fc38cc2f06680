/** @import { Attempt, Task } from "../components/exercise/task.js" */
/** @import { Step } from "../services/games/position.js" */
/** @import { BoardContext } from "./context.js" */
/** @import { MoveDetail } from "./public.js" */
/** @import { Settings } from "./settings.js" */
import { ExerciseController } from "../components/exercise/controller.js";
import { praisesMove } from "../services/games/glyphs.js";
import { mainNodesOf } from "../services/games/position.js";
import { wordsFor } from "../services/i18n/catalogue.js";
import { Fault } from "./faults.js";
import { emitMove } from "./move-event.js";
import { readGame } from "./reading.js";
import { t as words } from "./words.js";

/**
 * The main line is the solution, and another first move solves it too if it is marked "!" or "!!".
 * Any other variation may be there to show why its move fails.
 *
 * @param {BoardContext} context
 * @param {Settings} settings
 * @param {string} text
 * @returns {Task}
 */
function readTask(context, settings, text) {
  const t = wordsFor(context, words);
  const { tree, warnings } = readGame(context.malpan, settings, text);
  // A game is still worth showing without one of its moves, but a puzzle would mark wrongly.
  const lost = warnings.find(
    ({ code, message }) =>
      code === "illegal-move" || message.includes(context.engineMessages.variationDropped),
  );
  if (lost) throw lost;
  const line = mainNodesOf(tree);
  if (line.length === 0) throw new Fault("noSolution");
  const { rules, fen, turn: side } = tree.position(0);
  const { children, comment, shapes } = tree.node(0);
  const others = children
    .slice(1)
    .map((id) => tree.node(id))
    .filter(({ nags }) => nags.some(praisesMove));
  tree.dispose();
  const solution = line.map(({ move }) => move.uci);
  const alternatives = others.flatMap(({ move }) => move?.uci ?? []);

  /** @type {(...texts: (string | undefined)[]) => string[]} */
  const given = (...texts) => texts.flatMap((each) => each || []);
  const lastWord = given(...line.map((node) => node.comment)).at(-1);
  /** @param {Attempt} attempt */
  const remarkOn = ({ move, after }) => {
    if (solution[after.plies - 1] === move.uci) return lastWord;
    const other = after.plies === 1 ? others.find((node) => node.move?.uci === move.uci) : null;
    return other?.comment || t("anotherWay");
  };
  return {
    exercise: { rules, fen, solution, alternatives },
    shapes,
    hints: ["piece", "move"],
    words: {
      asking: (done) =>
        done > 0
          ? { heading: t("keepGoing") }
          : { heading: t("toPlay", { side }), texts: given(comment || line[0].commentBefore) },
      wrong: ({ reason }) => ({ heading: t("notThat"), texts: given(reason?.text) }),
      solved: (attempt) => ({ heading: t("solved"), texts: given(remarkOn(attempt)) }),
      shown: () => ({ heading: t("solutionShown"), texts: given(lastWord) }),
    },
    lines: () => [{ label: t("replay"), moves: solution }],
  };
}

/** The app's exercise, on the text's solution. */
export class PuzzleController {
  /** @type {string[]} */
  #played = [];
  #context;
  #task;

  /**
   * @param {BoardContext} context
   * @param {Settings} settings
   * @param {string} text
   */
  constructor(context, settings, text) {
    this.#context = context;
    this.#task = readTask(context, settings, text);
    this.exercise = this.#begin();
  }

  get canBrowse() {
    return this.exercise.line !== null;
  }

  /** @param {Step} step */
  browse(step) {
    this.exercise.line?.browse(step);
  }

  board() {
    return this.exercise.board();
  }

  /** @param {string} text */
  move(text) {
    return this.exercise.attempt(text);
  }

  press() {
    this.exercise.takeBack();
  }

  restart() {
    const { ui, redraw } = this.#context;
    this.exercise.close();
    this.exercise = this.#begin();
    ui.clearNotice();
    ui.announce(this.exercise.saying().heading);
    redraw();
  }

  reword() {
    this.exercise.reword();
  }

  pause() {
    this.exercise.close();
  }

  #begin() {
    const context = this.#context;
    this.#played = [];
    return new ExerciseController(context, context.malpan, this.#task, {
      onJudged: (attempt) => this.#report(attempt),
      onReplied: (position) => emitMove(context, position, { by: "opponent" }),
    });
  }

  /** @param {Attempt} attempt */
  #report({ move, reply, after, verdict }) {
    const told = /** @type {MoveDetail["verdict"]} */ (verdict);
    emitMove(this.#context, after, { by: "player", verdict: told });
    if (verdict === "right" && reply) this.#played.push(move.uci, reply);
    if (verdict !== "solved") return;
    const moves = [...this.#played, move.uci];
    this.#context.emit("solved", { fen: after.fen, moves, slips: this.exercise.slips });
  }
}
