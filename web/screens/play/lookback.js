/** @import { Tree } from "../../api/malpan.js" */
/** @import { Step } from "../../components/table/browsing.js" */
import { markCurrentMove, showMoves } from "../../components/table/move-list.js";
import { nodesOf } from "../../services/games/position.js";

/** A copy of the game's moves, in which the player looks back while the game goes on. */
export class Lookback {
  /** @type {Tree} */
  tree;
  /**
   * The nodes of the game, from its start.
   *
   * @type {number[]}
   */
  #line = [0];
  /**
   * Null keeps up with the game.
   *
   * @type {number | null}
   */
  #ply = null;

  /** @param {Tree} tree */
  constructor(tree) {
    this.tree = tree;
  }

  get ply() {
    return this.#ply ?? this.#line.length - 1;
  }

  get id() {
    return this.#line[this.ply];
  }

  get isBehind() {
    return this.#ply !== null;
  }

  /** @param {Tree} tree The game as it now stands. */
  update(tree) {
    this.tree.dispose();
    this.tree = tree;
    this.#line = [0, ...tree.mainLine()];
    this.#goTo(this.#ply ?? Infinity);
    showMoves(nodesOf(tree));
  }

  /** @param {Step | number} where */
  browse(where) {
    const { ply } = this;
    const steps = { first: 0, above: 0, previous: ply - 1, next: ply + 1 };
    this.#goTo(
      typeof where === "number" ? this.#line.indexOf(where) : (Object(steps)[where] ?? Infinity),
    );
  }

  mark() {
    markCurrentMove(this.id);
  }

  /** @param {number} ply */
  #goTo(ply) {
    this.#ply = ply < this.#line.length - 1 ? Math.max(ply, 0) : null;
    if (this.#line.length === 1) this.#ply = null;
  }
}
