/** @import { Malpan, Notes, Shape, Tree } from "../../api/malpan.js" */
/** @import { Step } from "../games/position.js" */
import { TreeCursor } from "./tree-cursor.js";

/**
 * @typedef {{ kind: "play", move: string }
 *   | { kind: "remove" | "promote" | "makeMainLine" }
 *   | { kind: "annotate", notes: Partial<Notes> }
 *   | { kind: "setTag", name: string, value: string | null }} Edit Made at the node on the board.
 *
 * @typedef {object} Change What a list of the moves must draw again.
 * @property {number[]} added Each after its parent.
 * @property {number[]} annotated
 * @property {boolean} rearranged
 * @property {boolean} [merged] Whether it has taken the place of the action before it.
 *
 * @typedef {object} Action Edits that are undone together.
 * @property {number} at
 * @property {Edit[]} edits
 * @property {Change} change
 * @property {number[]} parents The nodes whose children it changed.
 */

/**
 * @param {Tree} tree
 * @param {number} id
 * @param {Edit} edit
 * @returns {number} The node that it leads to, unless it is a removal.
 */
function applyEdit(tree, id, edit) {
  if (edit.kind === "play") return tree.play(id, edit.move);
  if (edit.kind === "annotate") tree.annotate(id, edit.notes);
  else if (edit.kind === "setTag") tree.setTag(edit.name, edit.value);
  else if (edit.kind === "remove") tree.remove(id);
  else if (edit.kind === "promote") tree.promote(id);
  else tree.makeMainLine(id);
  return id;
}

/**
 * A tree and its edits. An edit reads only the nodes that it changes, and keeps no copy of the game:
 * undo reads the game again and repeats the earlier edits.
 */
export class Study extends TreeCursor {
  #malpan;
  #pgn;
  /** @type {Action[]} */
  #actions = [];
  /** The comment that the last action typed in, if it did. */
  #typing = "";

  /**
   * Throws if the engine cannot read it.
   *
   * @param {Malpan} malpan
   * @param {string} pgn
   */
  constructor(malpan, pgn) {
    super(malpan.createTree({ pgn }));
    this.#malpan = malpan;
    this.#pgn = pgn;
  }

  /** How many times it can be undone. */
  get undos() {
    return this.#actions.length;
  }

  /**
   * @param {Step | number} where
   * @override
   */
  browse(where) {
    super.browse(where);
    this.#typing = "";
  }

  /**
   * Makes them all, or throws the engine's refusal and makes none.
   *
   * @param {Edit[]} edits
   * @param {boolean} [typed] The letters of one comment are undone together.
   * @returns {Change | null} Null if they only followed moves that were there.
   */
  edit(edits, typed = false) {
    /** @type {Change} */
    const change = { added: [], annotated: [], rearranged: false };
    /** @type {Action} */
    const action = { at: this.id, edits, change, parents: [] };
    let changed = false;
    try {
      for (const edit of edits) changed = this.#apply(edit, action) || changed;
    } catch (error) {
      if (changed) this.#revert(action);
      this.id = action.at;
      throw error;
    }
    if (!changed) return null;
    const [first] = edits;
    const typing = typed && first.kind === "annotate" ? this.id + Object.keys(first.notes)[0] : "";
    change.merged = typing !== "" && typing === this.#typing;
    if (change.merged) this.#actions.pop();
    this.#actions.push(action);
    this.#typing = typing;
    return change;
  }

  /** @returns {Change | null} */
  undo() {
    const action = this.#actions.pop();
    if (!action) return null;
    this.#revert(action);
    this.#typing = "";
    const { added, annotated, rearranged } = action.change;
    return { added: [], annotated, rearranged: rearranged || added.length > 0 };
  }

  /**
   * Drawing a shape again rubs it out, and drawing it in another colour changes it.
   *
   * @param {Shape} shape
   * @returns {Shape[]} What the node's shapes would become.
   */
  shapesWith(shape) {
    const { shapes } = this.node;
    const old = shapes.find(({ from, to }) => from === shape.from && to === shape.to);
    const others = shapes.filter((each) => each !== old);
    return old?.colour === shape.colour ? others : [...others, shape];
  }

  /**
   * @param {Edit} edit
   * @param {Action} action
   * @returns {boolean} Whether the game has changed.
   */
  #apply(edit, { change, parents }) {
    const { id, parent, children } = this.node;
    const next = applyEdit(this.tree, id, edit);
    if (edit.kind === "setTag") return true;
    if (edit.kind === "annotate") {
      change.annotated.push(id);
      this.#read([id]);
      return true;
    }
    let changed = [id];
    if (edit.kind === "play") {
      this.id = next;
      if (children.includes(next)) return false;
      change.added.push(next);
      this.#read([next]);
    } else {
      change.rearranged = true;
      if (edit.kind === "remove") {
        this.id = parent ?? 0;
        changed = [this.id];
      } else {
        const line = this.line();
        changed = this.path().variations.map(([ply]) => line[ply - 1].id);
      }
    }
    for (const each of changed) parents.push(each);
    this.#read(changed);
    return true;
  }

  /**
   * The same edits of the same text give the same ids, so the other nodes need no reading.
   *
   * @param {Action} action
   */
  #revert({ at, change, parents }) {
    const tree = this.#malpan.createTree({ pgn: this.#pgn });
    for (const { at: first, edits } of this.#actions) {
      edits.reduce((id, edit) => applyEdit(tree, id, edit), first);
    }
    this.tree.dispose();
    this.tree = tree;
    this.id = at;
    this.#read([...parents, ...change.annotated].filter((id) => !change.added.includes(id)));
  }

  /** @param {number[]} ids */
  #read(ids) {
    for (const id of ids) this.nodes.set(id, this.tree.node(id));
  }
}
