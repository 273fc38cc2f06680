/** @import { Malpan, Review, ReviewOptions, Tree } from "../../api/malpan.js" */
/** @import { Language } from "../i18n/catalogue.js" */
import { language } from "../i18n/catalogue.js";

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

  /**
   * It rejects if the coach cannot be fetched, and tries again later.
   *
   * @param {Language} [tag] The language that `annotate` writes in, if not the page's. An import
   *   needs it to know a game that was exported in another.
   * @returns {Promise<Coach>}
   */
  async load(tag) {
    const malpan = this.#malpan;
    /** @type {Coach["annotate"]} */
    const annotate = (tree, saved) => {
      if (!tag) return tree.addReview(saved);
      malpan.setLanguage(tag);
      try {
        tree.addReview(saved);
      } finally {
        malpan.setLanguage(language());
      }
    };
    return { review: malpan.review, annotate };
  }
}
