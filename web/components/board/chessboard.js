/** @import { Shape } from "../../api/malpan.js" */
/** @import { BoardView } from "../../services/games/position.js" */
import { newId } from "../../services/base/digest.js";
import { describePieces } from "../../services/games/piece-list.js";
import { inLanguage, language } from "../../services/i18n/catalogue.js";
import { element } from "../../ui/dom.js";
import { listenToDrawing } from "./drawing-input.js";
import { listenToKeyboard } from "./keyboard-input.js";
import { PieceLayer } from "./piece-layer.js";
import { PointerInput } from "./pointer-input.js";
import { PromotionChoice } from "./promotion-choice.js";
import { Selection } from "./selection.js";
import { ShapeLayer } from "./shape-layer.js";
import { listenToSpokenKeys } from "./spoken-keys.js";
import { SIZE, SquareGrid } from "./square-grid.js";
import { t } from "./words.js";
import "./style.css";

/**
 * The `detail` of each event, by its type less "board-".
 *
 * @typedef {object} BoardEvents
 * @property {{ from: string, to: string, move: string }} move Legal or not. `move` has the piece
 *   that a pawn becomes.
 * @property {string} remove The square of a piece that has been taken off the board.
 * @property {string} place
 * @property {Shape} draw
 * @property {null} press A pointer has gone down, or a square has been chosen by key.
 * @property {null} cancel No piece has been chosen for a pawn.
 * @property {string} announce For a screen reader.
 */

/** In milliseconds. */
const LISTING_DELAY = 100;

/** @type {BoardView} */
const BLANK = {
  fen: "",
  pieces: {},
  bottom: "white",
  turn: "white",
  destinations: {},
  active: false,
};

