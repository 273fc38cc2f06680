/** @import { Piece, Side } from "../lib/malpan.js" */
import { listenToKeyboard } from "./keyboard-input.js";
import { PieceLayer } from "./piece-layer.js";
import { PointerInput } from "./pointer-input.js";
import { PromotionChoice } from "./promotion-choice.js";
import { Selection } from "./selection.js";
import { SquareGrid } from "./square-grid.js";

/**
 * Everything that the board knows of chess. All of it comes from the engine.
 *
 * @typedef {object} BoardView
 * @property {string} fen
 * @property {Partial<Record<string, Piece>>} pieces
 * @property {Side} turn Whose pieces the player holds.
 * @property {Partial<Record<string, string[]>>} destinations
 * @property {{ from: string, to: string } | null} lastMove
 * @property {string[]} attackedKings
 * @property {boolean} active Whether pieces can be picked up.
 * @property {boolean} premoving Whether the other side has yet to move.
 * @property {{ from: string, to: string } | null} premove
 * @property {{ from: string, to: string | null } | null} hint
 */

/** Shows a position and reports the moves that a player tries, legal or not. */
export class Board {
  #frame;
  #grid = new SquareGrid();
  #pieces;
  #selection;
  #pointer;
  #promotion;
  /** @type {Side} */
  #bottom = "white";

  /**
   * @param {HTMLElement} frame
   * @param {BoardView} view
   * @param {(from: string, to: string, dragged: boolean) => void} onMove
   */
  constructor(frame, view, onMove) {
    this.#frame = frame;
    frame.append(this.#grid.element);
    this.#grid.orient(this.#bottom);
    this.#pieces = new PieceLayer(frame);
    this.#selection = new Selection(view, () => this.#mark(), onMove);
    this.#pointer = new PointerInput(this.#grid, this.#pieces, this.#selection);
    this.#promotion = new PromotionChoice(frame);
    listenToKeyboard(this.#grid, this.#selection);
    this.show(view, false);
  }

  /** The side that is nearest the player. */
  get bottom() {
    return this.#bottom;
  }

  /**
   * @param {BoardView} view
   * @param {boolean} animated
   */
  show(view, animated) {
    const before = this.#selection.view;
    this.#selection.view = view;
    // A piece that was picked up while the other side thought stays in hand, unless it is taken.
    const stillHeld =
      before.premoving && view.pieces[this.#selection.square ?? ""]?.side === view.turn;
    if ((view.fen !== before.fen && !stillHeld) || !view.active) this.#abandonMove();
    this.#frame.dataset.fen = view.fen;
    this.#mark();
    this.#pieces.show(view.fen, this.#bottom, animated);
  }

  /** @param {Side} bottom */
  orient(bottom) {
    if (bottom === this.#bottom) return;
    this.#bottom = bottom;
    this.#grid.orient(this.#bottom);
    this.#abandonMove();
    this.#pieces.show(this.#selection.view.fen, this.#bottom, true);
  }

  focus() {
    this.#grid.focus();
  }

  /**
   * @param {string} square
   * @returns {Promise<string | null>} The piece's letter, or null if the move is called off.
   */
  async askPromotion(square) {
    const letter = await this.#promotion.open(
      this.#selection.view.turn,
      this.#grid.placeOf(square),
    );
    if (document.activeElement === document.body) this.#grid.focus(square);
    return letter;
  }

  #abandonMove() {
    this.#pointer.cancel();
    this.#promotion.cancel();
    this.#selection.select(null);
  }

  #mark() {
    this.#grid.mark(this.#selection.view, this.#selection.square, this.#selection.targets);
  }
}
