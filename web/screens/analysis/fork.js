/** @import { PlayedMove } from "../../api/malpan.js" */
/** @import { Step } from "../../services/games/position.js" */
/** @import { Study } from "../../services/studies/study.js" */

/** Where several moves follow the position on show: which of them the next step takes. */
export class Fork {
  /** @type {{ id: number, move: PlayedMove, nags: number[] }[]} Empty where the line does not branch. */
  choices = [];
  chosen = 0;
  /** Whether Up or Down led here from another move. They then go on to that move's other rivals. */
  #isSideways = false;
  /** @type {{ study: Study, id: number } | null} */
  #at = null;

  /** @param {Study} study */
  follow(study) {
    const { id, children } = study.node;
    const nodes = children.length > 1 ? children.map((child) => study.nodes.get(child)) : [];
    this.choices = nodes.flatMap((node) => (node?.move ? { ...node, move: node.move } : []));
    const hasMoved = this.#at?.study !== study || this.#at.id !== id;
    if (hasMoved) this.#isSideways = false;
    if (hasMoved || this.chosen >= this.choices.length) this.chosen = 0;
    this.#at = { study, id };
  }

  /** @param {Step | number} where The step that has just been taken. */
  arriveBy(where) {
    this.#isSideways = where === "above" || where === "below";
  }

  /**
   * @param {Step | number} where
   * @returns {Step | number | null} Where it leads, or null if it has only changed the choice.
   */
  steer(where) {
    const { length } = this.choices;
    if (length === 0) return where;
    if (where === "next") return this.choices[this.chosen].id;
    if (this.#isSideways || (where !== "above" && where !== "below")) return where;
    this.chosen = (this.chosen + (where === "below" ? 1 : length - 1)) % length;
    return null;
  }
}
