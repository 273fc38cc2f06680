/** @import { Piece, Shape, Side } from "../lib/malpan.js" */
import { byId } from "../shell/dom.js";
import { listenToDrawing } from "./drawing-input.js";
import { listenToKeyboard } from "./keyboard-input.js";
import { PieceLayer } from "./piece-layer.js";
import { describePieces } from "./piece-list.js";
import { PointerInput } from "./pointer-input.js";
import { PromotionChoice } from "./promotion-choice.js";
import { Selection } from "./selection.js";
import { ShapeLayer } from "./shape-layer.js";
import { installSprite } from "./sprite.js";
import { SquareGrid } from "./square-grid.js";

/**
 * Everything that the board knows of chess. All of it comes from the engine.
 *
 * @typedef {object} BoardView
 * @property {string} fen
 * @property {Partial<Record<string, Piece>>} pieces
 * @property {Side} turn Whose pieces the player holds.
 * @property {Partial<Record<string, string[]>>} destinations
 * @property {{ from: string, to: string, description?: string } | null} lastMove
 * @property {string} [description] Whose turn it is, or the result, in words.
 * @property {Record<Side, number>} [score]
 * @property {string[]} attackedKings
 * @property {boolean} active Whether pieces can be picked up.
 * @property {boolean} premoving Whether the other side has yet to move.
 * @property {{ from: string, to: string } | null} premove
 * @property {{ from: string, to: string | null } | null} hint
 * @property {"arrange" | "place" | "draw"} [mode] What choosing a square does in place of a move.
 * @property {Shape[]} [shapes]
 * @property {Shape["colour"]} [pen] Set where shapes can be drawn.
 * @property {boolean} [upsideDown] Whether the pieces face the far player.
 *
 * @typedef {object} BoardHandlers
 * @property {(from: string, to: string, dragged: boolean) => void} onMove
 * @property {(square: string) => void} [onRemove] A piece has been dragged off the board.
 * @property {(square: string) => void} [onPlace]
 * @property {(shape: Shape) => void} [onDraw]
 */

/** @type {BoardView} */
export const BLANK_VIEW = {
  fen: "8/8/8/8/8/8/8/8",
  pieces: {},
  turn: "white",
  destinations: {},
  lastMove: null,
  attackedKings: [],
  active: false,
  premoving: false,
  premove: null,
  hint: null,
};

/** Shows a position and reports the moves that a player tries, legal or not. */
export class Board {
  #frame;
  #grid = new SquareGrid();
  #shapes = new ShapeLayer(this.#grid);
  #pieces = new PieceLayer(this.#grid);
  #selection;
  #pointer;
  #promotion;
  /** @type {Side} */
  #bottom = "white";
  /** @type {{ from: string, to: string } | null} */
  #suggestion = null;

  /** @param {HTMLElement} frame */
  constructor(frame) {
    this.#frame = frame;
    installSprite();
    frame.append(this.#grid.element, this.#pieces.element, this.#shapes.element);
    this.#grid.orient(this.#bottom);
    this.#selection = new Selection(BLANK_VIEW, () => this.#mark());
    this.#pointer = new PointerInput(this.#grid, this.#pieces, this.#selection);
    this.#promotion = new PromotionChoice(frame);
    listenToKeyboard(this.#grid, this.#selection);
    listenToDrawing(this.#grid, this.#selection, (sketch) => this.#showShapes(sketch));
  }

  /** @param {BoardHandlers} handlers Those of the screen that now has the board. */
  use(handlers) {
    this.#selection.handlers = handlers;
    this.#abandonMove();
  }

  /** @param {PointerEvent} event */
  squareUnder(event) {
    return this.#grid.squareUnder(event);
  }

  get view() {
    return this.#selection.view;
  }

  /** @param {EventTarget | null} target */
  squareOf(target) {
    return this.#grid.squareOf(target);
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
    const changed = (view.fen !== before.fen && !stillHeld) || view.mode !== before.mode;
    if (changed || !view.active) this.#abandonMove();
    this.#frame.dataset.fen = view.fen;
    this.#frame.dataset.mode = view.mode ?? "move";
    this.#frame.classList.toggle("upside-down", view.upsideDown === true);
    byId("piece-list").textContent = describePieces(view.pieces);
    this.#mark();
    this.#pieces.show(view.pieces, animated && before !== BLANK_VIEW);
  }

  /** @param {Side} bottom */
  orient(bottom) {
    if (bottom === this.#bottom) return;
    this.#bottom = bottom;
    this.#grid.orient(this.#bottom);
    this.#shapes.suggest(this.#suggestion);
    this.#abandonMove();
    this.#pieces.rearrange();
  }

  /** @param {{ from: string, to: string } | null} move The engine's arrow, until the next. */
  suggest(move) {
    this.#suggestion = move;
    this.#shapes.suggest(move);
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
    this.#showShapes(null);
  }

  /** @param {Shape | null} sketch */
  #showShapes(sketch) {
    const { shapes = [] } = this.#selection.view;
    this.#shapes.show(sketch ? [...shapes, sketch] : shapes);
  }
}
