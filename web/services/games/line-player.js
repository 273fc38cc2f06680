/** @import { Context } from "../context.js" */
/** @import { Line } from "./line.js" */
/** @import { Step } from "./position.js" */
import { mainMovesOf, numbered } from "./line.js";
import { describeArrival, plyAfter, soundOfMove } from "./position.js";

/** In milliseconds. */
const PACE = 900;

/** Plays a short line on the board, a move at a time, until the player takes over. */
export class LinePlayer {
  /** Its moves, numbered. */
  names;
  ply;
  #context;
  #tree;
  #ids;
  #timer = 0;
  #onEnd;

  /**
   * @param {Pick<Context, "malpan" | "redraw"> & { ui: Pick<Context["ui"], "announce" | "sound"> }} context
   * @param {Line} line
   * @param {number} [from] How many of its moves are on the board already.
   * @param {() => void} [onEnd] If it has got there by itself.
   */
  constructor(context, line, from = 0, onEnd = () => {}) {
    this.#onEnd = onEnd;
    this.#context = context;
    this.#tree = context.malpan.createTree(line);
    this.#ids = [0, ...this.#tree.mainLine()];
    this.names = mainMovesOf(this.#tree).map(numbered);
    this.ply = from;
    this.#playOn(from > 0 ? PACE : PACE / 2);
  }

  get atStart() {
    return this.ply === 0;
  }

  get atEnd() {
    return this.ply === this.names.length;
  }

  position() {
    return this.#tree.position(this.#ids[this.ply]);
  }

  /** @param {Step} step */
  browse(step) {
    this.goTo(plyAfter(step, this.ply));
  }

  /**
   * @param {number} ply
   * @param {{ after?: boolean }} [speech]
   */
  goTo(ply, speech) {
    clearTimeout(this.#timer);
    this.ply = Math.max(0, Math.min(ply, this.names.length));
    this.#context.redraw();
    this.#context.ui.announce(describeArrival(this.position()), speech);
  }

  close() {
    clearTimeout(this.#timer);
    this.#tree.dispose();
  }

  /** @param {number} delay */
  #playOn(delay) {
    if (this.atEnd) return this.#onEnd();
    this.#timer = setTimeout(() => {
      // It must not cut off the words that the line goes with.
      this.goTo(this.ply + 1, { after: true });
      this.#context.ui.sound(soundOfMove(this.position()));
      this.#playOn(PACE);
    }, delay);
  }
}
