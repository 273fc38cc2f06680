/** @import { Attempt, Task } from "../../components/exercise/task.js" */
/** @import { Showing } from "../../services/cards/scheduler.js" */
/** @import { Context } from "../../services/context.js" */
/** @import { Coach } from "../../services/engine/coach.js" */
/** @import { BoardView } from "../../services/games/position.js" */
/** @import { Saying } from "../../services/review/saying.js" */
/** @import { DrillLine } from "./round.js" */
import { ExerciseController } from "../../components/exercise/controller.js";
import { mainMovesOf, numbered } from "../../services/games/line.js";
import { viewOfPosition } from "../../services/games/position.js";
import { openingOf } from "../../services/openings/names.js";
import { textOf } from "../../services/review/plain-words.js";
import { wordsOf } from "../../services/review/saying.js";
import { t } from "./words.js";

/** For a move of the known beginning, and for the whole of it. In milliseconds. */
export const PACE = { move: 250, beginning: 2000 };

/** One line on the board: its known beginning, played quickly, and then each move asked. */
export class LineDrill {
  line;
  exercise;
  /** The ply of the move that is asked. */
  ply;
  #context;
  #onGraded;
  #tree;
  #ids;
  #moves;
  /** How much of the beginning is on the board. */
  #shown = 0;
  #timer = 0;
  #isMissed = false;
  #slips = 0;

  /**
   * @param {Context} context
   * @param {Coach} coach
   * @param {DrillLine} line
   * @param {(ply: number, showing: Showing) => void} onGraded Once for each move that is asked.
   */
  constructor(context, coach, line, onGraded) {
    this.line = line;
    this.ply = line.skip;
    this.#context = context;
    this.#onGraded = onGraded;
    this.#tree = context.malpan.createTree({ moves: line.moves });
    this.#ids = [0, ...this.#tree.mainLine()];
    this.#moves = mainMovesOf(this.#tree);
    this.exercise = new ExerciseController(context, coach, this.#task(), {
      onRefused: (attempt) => this.#miss(attempt),
      onRight: () => this.#pass(2),
      onSolved: () => this.#pass(1),
    });
    this.#playBeginning();
  }

  get isBeginning() {
    return this.#shown < this.line.skip;
  }

  /** The opening's name, and the moves so far. */
  get story() {
    const ply = this.isBeginning ? this.#shown : this.ply;
    const moves = this.#moves.slice(0, ply).map(numbered).join(" ");
    return { opening: openingOf(this.#tree, this.#ids[ply]), moves };
  }

  /** Where the line ends. */
  get lastFen() {
    return this.#tree.position(this.#ids[this.line.moves.length]).fen;
  }

  /** @returns {BoardView} */
  board() {
    const view = this.exercise.board();
    if (this.isBeginning) {
      const position = this.#tree.position(this.#ids[this.#shown]);
      return viewOfPosition(position, { bottom: view.bottom, active: false });
    }
    if (this.exercise.stage === "solved")
      return { ...view, shapes: this.#notesAt(this.ply - 1)?.shapes };
    if (!view.active || !this.#isMissed) return view;
    const { from, to } = this.#moves[this.ply];
    return { ...view, shapes: [{ from, to, colour: "blue" }] };
  }

  close() {
    clearTimeout(this.#timer);
    this.exercise.close();
    this.#tree.dispose();
  }

  #playBeginning() {
    const { ui, redraw } = this.#context;
    redraw();
    if (this.isBeginning) {
      const pace = Math.min(PACE.move, PACE.beginning / this.line.skip);
      this.#timer = setTimeout(() => {
        this.#shown++;
        this.#playBeginning();
      }, pace);
      return;
    }
    if (this.line.skip > 0) ui.sound("move");
    const words = [this.story.moves, wordsOf(this.exercise.saying())];
    ui.announce(words.filter(Boolean).join(". "), { after: true });
  }

  /** @param {Attempt} attempt */
  #miss(attempt) {
    if (this.#isMissed || this.#isPrepared(attempt)) return;
    this.#isMissed = true;
    this.#onGraded(this.ply, "failed");
  }

  /** @param {number} plies */
  #pass(plies) {
    const { slips } = this.exercise;
    if (!this.#isMissed) this.#onGraded(this.ply, slips > this.#slips ? "helped" : "solved");
    [this.#isMissed, this.#slips] = [false, slips];
    this.ply += plies;
  }

  /** @param {Attempt} attempt Whether it is another of the player's moves here. */
  #isPrepared({ move }) {
    const { repertoire, positions } = this.line;
    return Boolean(repertoire.find(positions[this.ply], move.uci));
  }

  /** @param {number} ply */
  #notesAt(ply) {
    const { repertoire, positions, moves } = this.line;
    return repertoire.find(positions[ply], moves[ply]);
  }

  /** @param {number} count Of the last moves on the board. */
  #comments(count) {
    return this.#moves.slice(0, this.ply).flatMap((move, ply) => {
      const notes = ply >= this.ply - count ? this.#notesAt(ply) : undefined;
      const text = [notes?.commentBefore, notes?.comment].filter(Boolean).join(" ");
      return text ? `${numbered(move)}: ${text}` : [];
    });
  }

  /**
   * @param {Attempt} attempt
   * @returns {Saying}
   */
  #refusal(attempt) {
    const { move, verdict, reason } = attempt;
    const names = { move: move.san, own: this.#moves[this.ply].san };
    if (this.#isPrepared(attempt)) return { heading: t("otherChoice", names) };
    if (verdict === "good") return { heading: t("playable", names) };
    return { heading: t("notYourMove", names), texts: [reason ? textOf(reason) : t("worseMove")] };
  }

  /** @returns {Task} */
  #task() {
    const { moves, skip, repertoire } = this.line;
    const { fen, lastMove } = this.#tree.position(this.#ids[skip]);
    return {
      exercise: { fen, goal: "opening", solution: moves.slice(skip) },
      lastMove,
      hints: ["piece", "move"],
      words: {
        asking: () => ({
          heading: t("yourMove", { side: repertoire.side }),
          aside: this.#notesAt(this.ply)?.schedule ? "" : t("newMove"),
          texts: this.#comments(2),
        }),
        good: (attempt) => this.#refusal(attempt),
        wrong: (attempt) => this.#refusal(attempt),
        solved: () => ({ heading: t("lineDone"), texts: this.#comments(1) }),
      },
    };
  }
}
