/** @import { Tree, TreeNode } from "../api/malpan.js" */
/** @import { Step } from "../services/games/position.js" */
import { nodesOf } from "../services/games/position.js";
import { scoreSheet } from "./score-sheet.js";

/** A game that does not change, and the place in it that is on show. */
export class TreeCursor {
  id = 0;

  /** @param {Tree} tree */
  constructor(tree) {
    this.tree = tree;
    this.nodes = nodesOf(tree);
    this.rows = scoreSheet(this.nodes);
  }

  get node() {
    return this.#node(this.id);
  }

  /**
   * Above and below are the other moves that could stand in the place of this one.
   *
   * @param {Step} step
   * @returns {number} Where it leads, which at either end is here.
   */
  after(step) {
    const { id, parent, children } = this.node;
    if (step === "first") return 0;
    if (step === "previous") return parent ?? id;
    if (step === "next") return children[0] ?? id;
    if (step === "last") {
      let end = this.node;
      while (end.children.length > 0) end = this.#node(end.children[0]);
      return end.id;
    }
    const rivals = parent === null ? [id] : this.#node(parent).children;
    return rivals.at((rivals.indexOf(id) + (step === "below" ? 1 : -1)) % rivals.length) ?? id;
  }

  /** @param {number} id */
  #node(id) {
    return /** @type {TreeNode} */ (this.nodes.get(id));
  }
}
