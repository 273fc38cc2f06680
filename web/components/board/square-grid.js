/** @import { Side } from "../../api/malpan.js" */
/** @import { BoardView } from "../../services/games/position.js" */
import { pieceName } from "../../services/i18n/names.js";
import { element } from "../../ui/dom.js";
import { t } from "./words.js";

export const SIZE = 8;

/** The 64 squares: their colours, marks and coordinates, and what a screen reader finds there. */
export class SquareGrid {
  element = element("div", { class: "squares", role: "grid" });

  /**
   * Row by row from the top left of the screen, whichever side is at the bottom.
   *
   * @type {HTMLElement[]}
   */
  #cells = [];
  #tabStop = "e2";

  constructor() {
    for (let row = 0; row < SIZE; row++) {
      const cells = Array.from({ length: SIZE }, () => element("div", { role: "gridcell" }));
      this.element.append(element("div", { role: "row" }, ...cells));
      this.#cells.push(...cells);
    }
    this.element.addEventListener("focusin", ({ target }) => {
      this.#tabStop = this.squareOf(target) ?? this.#tabStop;
      this.#placeTabStop();
    });
  }

  /** @param {Side} bottom */
  orient(bottom) {
    const hadFocus = this.element.contains(document.activeElement);
    this.#cells.forEach((cell, place) => {
      const index = bottom === "white" ? place : SIZE * SIZE - 1 - place;
      const file = "abcdefgh"[index % SIZE];
      const rank = SIZE - Math.floor(index / SIZE);
      cell.dataset.square = file + rank;
      cell.replaceChildren();
      if (place % SIZE === 0) cell.append(coordinate("rank", String(rank)));
      if (place >= SIZE * (SIZE - 1)) cell.append(coordinate("file", file));
    });
    this.#placeTabStop();
    if (hadFocus) this.focus();
  }

  /**
   * @param {BoardView} view
   * @param {string | null} selected
   * @param {string[]} targets
   */
  mark(view, selected, targets) {
    this.element.setAttribute("aria-label", t("board"));
    for (const cell of this.#cells) {
      const square = cell.dataset.square ?? "";
      const piece = view.pieces[square];
      const isTarget = targets.includes(square);
      const isAttacked = view.attackedKings?.includes(square) ?? false;
      cell.classList.toggle("occupied", piece !== undefined);
      cell.classList.toggle("movable", square in view.destinations);
      cell.classList.toggle("last-move", touches(view.lastMove, square));
      cell.classList.toggle("premove", touches(view.premove, square));
      cell.classList.toggle("hinted", touches(view.hint, square));
      cell.classList.toggle("check", isAttacked);
      cell.classList.toggle("target", isTarget);
      cell.setAttribute("aria-selected", String(square === selected));

      const words = [square, piece ? pieceName(piece) : t("empty")];
      if (isAttacked) words.push(t("inCheck"));
      if (isTarget) words.push(t("legalTarget"));
      if (touches(view.premove, square)) words.push(t("premove"));
      if (touches(view.hint, square)) words.push(t("hinted"));
      if (view.badge?.square === square) words.push(view.badge.label);
      for (const { from, to } of view.shapes ?? []) {
        if (from === square) words.push(t(from === to ? "ring" : "arrow", { from, to }));
      }
      cell.setAttribute("aria-label", words.join(", "));
    }
  }

  /** @param {string | null} square The square that a dragged piece is over. */
  hover(square) {
    for (const cell of this.#cells)
      cell.classList.toggle("hovered", cell.dataset.square === square);
  }

  /** @param {string} [square] */
  focus(square = this.#tabStop) {
    this.#cells.find((cell) => cell.dataset.square === square)?.focus({ preventScroll: true });
  }

  /** @param {EventTarget | null} target */
  squareOf(target) {
    return this.#cells.find((cell) => cell === target)?.dataset.square ?? null;
  }

  /**
   * Where a square is on the screen, counted from the top left.
   *
   * @param {string} square
   */
  placeOf(square) {
    const place = this.#cells.findIndex((cell) => cell.dataset.square === square);
    return { column: place % SIZE, row: Math.floor(place / SIZE) };
  }

  /**
   * @param {number} column
   * @param {number} row
   */
  squareAt(column, row) {
    if (column < 0 || column >= SIZE) return null;
    return this.#cells[row * SIZE + column]?.dataset.square ?? null;
  }

  /**
   * The pointer's place, in squares from the top left.
   *
   * @param {PointerEvent} event
   */
  locate({ clientX, clientY }) {
    const { left, top, width, height } = this.element.getBoundingClientRect();
    return { x: ((clientX - left) / width) * SIZE, y: ((clientY - top) / height) * SIZE };
  }

  /** @param {PointerEvent} event */
  squareUnder(event) {
    const { x, y } = this.locate(event);
    return this.squareAt(Math.floor(x), Math.floor(y));
  }

  #placeTabStop() {
    for (const cell of this.#cells) cell.tabIndex = cell.dataset.square === this.#tabStop ? 0 : -1;
  }
}

/**
 * @param {{ from: string, to: string | null } | null | undefined} move
 * @param {string} square
 */
const touches = (move, square) => square === move?.from || square === move?.to;

/**
 * @param {"file" | "rank"} kind
 * @param {string} text
 */
function coordinate(kind, text) {
  return element("span", { class: `coordinate ${kind}`, "data-name": text, "aria-hidden": "true" });
}
