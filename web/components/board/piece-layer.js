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
  /** @type {Map<string, HTMLElement>} */
  #drawn = new Map();

  /** @param {SquareGrid} grid */
  constructor(grid) {
    this.#grid = grid;
  }

  /**
   * @param {BoardView["pieces"]} pieces
   * @param {boolean} animated
   */
  show(pieces, animated) {
    const moves = animated && !reducedMotion.matches;
    const gone = new Map(
      [...this.#drawn].filter(([square, drawn]) => !isPictureOf(drawn, pieces[square])),
    );
    for (const square of gone.keys()) this.#drawn.delete(square);

    for (const [square, piece] of Object.entries(pieces)) {
      if (!piece || this.#drawn.has(square)) continue;
      const [origin] = [...gone.keys()]
        .filter((from) => isPictureOf(gone.get(from), piece))
        .sort((a, b) => this.#distance(a, square) - this.#distance(b, square));
      const drawn =
        gone.get(origin) ??
        element("div", {
          class: `piece-picture ${pieceCode(piece)}`,
          "data-piece": pieceCode(piece),
        });
      gone.delete(origin);
      this.#drawn.set(square, drawn);
      this.#put(drawn, square);
      // Last in the layer, it passes over the others.
      this.element.append(drawn);
      const start = origin ? { translate: this.#offsetOf(origin) } : { opacity: 0 };
      if (moves) drawn.animate([{ ...start, offset: 0 }], MOTION);
    }

    for (const drawn of gone.values()) {
      delete drawn.dataset.piece;
      drawn.style.opacity = "0";
      if (moves) drawn.animate({ opacity: [1, 0] }, MOTION).finished.then(() => drawn.remove());
      else drawn.remove();
    }
  }

  /** For when the grid has been turned. */
  rearrange() {
    for (const [square, drawn] of this.#drawn) this.#put(drawn, square);
  }

  /**
   * Fades the piece that is being dragged. Returns what undoes that.
   *
   * @param {string} square
   */
  fade(square) {
    const drawn = this.#drawn.get(square);
    drawn?.classList.add("lifted");
    return () => drawn?.classList.remove("lifted");
  }

  /**
   * @param {HTMLElement} drawn
   * @param {string} square
   */
  #put(drawn, square) {
    drawn.style.translate = this.#offsetOf(square);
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

/**
 * @param {HTMLElement | undefined} drawn
 * @param {Piece | undefined} piece
 */
const isPictureOf = (drawn, piece) =>
  piece !== undefined && drawn?.dataset.piece === pieceCode(piece);
