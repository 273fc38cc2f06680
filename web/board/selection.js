/** @import { BoardView } from "./board.js" */

/** Which piece is in hand, and what choosing a square then means. It never judges a move. */
export class Selection {
  /** @type {string | null} */
  square = null;
  view;
  #onChange;
  #onMove;

  /**
   * @param {BoardView} view
   * @param {() => void} onChange
   * @param {(from: string, to: string, dragged: boolean) => void} onMove
   */
  constructor(view, onChange, onMove) {
    this.view = view;
    this.#onChange = onChange;
    this.#onMove = onMove;
  }

  /** Where the engine says that the piece in hand can go. */
  get targets() {
    return this.view.destinations[this.square ?? ""] ?? [];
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
    const { pieces, turn, active } = this.view;
    const side = pieces[square]?.side;
    if (!active || !side) return false;
    return this.square === null || side === turn || side === pieces[this.square]?.side;
  }

  /**
   * Whether choosing the square takes up a new piece. A legal target, such as the rook of a
   * castling king, is moved to instead.
   *
   * @param {string} square
   */
  wouldPickUp(square) {
    return square !== this.square && this.canPickUp(square) && !this.targets.includes(square);
  }

  /**
   * A click, a tap or Enter.
   *
   * @param {string} square
   */
  choose(square) {
    if (square === this.square) this.select(null);
    else if (this.wouldPickUp(square)) this.select(square);
    else this.putDown(square, false);
  }

  /**
   * @param {string} to
   * @param {boolean} dragged
   */
  putDown(to, dragged) {
    const from = this.square;
    if (from === null) return;
    this.select(null);
    this.#onMove(from, to, dragged);
  }
}
