/** @import { PlayedMove } from "../../api/malpan.js" */
/** @import { Showing } from "../../services/cards/deck.js" */
/** @import { Context } from "../../services/context.js" */
/** @import { BoardView } from "../../services/games/position.js" */
/** @import { Saying } from "../../services/review/saying.js" */
/** @import { Attempt, Task, TaskLine } from "./task.js" */
import { catchEngineError } from "../../services/base/engine-error.js";
import { OTHER_SIDE } from "../../services/base/sides.js";
import { moveOf } from "../../services/games/line.js";
import { LinePlayer } from "../../services/games/line-player.js";
import { flipFrom, soundOfMove, viewOfPosition } from "../../services/games/position.js";
import { wordsOf } from "../../services/review/saying.js";
import { t } from "./words.js";

/** How long a wrong move stays on the board, in milliseconds. */
export const LINGER = 1000;

/**
 * @typedef {object} Events
 * @property {(showing: Showing) => void} [onGraded] Once, as only the first try counts.
 * @property {() => void} [onSolved] At whichever try.
 */

/** One task: the player's tries, the hints, and the answer. */
export class ExerciseController {
  /** @type {"asking" | "checking" | "wrong" | "solved" | "shown"} */
  stage = "asking";
  /** @type {LinePlayer | null} */
  line = null;
  isFlipped = false;
  #context;
  #task;
  #events;
  #tree;
  #start;
  #answer;
  /** The node on the board. */
  #node = 0;
  #hintsGiven = 0;
  /** @type {Attempt | null} */
  #attempt = null;
  #isGraded = false;
  /** @type {AbortController | null} */
  #judging = null;
  #timer = 0;

  /**
   * Throws if the engine cannot read the position or the answer.
   *
   * @param {Pick<Context, "malpan" | "ui" | "redraw">} context
   * @param {Task} task
   * @param {Events} [events]
   */
  constructor(context, task, events = {}) {
    this.#context = context;
    this.#task = task;
    this.#events = events;
    this.#answer = moveOf(context.malpan, task, task.answer[0]);
    this.#tree = context.malpan.createTree({ rules: task.rules, fen: task.fen });
    this.#start = this.#tree.position(0);
  }

  get isOver() {
    return this.stage === "solved" || this.stage === "shown";
  }

  get hasHint() {
    const isOpen = this.stage === "asking" || this.stage === "wrong";
    return isOpen && this.#hintsGiven < this.#task.hints.length;
  }

