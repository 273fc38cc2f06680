/** @import { Piece } from "../../api/malpan.js" */
/** @import { BoardView } from "../../services/games/position.js" */
/** @import { SquareGrid } from "./square-grid.js" */
import { element } from "../../ui/dom.js";
import { pieceCode } from "./piece-picture.js";

const MOTION = { duration: 170, easing: "ease-out" };
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * Draws the pieces, and slides them by the difference between one position and the next. A piece is
 * put in its place at once and only seems to come from elsewhere, so the board never lags the game.
 */
export class PieceLayer {
  element = element("div", { class: "piece-layer", "aria-hidden": "true" });
  #grid;
  /** @type {Map<string, { piece: Piece, picture: HTMLElement }>} */
  #drawn = new Map();
  #topmost = 0;

  /** @param {SquareGrid} grid */
  constructor(grid) {
    this.#grid = grid;
  }

  /**
   * @param {BoardView["pieces"]} pieces
   * @param {boolean} animated
   * @returns {boolean} Whether they differ from those that were there.
   */
  show(pieces, animated) {
    const gone = new Map(
      [...this.#drawn].filter(([square, { piece }]) => !areAlike(piece, pieces[square])),
    );
    for (const square of gone.keys()) this.#drawn.delete(square);
    const arrivals = Object.keys(pieces).filter((to) => pieces[to] && !this.#drawn.has(to));
    if (gone.size + arrivals.length === 0) return false;
    const slides = animated && !reducedMotion.matches;

    for (const square of arrivals) {
      const piece = /** @type {Piece} */ (pieces[square]);
      const [origin] = [...gone.keys()]
        .filter((from) => areAlike(piece, gone.get(from)?.piece))
        .sort((a, b) => this.#distance(a, square) - this.#distance(b, square));
      const code = pieceCode(piece);
      const picture =
        gone.get(origin)?.picture ??
        element("div", { class: `piece-picture ${code}`, "data-piece": code });
      gone.delete(origin);
      this.#drawn.set(square, { piece, picture });
      this.#put(picture, square);
      if (!origin) this.element.append(picture);
      // It passes over the others. Moving it to the end of the layer would lay them all out again.
      picture.style.zIndex = String(++this.#topmost);
      const start = origin ? { translate: this.#offsetOf(origin) } : { opacity: 0 };
      if (slides) picture.animate([{ ...start, offset: 0 }], MOTION);
    }

    for (const { picture } of gone.values()) {
      delete picture.dataset.piece;
      picture.style.opacity = "0";
      if (slides) picture.animate({ opacity: [1, 0] }, MOTION).onfinish = () => picture.remove();
      else picture.remove();
    }
    return true;
  }

  /** For when the grid has been turned. */
  rearrange() {
    for (const [square, { picture }] of this.#drawn) this.#put(picture, square);
  }

  /**
   * Fades the piece that is being dragged. Returns what undoes that.
   *
   * @param {string} square
   */
  fade(square) {
    const picture = this.#drawn.get(square)?.picture;
    picture?.classList.add("lifted");
    return () => picture?.classList.remove("lifted");
  }

  /**
   * @param {HTMLElement} picture
   * @param {string} square
   */
  #put(picture, square) {
    picture.style.translate = this.#offsetOf(square);
  }

  /** @param {string} square */
  #offsetOf(square) {
    const { column, row } = this.#grid.placeOf(square);
    return `${column * 100}% ${row * 100}%`;
  }

  /**
   * @param {string} from
   * @param {string} to
   */
  #distance(from, to) {
    const [start, end] = [this.#grid.placeOf(from), this.#grid.placeOf(to)];
    return Math.hypot(end.column - start.column, end.row - start.row);
  }
}

/** @type {(piece: Piece, other: Piece | undefined) => boolean} */
const areAlike = (piece, other) => piece.side === other?.side && piece.kind === other.kind;
