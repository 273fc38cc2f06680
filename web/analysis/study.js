/** @import { Notes, Shape, Side, Tree, TreeNode } from "../lib/malpan.js" */
/** @import { Step } from "../table/browsing.js" */
import { nodesOf } from "../table/tree-view.js";

/** A tree, and the node of it that is on the board. */
export class Study {
  tree;
  id = 0;
  /**
   * Asking the engine for one node replays the game, so all are read together.
   *
   * @type {Map<number, TreeNode> | null}
   */
  #nodes = null;

  /** @param {Tree} tree */
  constructor(tree) {
    this.tree = tree;
  }

  get nodes() {
    this.#nodes ??= nodesOf(this.tree);
    return this.#nodes;
  }

  get node() {
    return this.#at(this.id);
  }

  /** To be called when the tree has been changed. */
  refresh() {
    this.#nodes = null;
  }

  /** From the start to the node on the board. */
  path() {
    const nodes = [this.node];
    for (let { parent } = nodes[0]; parent !== null; parent = nodes.at(-1)?.parent ?? null) {
      nodes.push(this.#at(parent));
    }
    return nodes.reverse();
  }

  /** The moves that lead here. Unlike ids, they hold when the game is written and read again. */
  moves() {
    return this.path().flatMap(({ move }) => move?.uci ?? []);
  }

  /** @param {string[]} moves Followed for as long as the tree has them. */
  follow(moves) {
    this.id = 0;
    for (const uci of moves) {
      const child = this.node.children.find((id) => this.#at(id).move?.uci === uci);
      if (child === undefined) return;
      this.id = child;
    }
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

  /**
   * @param {string} move
   * @returns {boolean} Whether it is new to the tree.
   */
  play(move) {
    const { children } = this.node;
    this.id = this.tree.play(this.id, move);
    return !children.includes(this.id);
  }

  /** The move on the board, and all that follows it. */
  remove() {
    const { id, parent } = this.node;
    this.tree.remove(id);
    this.id = parent ?? 0;
  }

  /** @param {Partial<Notes>} changes */
  annotate(changes) {
    this.tree.annotate(this.id, changes);
  }

  /**
   * Drawing a shape again rubs it out, and drawing it in another colour changes it.
   *
   * @param {Shape} shape
   * @returns {boolean} Whether it is now there.
   */
  toggleShape(shape) {
    const { shapes } = this.node;
    const old = shapes.find(({ from, to }) => from === shape.from && to === shape.to);
    const drawn = old?.colour !== shape.colour;
    this.annotate({
      shapes: [...shapes.filter((each) => each !== old), ...(drawn ? [shape] : [])],
    });
    return drawn;
  }

  /** What the path says: whether it has left the main line, and each side's last clock time. */
  survey() {
    const path = this.path();
    /** @type {Record<Side, number | null>} */
    const clocks = { white: null, black: null };
    for (const { move, clock } of path) if (move && clock !== null) clocks[move.side] = clock;
    const inVariation = path.some(({ id }, ply) => ply > 0 && path[ply - 1].children[0] !== id);
    return { clocks, inVariation };
  }

  /** @param {number} id */
  #at(id) {
    return /** @type {TreeNode} */ (this.nodes.get(id));
  }
}
