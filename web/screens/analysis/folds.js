/** @import { Outline } from "./outline.js" */

/** Which variations are folded. Each goes by its first move, which stays on show. */
export class Folds {
  /** @type {Set<number>} */
  #folded = new Set();
  #outline;

  /**
   * @param {Outline} outline
   * @param {Folds} [earlier] Those of the same game, before it was rearranged.
   */
  constructor(outline, earlier) {
    this.#outline = outline;
    for (const id of earlier ? earlier.#folded : []) if (outline.isLong(id)) this.#folded.add(id);
  }

  get isEmpty() {
    return this.#folded.size === 0;
  }

  /** @param {number} id */
  has(id) {
    return this.#folded.has(id);
  }

  /** @param {number} id */
  hides(id) {
    return !this.isEmpty && this.#around(id).some((first) => first !== id && this.has(first));
  }

  /** @param {number} id The innermost variation round it that can be folded. */
  nearestTo(id) {
    return this.#around(id).find((first) => this.#outline.isLong(first));
  }

  /**
   * @param {number} first
   * @param {boolean} isFolded
   */
  set(first, isFolded) {
    if (this.has(first) === isFolded) return;
    if (isFolded) this.#folded.add(first);
    else this.#folded.delete(first);
    this.#outline.touchVariation(first);
  }

  /** @param {number} kept A move that must stay on show. */
  foldAll(kept) {
    const open = new Set(this.#around(kept).filter((first) => first !== kept));
    this.#folded = new Set(this.#outline.longVariations().filter((first) => !open.has(first)));
    this.#outline.touchAll();
  }

  unfoldAll() {
    this.#folded.clear();
    this.#outline.touchAll();
  }

  /** @param {number} id */
  reveal(id) {
    if (this.isEmpty) return;
    for (const first of this.#around(id)) if (first !== id) this.set(first, false);
  }

  /** @param {number} id */
  #around(id) {
    return this.#outline.variationsAround(id);
  }
}
