/** @import { Address } from "../../services/base/address.js" */
/** @import { Context } from "../../services/context.js" */
/** @import { OpenPuzzle } from "../../services/puzzles/puzzle.js" */
/** @import { RunName } from "../../services/puzzles/runs.js" */
import { ExerciseController } from "../../components/exercise/controller.js";
import { puzzleTask } from "../../components/puzzle/task.js";
import { addressOf } from "../../services/base/address.js";
import { CoachRequest } from "../../services/engine/coach-request.js";
import { Progress } from "../../services/progress/progress.js";
import { PuzzleCollection } from "../../services/puzzles/collection.js";
import { keepAsCard, openPuzzle, recordPuzzle } from "../../services/puzzles/puzzle.js";
import { idOfRun, RUNS } from "../../services/puzzles/runs.js";
import { wordsOf } from "../../services/review/saying.js";
import { PUZZLE } from "../../services/storage/progress.js";
import { t } from "./words.js";

const FIRST_RATING = 450;
const RATING_STEP = 50;
/** In milliseconds, from a verdict to the next puzzle. */
export const GAP = 500;
/** The seconds left that a screen reader is told of. */
const WARNINGS = [60, 10];

/** A streak, or three minutes, of puzzles that get harder. None is rated. */
export class RunController {
  /** @type {RunName} */
  name = "streak";
  /** @type {"ready" | "loading" | "offline" | "running" | "over"} */
  state = "ready";
  /** @type {ExerciseController | null} */
  exercise = null;
  /** @type {OpenPuzzle | null} */
  puzzle = null;
  /** @type {{ puzzle: OpenPuzzle, isSolved: boolean }[]} */
  tried = [];
  /** The best before this run. */
  former = 0;
  progress;
  #context;
  #endsAt = Infinity;
  #request;
  #ticker = 0;
  #timer = 0;

  /** @param {Context} context */
  constructor(context) {
    this.#context = context;
    this.#request = new CoachRequest(context);
    this.progress = Progress.of(context.redraw);
  }

  get score() {
    return this.tried.filter(({ isSolved }) => isSolved).length;
  }

  get missesLeft() {
    return RUNS[this.name].misses - (this.tried.length - this.score);
  }

  /** From the time itself, since a hidden tab's timers run late. */
  get secondsLeft() {
    return Math.max(Math.ceil((this.#endsAt - Date.now()) / 1000), 0);
  }

  get isBusy() {
    return this.state === "running";
  }

  /** @param {Address} address */
  enter({ id }) {
    const name = id === "timed" ? id : "streak";
    this.#context.setAddress(addressOf("run", { id: name }));
    if (name === this.name) return;
    this.#halt();
    [this.name, this.state, this.tried] = [name, "ready", []];
  }

  leave() {
    this.#halt();
    this.state = this.tried.length > 0 ? "over" : "ready";
  }

  reword() {
    this.exercise?.reword();
  }

  async start() {
    this.#halt();
    [this.state, this.tried, this.#endsAt] = ["loading", [], Infinity];
    this.#context.redraw();
    await this.#next();
  }

  finish() {
    this.#halt();
    this.state = "over";
    this.#context.ui.sound("end");
    const texts = this.score > this.former ? [t("newBest")] : [];
    this.#context.ui.announce(wordsOf({ heading: t("runScore", { count: this.score }), texts }));
    this.#context.redraw();
  }

  async #next() {
    const { progress } = this;
    const { ui, redraw } = this.#context;
    const rating = FIRST_RATING + RATING_STEP * this.score;
    const isSeen = (/** @type {string} */ id) => progress.has(PUZZLE + id);
    const loaded = await this.#request.load(
      progress.ready.then(() => PuzzleCollection.shared.next({ rating, isSeen })),
    );
    if (!loaded) return;
    const { coach, found } = loaded;
    if (!coach || typeof found === "string") {
      if (this.state === "running" && found !== "exhausted") ui.warn(t("fileMissing"));
      if (this.state === "running" || found === "exhausted") return this.finish();
      this.state = "offline";
      return redraw();
    }
    if (this.state !== "running") this.#startClock();
    const puzzle = openPuzzle(coach, found);
    this.puzzle = puzzle;
    recordPuzzle(progress, puzzle, null);
    this.exercise?.close();
    const task = { ...puzzleTask(coach, puzzle), waits: true };
    this.exercise = new ExerciseController(this.#context, coach, task, {
      onGraded: (showing) => this.#count(puzzle, showing !== "failed"),
    });
    ui.announce(`${puzzle.lastMove?.description} ${wordsOf(this.exercise.saying())}`, {
      after: true,
    });
    redraw();
  }

  #startClock() {
    this.state = "running";
    this.former = this.progress.best(idOfRun(this.name));
    this.#endsAt = Date.now() + RUNS[this.name].time;
    this.#context.ui.focusBoard();
    if (this.#endsAt < Infinity) this.#tick();
  }

  #tick() {
    const { secondsLeft } = this;
    if (secondsLeft === 0) return this.finish();
    if (WARNINGS.includes(secondsLeft)) {
      this.#context.ui.announce(t("secondsLeft", { count: secondsLeft }), { after: true });
    }
    this.#ticker = setTimeout(() => this.#tick(), (this.#endsAt - Date.now()) % 1000 || 1000);
    this.#context.redraw();
  }

  /**
   * @param {OpenPuzzle} puzzle
   * @param {boolean} isSolved
   */
  #count(puzzle, isSolved) {
    if (this.secondsLeft === 0) return;
    this.tried.push({ puzzle, isSolved });
    if (isSolved) this.progress.record({ id: idOfRun(this.name), score: this.score });
    else keepAsCard(puzzle);
    if (this.missesLeft > 0) this.#timer = setTimeout(() => this.#next(), isSolved ? GAP : 2 * GAP);
    // The last miss stays on the board with its reason, until the player has read it.
    else clearTimeout(this.#ticker);
  }

  #halt() {
    this.#request.cancel();
    clearTimeout(this.#ticker);
    clearTimeout(this.#timer);
    this.exercise?.close();
    this.exercise = null;
  }
}