  get #wantsMove() {
    return this.#node === 0 && !this.isOver;
  }

  get #hints() {
    return this.#task.hints.slice(0, this.#hintsGiven);
  }

  /** @returns {BoardView} */
  board() {
    const { turn } = this.#start;
    const position = this.line?.position() ?? this.#tree.position(this.#node);
    const bottom = this.isFlipped ? OTHER_SIDE[turn] : turn;
    const view = viewOfPosition(position, { bottom, active: this.#wantsMove });
    if (!this.#wantsMove) {
      const reason = this.stage === "wrong" ? this.#attempt?.reason : null;
      return { ...view, badge: this.#badge(), shapes: reason?.shapes };
    }
    const { from, to } = this.#answer;
    const step = this.#hints.at(-1) ?? "idea";
    const hint = step === "idea" ? null : { from, to: step === "move" ? to : null };
    return { ...view, lastMove: this.#task.lastMove, shapes: this.#task.shapes, hint };
  }

  /** @returns {Saying} */
  saying() {
    const { words } = this.#task;
    const attempt = /** @type {Attempt} */ (this.#attempt);
    if (this.stage === "checking") return { heading: t("checkingMove") };
    if (this.stage === "wrong") return { ...words.wrong(attempt), judgement: "blunder" };
    if (this.stage === "asking") {
      const hints = this.#hints.map((step) => this.#wordsOfHint(step));
      return { ...words.asking(), ...(hints.length > 0 && { texts: hints }) };
    }
    const lines = this.#task.lines?.() ?? [];
    const offers = lines.map((line) => ({ label: line.label, act: () => this.#play(line) }));
    if (this.stage === "shown") return { ...words.shown(), offers };
    return { ...words.solved(attempt), judgement: "right", offers };
  }

  /** @param {string} text A move, which may not be legal. */
  async attempt(text) {
    if (!this.#wantsMove) return;
    const { ui, redraw } = this.#context;
    const refusal = catchEngineError(() => {
      this.#node = this.#tree.play(0, text);
    });
    if (refusal) return ui.warn(refusal.message);
    const after = this.#tree.position(this.#node);
    const move = /** @type {PlayedMove} */ (after.lastMove);
    ui.clearNotice();
    ui.sound(soundOfMove(after));

    this.stage = "checking";
    this.#judging = new AbortController();
    const { signal } = this.#judging;
    redraw();
    const verdict = await this.#task.judge(move, signal);
    if (signal.aborted) return;
    this.#judging = null;
    if (verdict) return this.#conclude({ ...verdict, move, after });
    this.askAgain();
    ui.warn(t("coachFailed"));
  }

  hint() {
    if (!this.hasHint) return;
    this.#hintsGiven++;
    this.askAgain();
    this.#context.ui.clearNotice("refusal");
    this.#context.ui.announce(this.#wordsOfHint(this.#hints[this.#hintsGiven - 1]));
  }

  showAnswer() {
    if (this.isOver) return;
    this.#stop();
    this.stage = "shown";
    this.#grade("failed");
    this.#play({ moves: this.#task.answer });
  }

  /** Takes back a try that has not solved it. */
  askAgain() {
    if (this.isOver) return;
    this.#stop();
    [this.stage, this.#node] = ["asking", 0];
    this.#context.redraw();
  }

  flip() {
    this.isFlipped = flipFrom(this.#context.ui, this.board().bottom) !== this.#start.turn;
    this.#context.redraw();
  }

  close() {
    this.#stop();
    this.#tree.dispose();
  }

  /** @param {Attempt} attempt */
  #conclude(attempt) {
    const { ui, redraw } = this.#context;
    [this.#attempt, this.stage] = [attempt, attempt.verdict];
    if (attempt.verdict === "solved") {
      this.#grade(this.#hintsGiven > 0 ? "helped" : "solved");
      this.#events.onSolved?.();
    } else {
      this.#grade("failed");
      this.#timer = setTimeout(() => {
        this.#node = 0;
        redraw();
      }, LINGER);
    }
    ui.sound(attempt.verdict === "solved" ? "start" : "refusal");
    ui.announce(`${attempt.move.description} ${wordsOf(this.saying())}`);
    redraw();
  }

  /** @param {Showing} showing */
  #grade(showing) {
    if (!this.#isGraded) this.#events.onGraded?.(showing);
    this.#isGraded = true;
  }

  /** @param {Omit<TaskLine, "label">} line */
  #play({ moves, from }) {
    const { rules, fen } = this.#task;
    this.#stop();
    this.line = new LinePlayer(this.#context, { rules, fen, moves }, from);
    this.#context.ui.clearNotice("refusal");
    this.#context.ui.announce(wordsOf(this.saying()));
    this.#context.redraw();
  }

  /** Ends all that would go on by itself. */
  #stop() {
    clearTimeout(this.#timer);
    this.#judging?.abort();
    this.line?.close();
    this.#judging = this.line = null;
  }

  /** @param {Task["hints"][number]} step */
  #wordsOfHint(step) {
    const { from, to } = this.#answer;
    if (step === "idea") return this.#task.words.idea?.() ?? "";
    if (step === "move") return t("hintMove", { from, to });
    return t("hintPiece", { kind: this.#start.pieces[from]?.kind ?? "", square: from });
  }

  /** @returns {BoardView["badge"]} */
  #badge() {
    if (!this.#attempt || this.line || this.stage === "checking") return null;
    const square = this.#attempt.move.to;
    return this.stage === "solved"
      ? { square, sign: "✓", judgement: "right", label: t("rightMove") }
      : { square, sign: "✕", judgement: "blunder", label: t("wrongMove") };
  }
}
