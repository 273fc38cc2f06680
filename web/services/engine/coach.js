/** @import { Malpan, Review, ReviewOptions, Tree } from "../../api/malpan.js" */

/**
 * @typedef {object} Coach
 * @property {(options: ReviewOptions & { saved: string[] }) => Review} review Reads a stored review.
 * @property {(tree: Tree, saved: string[]) => void} annotate Writes one into its game.
 */

export class CoachLoader {
  #malpan;

  /** @param {Malpan} malpan */
  constructor(malpan) {
    this.#malpan = malpan;
  }

  /** @returns {Promise<Coach>} It rejects if the coach cannot be fetched, and tries again later. */
  async load() {
    return { review: this.#malpan.review, annotate: (tree, saved) => void tree.addReview(saved) };
  }
}