/** Shows a position and reports the moves that a player tries. It knows no rules. It speaks its `lang`, if it has one. */
export class Chessboard extends HTMLElement {
  #grid = new SquareGrid();
  #shapes = new ShapeLayer(this.#grid);
  #pieces = new PieceLayer(this.#grid);
  #promotion = new PromotionChoice(this);
  #badge = element("div", { class: "badge", "aria-hidden": "true", hidden: "" });
  #pieceList = element("p", { class: "piece-list unseen" });
  #help = element("p", { id: `help-${newId()}`, hidden: "" });
  #selection = new Selection(
    BLANK,
    {
      onMove: (from, to, dragged) => this.#move(from, to, dragged),
      onRemove: (square) => this.#emit("remove", square),
      onPlace: (square) => this.#emit("place", square),
      onDraw: (shape) => this.#emit("draw", shape),
    },
    () => this.#mark(),
  );
  #pointer = new PointerInput(this.#grid, this.#pieces, this.#selection);
  /** @type {Shape | null} */
  #sketch = null;
  #language = "";
  #badgeShown = "";
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #listing;
  /** A piece that has been dragged to its square must not slide there again. */
  #wasDropped = false;

  constructor() {
    super();
    const [grid, selection] = [this.#grid, this.#selection];
    /** @param {() => string} say */
    const announce = (say) => this.#emit("announce", inLanguage(this.lang, say));
    grid.element.setAttribute("aria-describedby", this.#help.id);
    grid.element.addEventListener("pointerdown", () => this.#emit("press", null));
    grid.element.addEventListener("keydown", ({ key }) => {
      if (key === "Enter" || key === " ") this.#emit("press", null);
    });
    listenToKeyboard(grid, selection, announce);
    listenToSpokenKeys(grid, selection, announce);
    listenToDrawing(grid, selection, (sketch) => {
      this.#sketch = sketch;
      this.#shapes.show(this.view, sketch);
    });
  }

  connectedCallback() {
    const layers = [this.#grid, this.#pieces, this.#shapes].map((layer) => layer.element);
    this.classList.add("board");
    this.replaceChildren(...layers, this.#badge, this.#pieceList, this.#help);
  }

  disconnectedCallback() {
    this.#abandonMove();
  }

  get view() {
    return this.#selection.view;
  }

  /** A running clock sets it ten times a second, so each layer redraws only what differs. */
  set view(view) {
    inLanguage(this.lang, () => this.#show(view));
  }

  /** @param {BoardView} view */
  #show(view) {
    const before = this.#selection.view;
    this.#selection.view = view;
    const isTurned = view.bottom !== before.bottom;
    // A piece that was picked up while the other side thought stays in hand, unless it is taken.
    const stillHeld =
      before.premoving && view.pieces[this.#selection.square ?? ""]?.side === view.turn;
    const changed = (view.fen !== before.fen && !stillHeld) || view.mode !== before.mode;
    if (isTurned || view.isStill !== before.isStill) this.#grid.orient(view.bottom, view.isStill);
    if (changed || isTurned || (before.active && !view.active)) this.#abandonMove();
    else this.#mark();
    if (isTurned) this.#pieces.rearrange();

    // Pieces that slid across a board which has just turned would show no move.
    const slides = before !== BLANK && !isTurned && !this.#wasDropped;
    const haveMoved = this.#pieces.show(view.pieces, slides);
    const isReworded = this.#language !== language();
    this.#language = language();
    if (haveMoved) this.#wasDropped = false;
    if (isReworded || view.help !== before.help) {
      this.#help.textContent = view.help ?? t("help");
      this.#listPieces();
    } else if (haveMoved) {
      // Nobody reads it within the frame that shows the move.
      clearTimeout(this.#listing);
      this.#listing = setTimeout(() => this.#listPieces(), LISTING_DELAY);
    }
    this.#showBadge(view);
    const { mode = "move" } = view;
    if (this.dataset.mode !== mode) this.dataset.mode = mode;
    this.classList.toggle("upside-down", view.upsideDown === true);
    const { promoting } = view;
    if (promoting && !before.promoting) this.#move(promoting.from, promoting.to, false);
  }

  focus() {
    this.#grid.focus();
  }

  /** @param {PointerEvent} event */
  squareUnder(event) {
    return this.#grid.squareUnder(event);
  }

  /**
   * @template {keyof BoardEvents} Type
   * @param {Type} type
   * @param {BoardEvents[Type]} detail
   */
  #emit(type, detail) {
    this.dispatchEvent(new CustomEvent(`board-${type}`, { detail }));
  }

  /**
   * @param {string} from
   * @param {string} to
   * @param {boolean} dragged
   */
  async #move(from, to, dragged) {
    const { legalMoves, turn } = this.view;
    let piece = /** @type {string | null} */ ("");
    if (legalMoves?.includes(`${from}${to}q`)) {
      piece = await inLanguage(this.lang, () =>
        this.#promotion.open(turn, this.#grid.placeOf(to), () => this.#grid.focus(to)),
      );
    }
    if (piece === null) return this.#emit("cancel", null);
    this.#wasDropped = dragged;
    // The move may be refused.
    setTimeout(() => {
      this.#wasDropped = false;
    });
    this.#emit("move", { from, to, move: from + to + piece });
  }

  #listPieces() {
    this.#pieceList.textContent = inLanguage(this.lang, () => describePieces(this.view.pieces));
  }

  #abandonMove() {
    this.#pointer.cancel();
    this.#promotion.cancel();
    this.#selection.select(null);
  }

  #mark() {
    const { view, square, targets } = this.#selection;
    inLanguage(this.lang, () => this.#grid.mark(view, square, targets));
    this.#shapes.show(view, this.#sketch);
  }

  /** @param {BoardView} view The badge sits on its square's upper right corner, within the board. */
  #showBadge({ badge, bottom }) {
    const shown = JSON.stringify([badge, bottom]);
    if (shown === this.#badgeShown) return;
    this.#badgeShown = shown;
    this.#badge.hidden = !badge;
    if (!badge) return;
    const { column, row } = this.#grid.placeOf(badge.square);
    const percent = (/** @type {number} */ squares) => `${(100 * squares) / SIZE}%`;
    Object.assign(this.#badge.dataset, { sign: badge.sign, judgement: badge.judgement });
    this.#badge.style.left = percent(Math.min(column + 1, SIZE - 0.15));
    this.#badge.style.top = percent(Math.max(row, 0.15));
  }
}

customElements.define("malpan-chessboard", Chessboard);
