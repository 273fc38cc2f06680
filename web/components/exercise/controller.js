/** @import { ExercisePosition, PlayedMove } from "../../api/malpan.js" */
/** @import { Showing } from "../../services/cards/scheduler.js" */
/** @import { Context } from "../../services/context.js" */
/** @import { Coach } from "../../services/engine/coach.js" */
/** @import { BoardView } from "../../services/games/position.js" */
/** @import { Language } from "../../services/i18n/catalogue.js" */
/** @import { Saying } from "../../services/review/saying.js" */
/** @import { Attempt, Task, TaskLine } from "./task.js" */
import { catchEngineError } from "../../services/base/engine-error.js";
import { OTHER_SIDE } from "../../services/base/sides.js";
import { LinePlayer } from "../../services/games/line-player.js";
import { flipFrom, soundOfMove, viewOfPosition } from "../../services/games/position.js";
import { wordsFor } from "../../services/i18n/catalogue.js";
import { wordsOf } from "../../services/review/saying.js";
import { Hints } from "./hints.js";
import { Judge } from "./judge.js";
import { t } from "./words.js";

/** How long a wrong move, or the end of its refutation, stays on the board. In milliseconds. */
export const LINGER = 1500;
/** Before the opponent replies. */
export const PAUSE = 400;

/**
 * @typedef {object} Events
 * @property {(showing: Showing) => void} [onGraded] Once: at the first failure, or when it is solved.
 * @property {() => void} [onSolved] At whichever try.
 * @property {(attempt: Attempt) => void} [onRefused] At each try that is taken back.
 * @property {(moves: string[]) => void} [onRight] After each move that does not end it.
 * @property {(attempt: Attempt) => void} [onJudged] At every try, before any of those.
 * @property {(position: ExercisePosition) => void} [onReplied] As the reply comes on the board.
 * @property {() => Saying | undefined} [saying] What its screen shows in place of its own words, to be spoken too.
 *
 * @typedef {object} Surroundings
 * @property {Context["malpan"]} malpan
 * @property {Pick<Context["worker"], "want">} worker
 * @property {Pick<Context["ui"], "announce" | "warn" | "clearNotice" | "sound">} ui
 * @property {() => void} redraw
 * @property {Language} [language] If it is not the page's.
 */

/** One task: the player's tries, the replies and refutations, the hints, and the answer. */
export class ExerciseController {
  /** @type {"asking" | "checking" | "good" | "wrong" | "solved" | "lost" | "shown"} */
  stage = "asking";
  /** @type {LinePlayer | null} */
  line = null;
  isFlipped = false;
  /** Wrong tries, and moves that had a hint. */
  slips = 0;
  #context;
  #t;
  #task;
  #events;
  #judge;
  #hints;
  #position;
  #solver;
  /** @type {ExercisePosition | null} After a try, until it is answered or taken back. */
  #trial = null;
  /** @type {Attempt | null} */
  #attempt = null;
  #isGraded = false;
  #timer = 0;

  /**
   * Throws if the engine cannot read the position or the solution.
   *
   * @param {Surroundings} context
   * @param {Pick<Coach, "createExercise">} coach
   * @param {Task} task
   * @param {Events} [events]
   */
  constructor(context, coach, task, events = {}) {
    this.#context = context;
    this.#t = wordsFor(context, t);
    this.#task = task;
    this.#events = events;
    this.#judge = new Judge(context.worker, coach, task.exercise);
    this.#hints = new Hints(task, this.#t);
    this.#position = this.#judge.position();
    this.#solver = this.#position.turn;
  }

  get isOver() {
    return this.stage === "solved" || this.stage === "lost" || this.stage === "shown";
  }

  get hasHint() {
    return this.#isOpen && this.#hints.hasMore;
  }

