/** @import { TreeNode } from "../../api/malpan.js" */
/** @import { Change } from "../../services/studies/study.js" */

/** So many moves fill a section, which then ends with its line, or at twice as many. */
const SECTION = 50;
/** A variation of so many moves, with its own variations', can be folded. */
const LONG = 5;

/** @typedef {{ ids: number[], next: Section | null }} Section */

/** A tree's nodes in the order of its PGN, cut into sections that can each be drawn alone. */
export class Outline {
  /** @type {Section} */
  first = { ids: [], next: null };
  /**
   * Those that have changed since they were drawn.
   *
   * @type {Set<Section>}
   */
  stale = new Set();
  hasLongVariations = false;
  #nodes;
  /** @type {Map<number, number>} */
  #depths = new Map();
  /** @type {Map<number, Section>} */
  #sections = new Map();
  /** @type {Map<number, number>} For each move of a variation, that variation's first. */
  #firsts = new Map();
  /** @type {Map<number, number>} How many moves each variation holds, by its first. */
  #sizes = new Map();

  /** @param {Map<number, TreeNode>} nodes By their ids. */
  constructor(nodes) {
    this.#nodes = nodes;
    // A stack stands in for recursion, since variations can nest a thousand deep.
    const waiting = [[0]];
    for (let choices = waiting.pop(); choices; choices = waiting.pop()) {
      const [id, ...variations] = choices;
      if (id === undefined) continue;
      this.#measure(id);
      this.first.ids.push(id);
      waiting.push(this.node(id).children);
      for (const variation of variations.reverse()) waiting.push([variation]);
    }
    // Backwards, a variation is complete when its first move is reached.
    for (const id of [...this.#firsts.keys()].reverse()) {
      const first = /** @type {number} */ (this.#firsts.get(id));
      this.#grow(first, 1);
      const outer = first === id ? this.#outerOf(id) : undefined;
      if (outer !== undefined) this.#grow(outer, this.sizeOf(id));
    }
    this.#cut(this.first);
  }

  /** @param {number} id */
  node(id) {
    return /** @type {TreeNode} */ (this.#nodes.get(id));
  }

  /** @param {number} id How many variations it is inside. */
  depthOf(id) {
    return this.#depths.get(id) ?? 0;
  }

  /** @param {number} id */
  sectionOf(id) {
    return /** @type {Section} */ (this.#sections.get(id));
  }

  /** @param {number} id */
  beginsVariation(id) {
    return this.#siblingsOf(id)[0] !== id;
  }

  /** @param {number} first Of a variation. */
  sizeOf(first) {
    return this.#sizes.get(first) ?? 0;
  }

  /** @param {number} id Whether it begins a variation that is worth folding. */
  isLong(id) {
    return this.sizeOf(id) >= LONG;
  }

  longVariations() {
    return [...this.#sizes.keys()].filter((first) => this.isLong(first));
  }

  /** @param {number} id The first move of each, the innermost first. */
  variationsAround(id) {
    const firsts = [];
    for (let first = this.#firsts.get(id); first !== undefined; first = this.#outerOf(first)) {
      firsts.push(first);
    }
    return firsts;
  }

  /** @param {number} first The move that is written after all of its variation, if any is. */
  afterVariation(first) {
    const end = this.#endOfVariation(first);
    const { ids, next } = this.sectionOf(end);
    return ids[ids.indexOf(end) + 1] ?? next?.ids[0];
  }

  /** @param {number} first All of its variation must be drawn again. */
  touchVariation(first) {
    this.#touch(this.sectionOf(first), this.sectionOf(this.#endOfVariation(first)).next);
  }

  touchAll() {
    this.#touch(this.first, null);
  }

  /** @param {Change} change One that has rearranged nothing. */
  update({ added, annotated }) {
    for (const id of annotated) this.stale.add(this.sectionOf(id));
    for (const section of added.flatMap((id) => this.add(id))) this.stale.add(section);
  }

  /**
   * @param {number} id A new move, which is its parent's last child.
   * @returns {Section[]} The section that took it, and any that were then cut from that.
   */
  add(id) {
    const siblings = this.#siblingsOf(id);
    const previous = siblings.at(-2);
    let before = previous ?? this.#endOfVariationsTo(this.node(id).parent ?? 0);
    if (siblings.length > 2) before = this.#endOfVariation(before);
    const section = this.sectionOf(before);
    section.ids.splice(section.ids.indexOf(before) + 1, 0, id);
    this.#measure(id);
    this.#sections.set(id, section);
    for (const first of this.variationsAround(id)) {
      this.#grow(first, 1);
      if (this.sizeOf(first) === LONG) this.stale.add(this.sectionOf(first));
    }
    return section.ids.length > 2 * SECTION ? this.#cut(section) : [section];
  }

  /** @param {number} id */
  #siblingsOf(id) {
    const { parent } = this.node(id);
    return parent === null ? [id] : this.node(parent).children;
  }

  /** @param {number} id */
  #measure(id) {
    const depth = this.depthOf(this.node(id).parent ?? 0) + Number(this.beginsVariation(id));
    this.#depths.set(id, depth);
    const first = this.beginsVariation(id) ? id : this.#outerOf(id);
    if (first !== undefined) this.#firsts.set(id, first);
  }

  /** @param {number} id The first move of the variation that its parent is in. */
  #outerOf(id) {
    return this.#firsts.get(this.node(id).parent ?? 0);
  }

  /**
   * @param {number} first
   * @param {number} moves
   */
  #grow(first, moves) {
    this.#sizes.set(first, this.sizeOf(first) + moves);
    this.hasLongVariations ||= this.isLong(first);
  }

  /**
   * @param {Section | null} from
   * @param {Section | null} until
   */
  #touch(from, until) {
    for (let each = from; each && each !== until; each = each.next) this.stale.add(each);
  }

  /** @param {number} id The last node of the variations that follow it, or itself if none does. */
  #endOfVariationsTo(id) {
    const siblings = this.#siblingsOf(id);
    const last = siblings[siblings.length - 1];
    return siblings[0] === id && last !== id ? this.#endOfVariation(last) : id;
  }

  /** @param {number} first */
  #endOfVariation(first) {
    for (let start = first; ; ) {
      let end = start;
      while (this.node(end).children.length > 0) end = this.node(end).children[0];
      const siblings = this.#siblingsOf(end);
      if (end === start || siblings.length === 1) return end;
      start = siblings[siblings.length - 1];
    }
  }

  /** @param {Section} section */
  #cut(section) {
    const sections = [section];
    let last = section;
    for (const id of section.ids.splice(0)) {
      const depth = this.depthOf(id);
      const beginsLine =
        depth === 0
          ? this.node(id).move?.side === "white"
          : depth === 1 && this.beginsVariation(id);
      const { length } = last.ids;
      if (beginsLine ? length >= SECTION : depth > 0 && length >= 2 * SECTION) {
        last.next = { ids: [], next: last.next };
        last = last.next;
        sections.push(last);
      }
      last.ids.push(id);
      this.#sections.set(id, last);
    }
    return sections;
  }
}
