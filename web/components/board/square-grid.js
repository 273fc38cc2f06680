/** @import { Side } from "../../api/malpan.js" */
/** @import { BoardView } from "../../services/games/position.js" */
import { language } from "../../services/i18n/catalogue.js";
import { pieceName } from "../../services/i18n/names.js";
import { element } from "../../ui/dom.js";
import { t } from "./words.js";

export const SIZE = 8;

/** Row by row from the top left, with White at the bottom. */
const SQUARES = [..."87654321"].flatMap((rank) => [..."abcdefgh"].map((file) => file + rank));

/** The 64 squares: their colours, marks and coordinates, and what a screen reader finds there. */
export class SquareGrid {
  element = element("div", { class: "squares", role: "grid" });

  /**
   * Row by row from the top left of the screen, whichever side is at the bottom.
   *
   * @type {HTMLElement[]}
   */
  #cells = [];
  /** The square of each cell. */
  #squares = SQUARES;
  /**
   * What each cell was last given. A move changes few of them, and a tick of the clock none.
   *
   * @type {{ marks?: string, facts?: string, isSelected?: boolean }[]}
   */
  #given = SQUARES.map(() => ({}));
  #language = "";
  #tabStop = "e2";
  /** Until the player moves it, the tab stop is on the nearer king's pawn. */
  #hasMoved = false;
  /** @type {HTMLElement | undefined} */
  #hovered;

  constructor() {
    for (let row = 0; row < SIZE; row++) {
      const cells = Array.from({ length: SIZE }, () => element("div", { role: "gridcell" }));
      this.element.append(element("div", { role: "row" }, ...cells));
      this.#cells.push(...cells);
    }
    this.element.addEventListener("focusin", ({ target }) => {
      this.#cellOf(this.#tabStop).tabIndex = -1;
      const square = this.squareOf(target) ?? this.#tabStop;
      this.#hasMoved ||= square !== this.#tabStop;
      this.#tabStop = square;
      this.#cellOf(this.#tabStop).tabIndex = 0;
    });
    this.orient("white");
  }

  /**
   * @param {Side} bottom
   * @param {boolean} [isStill] Whether no square can have the focus.
   */
  orient(bottom, isStill) {
    const hadFocus = this.element.contains(focusNear(this.element));
    if (!this.#hasMoved) this.#tabStop = bottom === "white" ? "e2" : "e7";
    this.#squares = bottom === "white" ? SQUARES : [...SQUARES].reverse();
    this.#cells.forEach((cell, place) => {
      const square = this.#squares[place];
      cell.dataset.square = square;
      cell.tabIndex = square === this.#tabStop ? 0 : -1;
      if (isStill) cell.removeAttribute("tabindex");
      cell.replaceChildren();
      if (place % SIZE === 0) cell.append(coordinate("rank", square[1]));
      if (place >= SIZE * (SIZE - 1)) cell.append(coordinate("file", square[0]));
    });
    if (hadFocus) this.focus();
  }

  /**
   * @param {BoardView} view
   * @param {string | null} selected
   * @param {string[]} targets
   */
  mark(view, selected, targets) {
    const isReworded = this.#language !== language();
    if (isReworded) this.element.setAttribute("aria-label", t("board"));
    this.#language = language();
    const notes = notesOf(view, targets);
    const marks = marksOf(view, targets);
    this.#squares.forEach((square, place) => {
      const [cell, given] = [this.#cells[place], this.#given[place]];
      const piece = view.pieces[square];
      const note = notes[square] ?? "";
      const now = {
        marks: (piece ? "occupied" : "") + (marks[square] ?? ""),
        facts: square + (piece ? piece.side + piece.kind : "") + note,
        isSelected: square === selected,
      };
      if (now.marks !== given.marks) cell.className = now.marks;
      if (now.isSelected !== given.isSelected)
        cell.setAttribute("aria-selected", String(now.isSelected));
      if (now.facts !== given.facts || isReworded)
        cell.setAttribute(
          "aria-label",
          `${square}, ${piece ? pieceName(piece) : t("empty")}${note}`,
        );
      this.#given[place] = now;
    });
  }

  /** @param {string | null} square The square that a dragged piece is over. */
  hover(square) {
    const cell = square === null ? undefined : this.#cellOf(square);
    if (cell === this.#hovered) return;
    this.#hovered?.removeAttribute("data-hovered");
    cell?.setAttribute("data-hovered", "");
    this.#hovered = cell;
  }

  /** @param {string} [square] */
  focus(square = this.#tabStop) {
    this.#cellOf(square).focus({ preventScroll: true });
  }

  /** @param {EventTarget | null} target */
  squareOf(target) {
    return this.#squares[this.#cells.indexOf(/** @type {HTMLElement} */ (target))] ?? null;
  }

  /**
   * Where a square is on the screen, counted from the top left.
   *
   * @param {string} square
   */
  placeOf(square) {
    const place = this.#squares.indexOf(square);
    return { column: place % SIZE, row: Math.floor(place / SIZE) };
  }

  /**
   * @param {number} column
   * @param {number} row
   */
  squareAt(column, row) {
    if (column < 0 || column >= SIZE) return null;
    return this.#squares[row * SIZE + column] ?? null;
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

  /** @param {string} square */
  #cellOf(square) {
    return this.#cells[this.#squares.indexOf(square)];
  }
}

/** @param {Node} node What has the focus in its document or shadow root. */
export const focusNear = (node) =>
  /** @type {Document} */ (node.getRootNode()).activeElement ?? null;

/** @param {{ from: string, to: string | null } | null | undefined} move */
const endsOf = (move) => (move ? [move.from, move.to ?? ""] : []);

/**
 * @param {[squares: string[], text: string][]} entries
 * @param {string} separator It stands before each text.
 */
function bySquare(entries, separator) {
  /** @type {Partial<Record<string, string>>} */
  const texts = {};
  for (const [squares, text] of entries)
    for (const square of squares) texts[square] = (texts[square] ?? "") + separator + text;
  return texts;
}

/**
 * The classes of each square that has any.
 *
 * @param {BoardView} view
 * @param {string[]} targets
 */
const marksOf = (view, targets) =>
  bySquare(
    [
      [Object.keys(view.destinations), "movable"],
      [endsOf(view.lastMove), "last-move"],
      [endsOf(view.premove), "premove"],
      [endsOf(view.hint), "hinted"],
      [view.attackedKings ?? [], "check"],
      [view.stars ?? [], "star"],
      [targets, "target"],
    ],
    " ",
  );

/**
 * What a screen reader hears after the square and its piece.
 *
 * @param {BoardView} view
 * @param {string[]} targets
 */
function notesOf({ attackedKings = [], stars = [], premove, hint, badge, shapes = [] }, targets) {
  /** @type {[string[], string][]} */
  const notes = [
    [attackedKings, t("inCheck")],
    [stars, t("star")],
    [targets, t("legalTarget")],
    [endsOf(premove), t("premove")],
    [endsOf(hint), t("hinted")],
  ];
  if (badge) notes.push([[badge.square], badge.label]);
  for (const { from, to } of shapes)
    notes.push([[from], t(from === to ? "ring" : "arrow", { from, to })]);
  return bySquare(notes, ", ");
}

/**
 * @param {"file" | "rank"} kind
 * @param {string} text
 */
function coordinate(kind, text) {
  return element("span", { class: `coordinate ${kind}`, "data-name": text, "aria-hidden": "true" });
}
