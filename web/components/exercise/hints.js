/** @import { PlayedMove, TreePosition } from "../../api/malpan.js" */
/** @import { BoardView } from "../../services/games/position.js" */
/** @import { Task } from "./task.js" */
/** @import { t } from "./words.js" */

/** The hints that have been given for one move. */
export class Hints {
  /** @type {PlayedMove | null} What they point to. */
  move = null;
  #task;
  #t;
  #kind = "";
  /** @type {Task["hints"]} */
  #given = [];

  /**
   * @param {Task} task
   * @param {typeof t} words
   */
  constructor(task, words) {
    this.#t = words;
    this.#task = task;
  }

  get hasMore() {
    return this.#given.length < this.#task.hints.length;
  }

  get texts() {
    return this.#given.map((step) => this.#wordsOf(step, this.#task.exercise.plain));
  }

  /** @returns {Partial<BoardView>} */
  get marks() {
    const step = this.#given.at(-1);
    if (!this.move || !step || step === "idea") return {};
    const { from, to } = this.move;
    if (step === "piece") return { hint: { from, to: null } };
    return { hint: { from, to }, shapes: [{ from, to, colour: "blue" }] };
  }

  /**
   * @param {PlayedMove} move
   * @param {TreePosition} position
   * @returns {string} For a screen reader, which always needs the squares.
   */
  give(move, position) {
    const step = this.#task.hints[this.#given.length];
    this.#given.push(step);
    [this.move, this.#kind] = [move, position.pieces[move.from]?.kind ?? ""];
    return this.#wordsOf(step, false);
  }

  clear() {
    [this.move, this.#given] = [null, []];
  }

  /**
   * @param {Task["hints"][number]} step
   * @param {boolean} [isPlain]
   */
  #wordsOf(step, isPlain) {
    const { from = "", to = "" } = this.move ?? {};
    if (step === "idea") return this.#task.words.idea?.() ?? "";
    if (isPlain) return this.#t(step === "move" ? "hintArrow" : "hintMarked");
    if (step === "move") return this.#t("hintMove", { from, to });
    return this.#t("hintPiece", { kind: this.#kind, square: from });
  }
}
