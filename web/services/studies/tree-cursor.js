/** @import { Side, Tree, TreeNode } from "../../api/malpan.js" */
/** @import { Step } from "../games/position.js" */

/**
 * @typedef {object} Path Unlike an id, it holds when the game is written and read again.
 * @property {number} ply
 * @property {[ply: number, child: number][]} variations Where it leaves a line, and by which child.
 */

/** A tree, and the node of it that is on the board. */
export class TreeCursor {
  tree;
  id = 0;
  /**
   * By their ids. Removed ones stay, for undo.
   *
   * @type {Map<number, TreeNode>}
   */
  nodes = new Map();

  /** @param {Tree} tree It is disposed of with this. */
  constructor(tree) {
    this.tree = tree;
    this.readAll();
  }

  get node() {
    return this.#at(this.id);
  }

  /** Asking the engine for one node replays the game, so many are read together. */
  readAll() {
    for (const node of this.tree.nodes()) this.nodes.set(node.id, node);
  }

  /** The moves that lead here. */
  moves() {
    return this.line().flatMap(({ move }) => move?.uci ?? []);
  }

  /** @returns {Path} */
  path() {
    /** @type {Path["variations"]} */
    const variations = [];
    for (let node = this.node; node.parent !== null; node = this.#at(node.parent)) {
      const child = this.#at(node.parent).children.indexOf(node.id);
      if (child > 0) variations.push([node.ply, child]);
    }
    return { ply: this.node.ply, variations };
  }

  /**
   * @param {Path} path Followed for as long as the tree has it.
   * @returns {boolean} Whether that was to its end.
   */
  follow({ ply, variations }) {
    const children = new Map(variations);
    for (this.id = 0; this.node.ply < ply; ) {
      const child = this.node.children[children.get(this.node.ply + 1) ?? 0];
      if (child === undefined) return false;
      this.id = child;
    }
    return true;
  }

  /** @param {Step | number} where "above" and "below" go to the other moves of this position. */
  browse(where) {
    const { parent, children } = this.node;
    const siblings = parent === null ? [] : this.#at(parent).children;
    const place = siblings.indexOf(this.id);
    const targets = {
      first: 0,
      previous: parent,
      next: children[0],
      last: children[0],
      above: siblings[place - 1],
      below: siblings[place + 1],
    };
    this.id = typeof where === "number" ? where : (targets[where] ?? this.id);
    while (where === "last" && this.node.children.length > 0) this.id = this.node.children[0];
  }

  /** Each side's last clock time on the way here. */
  clocks() {
    /** @type {Record<Side, number | null>} */
    const clocks = { white: null, black: null };
    for (const { move, clock } of this.line())
      if (move && clock !== null) clocks[move.side] = clock;
    return clocks;
  }

  dispose() {
    this.tree.dispose();
  }

  /** From the start to the node on the board. */
  line() {
    const nodes = [this.node];
    for (let { parent } = nodes[0]; parent !== null; parent = nodes.at(-1)?.parent ?? null) {
      nodes.push(this.#at(parent));
    }
    return nodes.reverse();
  }

  /** @param {number} id */
  #at(id) {
    return /** @type {TreeNode} */ (this.nodes.get(id));
  }
}
