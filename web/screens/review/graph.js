/** @import { ReviewedMove } from "../../api/malpan.js" */
import { byId, svgElement } from "../../ui/dom.js";
import { preventFlings } from "../../ui/touch.js";

/** In pixels. A graver error is a larger dot, so colour is not all that tells them apart. */
const RADII = { inaccuracy: 2.5, mistake: 4, blunder: 5.5 };
/** A press this near to a dot, in pixels, is meant for it. */
const REACH = 8;

/** White's chance of winning, move by move. Pressing it goes to a move. */
export class Graph {
  #frame = byId("graph");
  #picture = svgElement("svg", { "aria-hidden": "true" });
  #cursor = svgElement("line", { class: "cursor", y1: "0", y2: "100%" });
  /** @type {ReviewedMove[]} */
  #moves = [];

  /** @param {(ply: number) => void} onChoose */
  constructor(onChoose) {
    this.#frame.append(this.#picture);
    preventFlings(this.#frame);
    this.#frame.addEventListener("pointerdown", (event) => {
      if (this.#moves.length === 0 || event.button !== 0) return;
      this.#frame.setPointerCapture(event.pointerId);
      onChoose(this.#plyUnder(event, REACH));
    });
    this.#frame.addEventListener("pointermove", (event) => {
      if (this.#frame.hasPointerCapture(event.pointerId))
        onChoose(this.#plyUnder(event, REACH / 2));
    });
  }

  /**
   * @param {ReviewedMove[]} moves
   * @param {number} start White's chance before the first.
   */
  draw(moves, start) {
    this.#moves = moves;
    const box = { viewBox: `0 0 ${moves.length || 1} 100`, preserveAspectRatio: "none" };
    const area = svgElement("svg", box);
    const heights = [start, ...moves.map(({ winChance }) => winChance)].map(
      (chance) => 100 - chance,
    );
    const edge = heights.map((height, ply) => `${ply},${height}`);
    area.append(svgElement("polygon", { points: `0,100 ${edge.join(" ")} ${moves.length},100` }));
    const dots = moves.flatMap(({ judgement }, place) => {
      if (!judgement) return [];
      const centre = { cx: this.#across(place + 1), cy: `${heights[place + 1]}%` };
      const r = String(RADII[judgement]);
      return svgElement("circle", { ...centre, r, "data-judgement": judgement });
    });
    const level = svgElement("line", { x1: "0", x2: "100%", y1: "50%", y2: "50%" });
    this.#picture.replaceChildren(
      area,
      level,
      ...(moves.length > 0 ? [this.#cursor] : []),
      ...dots,
    );
    this.#frame.classList.toggle("blank", moves.length === 0);
  }

  /**
   * @param {number} ply
   * @param {number} plies
   * @param {string} words
   */
  mark(ply, plies, words) {
    for (const end of ["x1", "x2"]) this.#cursor.setAttribute(end, this.#across(ply));
    this.#frame.ariaValueMax = String(plies);
    this.#frame.ariaValueNow = String(ply);
    this.#frame.ariaValueText = words;
  }

  /** @param {number} ply */
  #across(ply) {
    return `${(100 * ply) / (this.#moves.length || 1)}%`;
  }

  /**
   * @param {PointerEvent} event
   * @param {number} reach
   */
  #plyUnder({ clientX }, reach) {
    const { left, width } = this.#frame.getBoundingClientRect();
    const step = width / this.#moves.length;
    const exact = (clientX - left) / step;
    const away = (/** @type {number} */ ply) => Math.abs(ply - exact);
    const [dot] = this.#moves
      .flatMap(({ judgement }, place) => (judgement ? [place + 1] : []))
      .filter((ply) => away(ply) * step <= reach)
      .sort((a, b) => away(a) - away(b));
    return dot ?? Math.max(0, Math.min(Math.round(exact), this.#moves.length));
  }
}
