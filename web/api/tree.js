/** @import { Engine, Tree as TreeHandle } from "#engine" */
/** @import { Notes, TreeNode, TreePosition, TreeSummary } from "./malpan.js" */
import { Arguments } from "./arguments.js";
import { unwrap } from "./errors.js";
import { Handle } from "./handle.js";

/** A game with its tags, variations and notes. Whatever is refused leaves it as it was. */
export class Tree {
  #check;
  #handle;

  /**
   * @param {Engine} engine
   * @param {TreeHandle} held
   */
  constructor(engine, held) {
    this.#check = new Arguments(engine);
    this.#handle = new Handle(engine, held);
  }

  /** @param {number} id */
  #id(id) {
    return this.#check.number(id, "id");
  }

  /** @returns {Partial<Record<string, string>>} */
  tags() {
    return Object.fromEntries(unwrap(this.#handle.live.tags()));
  }

  /**
   * Null removes the tag. FEN, SetUp and Variant follow from the game, and cannot be set.
   *
   * @param {string} name
   * @param {string | null} value
   */
  setTag(name, value) {
    const text = value === null ? null : this.#check.prose(value, "value");
    unwrap(this.#handle.live.setTag(this.#check.prose(name, "name"), text));
  }

  /** @returns {TreeSummary} */
  summary() {
    return unwrap(this.#handle.live.summary());
  }

  /**
   * In PGN's export format, with no line feed at the end.
   *
   * @returns {string}
   */
  pgn() {
    return unwrap(this.#handle.live.pgn());
  }

  /**
   * @param {number} id
   * @returns {TreeNode}
   */
  node(id) {
    return unwrap(this.#handle.live.node(this.#id(id)));
  }

  /**
   * Every node, each after its parent.
   *
   * @returns {TreeNode[]}
   */
  nodes() {
    return unwrap(this.#handle.live.nodes());
  }

  /**
   * The ids of the main line's moves.
   *
   * @returns {number[]}
   */
  mainLine() {
    return unwrap(this.#handle.live.mainLine());
  }

  /**
   * The position after a node's move.
   *
   * @param {number} id
   * @returns {TreePosition}
   */
  position(id) {
    return unwrap(this.#handle.live.position(this.#id(id)));
  }

  /**
   * The positions from the start to a node, or to the first `plies` moves on the way.
   *
   * @param {number} id
   * @param {number} [plies]
   * @returns {string[]}
   */
  fens(id, plies = Infinity) {
    const most = this.#check.number(plies, "plies");
    return unwrap(this.#handle.live.fens(this.#id(id), most)).split("\n");
  }

  /**
   * Returns the child that has this move (SAN, UCI or "--"), and adds it if there is none.
   *
   * @param {number} id
   * @param {string} move
   * @returns {number}
   */
  play(id, move) {
    return unwrap(this.#handle.live.play(this.#id(id), this.#check.text(move, "move")));
  }

  /**
   * Removes a move and all that follows it. On node 0, every move.
   *
   * @param {number} id
   */
  remove(id) {
    unwrap(this.#handle.live.remove(this.#id(id)));
  }

  /**
   * The variation that holds the node takes the place of the line that it leaves.
   *
   * @param {number} id
   */
  promote(id) {
    unwrap(this.#handle.live.promote(this.#id(id), false));
  }

  /** @param {number} id */
  makeMainLine(id) {
    unwrap(this.#handle.live.promote(this.#id(id), true));
  }

  /**
   * Replaces the notes that are given, and keeps the others.
   *
   * @param {number} id
   * @param {Partial<Notes>} changes
   */
  annotate(id, changes) {
    unwrap(this.#handle.live.annotate(this.#id(id), checkNotes(this.#check, changes)));
  }

  /**
   * Writes in a review of the main line, given as each move's `saved`. It takes nothing out.
   *
   * @protected The page reaches it through its coach. In dist/lib it is public.
   * @param {string[]} saved
   */
  addReview(saved) {
    unwrap(this.#handle.live.addReview(this.#check.textForEachMove(saved, "saved")));
  }

  /** Frees the tree now. One that is simply forgotten is freed too. */
  dispose() {
    this.#handle.dispose();
  }
}

/**
 * @param {Arguments} check
 * @param {Partial<Notes>} changes
 */
function checkNotes(check, changes) {
  check.options(changes, ["comment", "commentBefore", "nags", "shapes", "clock", "evaluation"]);
  const { comment, commentBefore, nags, shapes, clock, evaluation } = changes;
  check.require(nags === undefined || Array.isArray(nags), "nags: number[]");
  check.require(shapes === undefined || Array.isArray(shapes), "shapes: Shape[]");
  if (evaluation !== null && evaluation !== undefined) {
    check.options(evaluation, ["cp", "mate", "depth"]);
    const { cp, mate, depth } = Object(evaluation);
    check.require((cp === undefined) !== (mate === undefined), "evaluation: { cp } | { mate }");
    check.number(mate === undefined ? cp : mate, "evaluation");
    check.optionalNumber(depth, "depth");
  }
  return {
    comment: comment === undefined ? undefined : check.prose(comment, "comment"),
    commentBefore:
      commentBefore === undefined ? undefined : check.prose(commentBefore, "commentBefore"),
    nags: nags && Array.from(nags, (nag) => check.number(nag, "nag")),
    shapes:
      shapes &&
      Array.from(shapes, (shape) => ({
        from: check.text(shape?.from, "from"),
        to: check.text(shape?.to, "to"),
        colour: check.text(shape?.colour, "colour"),
      })),
    clock: clock === null ? null : check.optionalNumber(clock, "clock"),
    evaluation: evaluation && { ...evaluation },
  };
}