  get hasAnswer() {
    return Boolean(this.#task.words.shown);
  }

  /** How many of the solver's moves have been right. */
  get done() {
    return Math.ceil(this.#judge.moves.length / 2);
  }

  get context() {
    return this.#context;
  }

  get solver() {
    return this.#solver;
  }

  /** One that is played out has none written, so this is then the moves so far. */
  get solution() {
    const { rules = "standard", fen = "", solution } = this.#task.exercise;
    return { rules, fen, moves: solution ?? this.#judge.moves };
  }

  get #isRefused() {
    return this.stage === "wrong" || this.stage === "good";
  }

  get #isOpen() {
    return this.#isRefused || (this.stage === "asking" && !this.#trial);
  }

  get #spoken() {
    return wordsOf(this.#events.saying?.() ?? this.saying());
  }

  /** @returns {BoardView} */
  board() {
    const bottom = this.isFlipped ? OTHER_SIDE[this.#solver] : this.#solver;
    const position = this.line?.position() ?? this.#trial ?? this.#position;
    const active = this.#isOpen && !this.#trial;
    const view = viewOfPosition(position, { bottom, active });
    const { lastMove, shapes } = this.#task;
    if (active)
      return { ...view, ...(this.done === 0 && { lastMove, shapes }), ...this.#hints.marks };
    if (position.fen !== this.#attempt?.after.fen || this.stage === "checking") return view;
    return { ...view, badge: this.#badge(), shapes: this.#attempt.reason?.shapes };
  }

  /** @returns {Saying} */
  saying() {
    const { words, lines } = this.#task;
    const attempt = /** @type {Attempt} */ (this.#attempt);
    if (this.stage === "checking") return { heading: this.#t("checkingMove") };
    if (this.stage === "good")
      return (
        words.good?.(attempt) ?? { heading: this.#t("goodMove"), texts: [this.#t("lookForBest")] }
      );
    if (this.stage === "wrong") {
      return { ...words.wrong(attempt), judgement: "blunder", offers: this.#offersWhenWrong() };
    }
    if (this.stage === "asking") {
      const { texts } = this.#hints;
      return { ...words.asking(this.done), ...(texts.length > 0 && { texts }) };
    }
    const offers = (lines?.() ?? []).map((line) => ({
      label: line.label,
      act: () => this.#play(line),
    }));
    if (this.stage === "solved") return { ...words.solved(attempt), judgement: "right", offers };
    const ending = this.stage === "lost" ? words.lost?.(attempt) : words.shown?.();
    return { heading: "", ...ending, offers };
  }

  /** @param {string} text A move, which may not be legal. */
  async attempt(text) {
    if (!this.#isOpen || this.#trial) return;
    const { ui, redraw } = this.#context;
    let after = this.#position;
    const refusal = catchEngineError(() => {
      after = this.#judge.position(text);
    });
    if (refusal) return ui.warn(refusal.message);
    const move = /** @type {PlayedMove} */ (after.lastMove);
    this.#stop();
    this.#trial = after;
    ui.clearNotice();
    ui.sound(soundOfMove(after));

    let verdict = this.#judge.attempt(move.uci);
    if (verdict instanceof Promise) {
      this.stage = "checking";
      redraw();
      const found = await verdict;
      if (!found) return this.#fail();
      verdict = found;
    }
    this.#conclude({ ...verdict, move, after });
  }

  async hint() {
    if (!this.hasHint) return;
    const { ui, redraw } = this.#context;
    this.askAgain();
    const known = this.#hints.move ? [this.#hints.move.uci] : this.#judge.answer();
    const answer = known instanceof Promise ? await known : known;
    if (!answer) return this.#fail();
    if (this.#hints.texts.length === 0) this.slips++;
    const { lastMove } = this.#judge.position(answer[0]);
    ui.clearNotice("refusal");
    ui.announce(this.#hints.give(/** @type {PlayedMove} */ (lastMove), this.#position));
    redraw();
  }

  showAnswer() {
    if (this.isOver) return;
    const from = this.#judge.moves.length;
    this.stage = "shown";
    this.#grade("failed");
    this.#play({ moves: this.#task.exercise.solution ?? [], from });
  }

  /** Puts the position back after a try that has not solved it. What was said of it stays. */
  takeBack() {
    if (!this.#isRefused || !this.#trial) return;
    this.#stop();
    this.#context.ui.announce(this.#t("takenBack"), { after: true });
    this.#context.redraw();
  }

  askAgain() {
    if (this.isOver) return;
    this.#stop();
    this.stage = "asking";
    this.#context.redraw();
  }

  /** A reason is in the language that it was found in. */
  reword() {
    if (this.stage === "wrong") this.askAgain();
  }

  flip() {
    this.isFlipped = flipFrom(this.#context.ui, this.board().bottom) !== this.#solver;
    this.#context.redraw();
  }

  /** Nothing goes on by itself after this. It can be taken up again as it stands. */
  close() {
    this.#stop();
    if (this.stage === "checking") this.stage = "asking";
  }

  #fail() {
    this.askAgain();
    this.#context.ui.warn(this.#t("coachFailed"));
  }

  /** @param {Attempt} attempt */
  #conclude(attempt) {
    const { ui, redraw } = this.#context;
    const isAccepted = attempt.verdict === "good" && this.#task.acceptsGood;
    const verdict = isAccepted ? "solved" : attempt.verdict;
    this.#attempt = attempt;
    this.stage = verdict === "right" ? "asking" : verdict;
    this.#position = isAccepted ? attempt.after : this.#judge.position();
    this.#events.onJudged?.({ ...attempt, verdict });
    if (this.#isRefused) this.#events.onRefused?.(attempt);
    else this.#hints.clear();
    if (verdict === "wrong") this.slips++;
    if (verdict === "wrong" || verdict === "lost") this.#grade("failed");
    if (verdict === "right") this.#events.onRight?.(this.#judge.moves);
    if (verdict === "solved") {
      this.#grade(this.slips > 0 ? "helped" : "solved");
      this.#events.onSolved?.();
    }

    if (this.#isRefused) this.#refute();
    else if (attempt.reply) this.#timer = setTimeout(() => this.#showReply(), PAUSE);
    else this.#trial = null;
    if (verdict === "solved") ui.sound("start");
    if (verdict === "wrong" || verdict === "lost") ui.sound("refusal");
    const reply = attempt.reply ? this.#position.lastMove?.description : "";
    ui.announce([attempt.move.description, reply, this.#spoken].filter(Boolean).join(" "));
    redraw();
  }

  #showReply() {
    this.#trial = null;
    this.#context.ui.sound(soundOfMove(this.#position));
    this.#events.onReplied?.(this.#position);
    this.#context.redraw();
  }

  /** Plays the reason's line on the board, and then takes it all back. */
  #refute() {
    const { move, after, reason } = /** @type {Attempt} */ (this.#attempt);
    const { rules, fen } = this.#position;
    const linger = () => {
      const waits = this.#task.waits && this.stage === "wrong";
      if (!waits) this.#timer = setTimeout(() => this.takeBack(), LINGER);
    };
    this.#stop();
    this.#trial = after;
    if (!reason?.line.length) return linger();
    const line = { rules, fen, moves: [move.uci, ...reason.line] };
    this.line = new LinePlayer(this.#context, line, 1, linger);
    this.#context.redraw();
  }

  #offersWhenWrong() {
    const label = this.#t(this.#task.waits ? "takeItBack" : "tryAgain");
    if (this.#trial) return [{ label, act: () => this.takeBack(), main: true }];
    const hasLine = Boolean(this.#attempt?.reason?.line.length);
    return hasLine ? [{ label: this.#t("showAgain"), act: () => this.#refute() }] : [];
  }

  /** @param {Showing} showing */
  #grade(showing) {
    if (!this.#isGraded) this.#events.onGraded?.(showing);
    this.#isGraded = true;
  }

  /** @param {Omit<TaskLine, "label">} line */
  #play({ moves, from }) {
    this.#stop();
    this.line = new LinePlayer(this.#context, { ...this.solution, moves }, from);
    this.#context.ui.clearNotice("refusal");
    this.#context.ui.announce(this.#spoken);
    this.#context.redraw();
  }

  /** Ends all that would go on by itself. */
  #stop() {
    clearTimeout(this.#timer);
    this.#judge.cancel();
    this.line?.close();
    this.#trial = this.line = null;
  }

  /** @returns {BoardView["badge"]} */
  #badge() {
    const square = this.#attempt?.move.to ?? "";
    if (this.stage === "solved")
      return { square, sign: "✓", judgement: "right", label: this.#t("rightMove") };
    if (this.stage !== "wrong") return null;
    return { square, sign: "✕", judgement: "blunder", label: this.#t("wrongMove") };
  }
}
