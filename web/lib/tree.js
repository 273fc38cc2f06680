/** @import { Engine, TreeHandle } from "#engine" */
/** @import { Notes, Tree } from "./malpan.js" */
import { Arguments } from "./arguments.js";
import { unwrap } from "./errors.js";
import { Handle } from "./handle.js";

/** @implements {Tree} */
export class EngineTree {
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

  tags() {
    return Object.fromEntries(unwrap(this.#handle.live.tags()));
  }

  /**
   * @param {string} name
   * @param {string | null} value
   */
  setTag(name, value) {
    const text = value === null ? null : this.#check.prose(value, "value");
    unwrap(this.#handle.live.setTag(this.#check.prose(name, "name"), text));
  }

  summary() {
    return unwrap(this.#handle.live.summary());
  }

  pgn() {
    return unwrap(this.#handle.live.pgn());
  }

  /** @param {number} id */
  node(id) {
    return unwrap(this.#handle.live.node(this.#id(id)));
  }

  nodes() {
    return unwrap(this.#handle.live.nodes());
  }

  mainLine() {
    return unwrap(this.#handle.live.mainLine());
  }

  /** @param {number} id */
  position(id) {
    return unwrap(this.#handle.live.position(this.#id(id)));
  }

  /**
   * @param {number} id
   * @param {number} [plies]
   */
  fens(id, plies = Infinity) {
    const most = this.#check.number(plies, "plies");
    return unwrap(this.#handle.live.fens(this.#id(id), most)).split("\n");
  }

  /**
   * @param {number} id
   * @param {string} move
   */
  play(id, move) {
    return unwrap(this.#handle.live.play(this.#id(id), this.#check.text(move, "move")));
  }

  /** @param {number} id */
  remove(id) {
    unwrap(this.#handle.live.remove(this.#id(id)));
  }

  /** @param {number} id */
  promote(id) {
    unwrap(this.#handle.live.promote(this.#id(id), false));
  }

  /** @param {number} id */
  makeMainLine(id) {
    unwrap(this.#handle.live.promote(this.#id(id), true));
  }

  /**
   * @param {number} id
   * @param {Partial<Notes>} changes
   */
  annotate(id, changes) {
    unwrap(this.#handle.live.annotate(this.#id(id), checkNotes(this.#check, changes)));
  }

  /** @param {string[]} saved */
  addReview(saved) {
    unwrap(this.#handle.live.addReview(this.#check.textForEachMove(saved, "saved")));
  }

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
