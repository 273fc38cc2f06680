/** @import { PieceLayer } from "./piece-layer.js" */
/** @import { Selection } from "./selection.js" */
/** @import { SquareGrid } from "./square-grid.js" */
import { element } from "../../ui/dom.js";
import { preventFlings } from "../../ui/touch.js";
import { pieceCode } from "./piece-picture.js";
import { focusNear } from "./square-grid.js";

/** Pixels that a press may slide and still be a tap. */
const SLOP = { mouse: 4, finger: 10 };

/**
 * @typedef {object} Press
 * @property {PointerEvent} down
 * @property {string} square
 * @property {boolean} pickedUp Whether the press itself selected the piece.
 * @property {{ ghost: HTMLElement, unfade: () => void }} [drag]
 */

/** Clicks, taps and drags, from a mouse, a finger or a pen. */
export class PointerInput {
  #grid;
  #pieces;
  #selection;
  /** @type {Press | null} */
  #press = null;

  /**
   * @param {SquareGrid} grid
   * @param {PieceLayer} pieces
   * @param {Selection} selection
   */
  constructor(grid, pieces, selection) {
    this.#grid = grid;
    this.#pieces = pieces;
    this.#selection = selection;
    const surface = grid.element;
    // An embedded board's style sheet lets most touches scroll.
    preventFlings(surface, (square) => getComputedStyle(square).touchAction === "none");
    surface.addEventListener("pointerdown", (event) => this.#down(event));
    surface.addEventListener("pointermove", (event) => this.#move(event));
    surface.addEventListener("pointerup", (event) => this.#up(event));
    surface.addEventListener("pointercancel", () => {
      // The finger has gone on to scroll, and never meant the piece.
      if (this.#press?.pickedUp) selection.select(null);
      this.cancel();
    });
    surface.addEventListener("contextmenu", (event) => {
      if (selection.view.isStill) return;
      event.preventDefault();
      // A long press is a slow tap; a right click lets go of the piece.
      if (this.#press && this.#press.down.pointerType !== "mouse") return;
      this.cancel();
      selection.select(null);
    });
    // The click that follows a tap would land on the promotion choice that the tap has opened.
    surface.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
  }

  cancel() {
    const drag = this.#press?.drag;
    this.#press = null;
    this.#grid.hover(null);
    drag?.ghost.remove();
    drag?.unfade();
  }

  /** @param {PointerEvent} event */
  #down(event) {
    const square = this.#grid.squareOf(event.target);
    if (square === null || !event.isPrimary || event.button !== 0) return;
    this.cancel();
    // As a click does. A control that the move took away with the focus on it would cost a layout.
    const leavesControl = focusNear(this.#grid.element)?.matches("button, select, [type=radio]");
    if (leavesControl && event.pointerType === "touch") this.#grid.focus(square);
    const pickedUp = this.#selection.wouldPickUp(square);
    if (pickedUp) this.#selection.select(square);
    this.#press = { down: event, square, pickedUp };
    this.#grid.element.setPointerCapture(event.pointerId);
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const press = this.#press;
    if (press?.down.pointerId !== event.pointerId) return;
    if (!press.drag && hasSlid(press.down, event)) this.#startDrag(press);
    if (!press.drag) return;
    const { x, y } = this.#grid.locate(event);
    press.drag.ghost.style.translate = `${(x - 0.5) * 100}% ${(y - 0.5) * 100}%`;
    this.#grid.hover(this.#grid.squareUnder(event));
  }

  /** @param {PointerEvent} event */
  #up(event) {
    const press = this.#press;
    if (press?.down.pointerId !== event.pointerId) return;
    this.cancel();
    const square = this.#grid.squareUnder(event);
    if (!press.drag) {
      const isTap = square === press.square || !hasSlid(press.down, event);
      if (isTap && !press.pickedUp) this.#selection.choose(press.square);
    } else if (square === null) {
      this.#selection.putDown(null, true);
    } else if (square !== press.square) {
      this.#selection.putDown(square, true);
    }
  }

  /** @param {Press} press */
  #startDrag(press) {
    const piece = this.#selection.view.pieces[press.square];
    if (!piece || !this.#selection.canPickUp(press.square)) return;
    this.#selection.select(press.square);
    const ghost = element("div", {
      class: `ghost ${press.down.pointerType} piece-picture ${pieceCode(piece)}`,
    });
    this.#grid.element.after(ghost);
    press.drag = { ghost, unfade: this.#pieces.fade(press.square) };
  }
}

/**
 * @param {PointerEvent} down
 * @param {PointerEvent} now
 */
function hasSlid(down, now) {
  const distance = Math.hypot(now.clientX - down.clientX, now.clientY - down.clientY);
  return distance > (down.pointerType === "mouse" ? SLOP.mouse : SLOP.finger);
}
