/** @import { Shape } from "../../api/malpan.js" */
/** @import { BoardView } from "../../services/games/position.js" */

/**
 * @typedef {object} Gestures
 * @property {(from: string, to: string, dragged: boolean) => void} onMove
 * @property {(square: string) => void} onRemove A piece has been dragged off the board.
 * @property {(square: string) => void} onPlace
 * @property {(shape: Shape) => void} onDraw
 */

/** Which piece is in hand, and what choosing a square then means. It never judges a move. */
export class Selection {
  /** @type {string | null} */
  square = null;
  view;
  handlers;
  #onChange;

  /**
   * @param {BoardView} view
   * @param {Gestures} handlers
   * @param {() => void} onChange
   */
  constructor(view, handlers, onChange) {
    this.view = view;
    this.handlers = handlers;
    this.#onChange = onChange;
  }

  /** Where the engine says that the piece in hand can go. */
  get targets() {
    return this.view.mode ? [] : (this.view.destinations[this.square ?? ""] ?? []);
  }

  /** @param {string | null} square */
  select(square) {
    this.square = square;
    this.#onChange();
  }

  /**
   * Either side's pieces can be picked up, so that the engine gets to say whose turn it is.
   *
   * @param {string} square
   */
  canPickUp(square) {
    const { pieces, turn, active, mode } = this.view;
    const side = pieces[square]?.side;
    if (!active || !side || mode === "draw") return false;
    if (mode || this.square === null) return true;
    return side === turn || side === pieces[this.square]?.side;
  }

  /**
   * Whether choosing the square takes up a new piece. A legal target, such as the rook of a
   * castling king, is moved to instead.
   *
   * @param {string} square
   */
  wouldPickUp(square) {
    const { mode } = this.view;
    if (mode === "place" || (mode === "arrange" && this.square !== null)) return false;
    return square !== this.square && this.canPickUp(square) && !this.targets.includes(square);
  }

  /**
   * A click, a tap or Enter.
   *
   * @param {string} square
   */
  choose(square) {
    const { mode, pen = "green" } = this.view;
    const from = this.square;
    if (mode === "place") {
      this.select(null);
      this.handlers.onPlace(square);
    } else if (mode === "draw") {
      this.select(from === null ? square : null);
      if (from !== null) this.handlers.onDraw({ from, to: square, colour: pen });
    } else if (square === from) this.select(null);
    else if (this.wouldPickUp(square)) this.select(square);
    else this.putDown(square, false);
  }

  /**
   * @param {string | null} to Null is off the board.
   * @param {boolean} dragged
   */
  putDown(to, dragged) {
    const from = this.square;
    if (from === null) return;
    this.select(null);
    if (to === null) this.handlers.onRemove(from);
    else this.handlers.onMove(from, to, dragged);
  }
}
