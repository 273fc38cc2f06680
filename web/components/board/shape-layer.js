/** @import { Shape } from "../../api/malpan.js" */
/** @import { BoardView } from "../../services/games/position.js" */
/** @import { SquareGrid } from "./square-grid.js" */
import { svgElement } from "../../ui/dom.js";
import { SIZE } from "./square-grid.js";

/** In squares. */
const ARROW = { start: 0.3, shaft: 0.085, head: 0.26, headLength: 0.4 };
const RING_RADIUS = 0.45;

/** @typedef {{ column: number, row: number }} Place */

/**
 * An arrow or a ring, unpainted. A square is one unit wide, and the first has its centre at zero.
 *
 * @param {Shape} shape
 * @param {Place} start
 * @param {Place} end
 */
export function drawShape({ from, to, colour }, start, end) {
  const [across, down] = [end.column - start.column, end.row - start.row];
  const attributes = {
    "data-colour": colour,
    "data-shape": from === to ? from : from + to,
    transform: `translate(${start.column} ${start.row}) rotate(${(Math.atan2(down, across) * 180) / Math.PI})`,
  };
  if (from === to) return svgElement("circle", { ...attributes, r: String(RING_RADIUS) });

  const tip = Math.hypot(across, down);
  const neck = tip - ARROW.headLength;
  const half = [
    [ARROW.start, ARROW.shaft],
    [neck, ARROW.shaft],
    [neck, ARROW.head],
  ];
  const outline = [...half, [tip, 0], ...half.map(([x, y]) => [x, -y]).reverse()];
  return svgElement("polygon", { ...attributes, points: outline.join(" ") });
}

/** Arrows and rings, over the pieces. */
export class ShapeLayer {
  element = svgElement("svg", {
    class: "shapes",
    viewBox: `-0.5 -0.5 ${SIZE} ${SIZE}`,
    "aria-hidden": "true",
  });
  #drawn = svgElement("g", {});
  #suggested = svgElement("g", { class: "suggestion" });
  #grid;
  /** What is drawn, as text to compare. */
  #shown = "";

  /** @param {SquareGrid} grid */
  constructor(grid) {
    this.#grid = grid;
    this.element.append(this.#suggested, this.#drawn);
  }

  /**
   * @param {BoardView} view
   * @param {Shape | null} sketch One that is still being dragged out.
   */
  show({ bottom, shapes = [], suggestion }, sketch) {
    const all = sketch ? [...shapes, sketch] : shapes;
    const best = suggestion ? suggestion.from + suggestion.to : "";
    const shown = JSON.stringify([bottom, all, best]);
    if (shown === this.#shown) return;
    this.#shown = shown;
    this.#drawn.replaceChildren(...all.map((shape) => this.#draw(shape)));
    const arrow = suggestion && this.#draw({ ...suggestion, colour: "blue" });
    arrow?.removeAttribute("data-shape");
    arrow?.setAttribute("data-best", best);
    this.#suggested.replaceChildren(arrow ?? "");
  }

  /** @param {Shape} shape */
  #draw(shape) {
    return drawShape(shape, this.#grid.placeOf(shape.from), this.#grid.placeOf(shape.to));
  }
}
