/** @import { Malpan } from "../lib/malpan.js" */
/** @import { Step } from "./browsing.js" */
/** @import { Line } from "./line.js" */
import { announce } from "../shell/announcer.js";
import { button, element } from "../shell/dom.js";
import { playSound, soundOfMove } from "../shell/sound.js";
import { mainMovesOf, numbered } from "./line.js";
import { describeArrival } from "./tree-view.js";

/** In milliseconds. */
const PACE = 900;

/** Plays a short line on the board, a move at a time, until the player takes over. */
export class LinePlayer {
  element = element("p", { class: "played-line" });
  #tree;
  #ids;
  #onChange;
  #ply = 0;
  #timer = 0;

  /**
   * @param {Malpan} malpan
   * @param {Line} line
   * @param {() => void} onChange
   * @param {number} [from] How many of its moves are on the board already.
   */
  constructor(malpan, line, onChange, from = 0) {
    this.#tree = malpan.createTree(line);
    this.#ids = [0, ...this.#tree.mainLine()];
    this.#onChange = onChange;
    for (const [place, move] of mainMovesOf(this.#tree).entries()) {
      this.element.append(
        button("move", numbered(move, place), () => this.#goTo(place + 1)),
        " ",
      );
    }
    this.#ply = from;
    this.#mark();
    this.#playOn(PACE / 2);
  }

  get atStart() {
    return this.#ply === 0;
  }

  get atEnd() {
    return this.#ply === this.#ids.length - 1;
  }

  position() {
    return this.#tree.position(this.#ids[this.#ply]);
  }

  /** @param {Step} step */
  browse(step) {
    const plies = { previous: this.#ply - 1, next: this.#ply + 1, last: Infinity };
    this.#goTo(Object(plies)[step] ?? 0);
  }

  close() {
    clearTimeout(this.#timer);
    this.#tree.dispose();
  }

  /** @param {number} delay */
  #playOn(delay) {
    if (this.atEnd) return;
    this.#timer = setTimeout(() => {
      this.#goTo(this.#ply + 1);
      playSound(soundOfMove(this.position()));
      this.#playOn(PACE);
    }, delay);
  }

  /** @param {number} ply */
  #goTo(ply) {
    clearTimeout(this.#timer);
    this.#ply = Math.max(0, Math.min(ply, this.#ids.length - 1));
    this.#mark();
    this.#onChange();
    announce(describeArrival(this.position()));
  }

  #mark() {
    for (const [place, move] of [...this.element.children].entries()) {
      move.ariaCurrent = place + 1 === this.#ply ? "step" : null;
    }
  }
}
