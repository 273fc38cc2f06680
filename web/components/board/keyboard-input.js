/** @import { BoardView } from "../../services/games/position.js" */
/** @import { Selection } from "./selection.js" */
/** @import { SquareGrid } from "./square-grid.js" */
import { SIDES } from "../../services/base/sides.js";
import { PIECE_KINDS, squaresOf } from "../../services/games/piece-list.js";
import { pieceName } from "../../services/i18n/names.js";
import { isModified, letterOf } from "../../ui/keys.js";
import { FEN_LETTERS } from "./piece-picture.js";
import { focusNear, SIZE } from "./square-grid.js";
import { t } from "./words.js";

/**
 * Columns and rows that each key moves the focus by. It stops at the edge.
 *
 * @type {Partial<Record<string, [number, number]>>}
 */
const STEPS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-SIZE, 0],
  End: [SIZE, 0],
  PageUp: [0, -SIZE],
  PageDown: [0, SIZE],
};

/** @param {BoardView} view */
const isArranging = ({ mode }) => mode === "arrange" || mode === "place";

/** @param {number} index */
const onBoard = (index) => Math.min(Math.max(index, 0), SIZE - 1);

/** @param {Selection} selection */
function describe({ square, view, targets }) {
  const piece = square === null ? undefined : view.pieces[square];
  if (square !== null && view.mode === "draw") return t("drawingFrom", { square });
  if (square === null || !piece) return t("letGo");
  const values = { piece: pieceName(piece), square, targets: targets.join(", ") };
  if (view.mode) return t("pickedUpFreely", values);
  return t(targets.length > 0 ? "pickedUp" : "pickedUpStuck", values);
}

/**
 * Where a digit or a piece's letter takes the focus. Null for any other key.
 *
 * @param {KeyboardEvent} event
 * @param {string} here
 * @param {BoardView} view
 * @param {(say: () => string) => void} announce
 */
function jumpFor(event, here, { pieces }, announce) {
  // By its place on the keyboard, since Shift changes what a digit's key writes.
  const [, digit] = /^(?:Digit|Numpad)([1-8])$/.exec(event.code) ?? [];
  if (digit && event.key.length === 1) {
    return event.shiftKey ? "abcdefgh"[Number(digit) - 1] + here[1] : here[0] + digit;
  }

  const kind = PIECE_KINDS.find((each) => FEN_LETTERS[each] === letterOf(event));
  if (!kind) return null;
  const squares = SIDES.flatMap((side) => squaresOf(pieces, { side, kind }));
  if (event.shiftKey) squares.reverse();
  const next = squares[(squares.indexOf(here) + 1) % squares.length] ?? here;
  if (next === here)
    announce(() => t(squares.length > 0 ? "noOtherPiece" : "noSuchPiece", { kind }));
  return next;
}

/**
 * @param {SquareGrid} grid
 * @param {Selection} selection
 * @param {(say: () => string) => void} announce
 */
export function listenToKeyboard(grid, selection, announce) {
  // A click leaves the focus on the board too, but that player's arrow keys are meant for the moves.
  let isUsingPointer = false;
  grid.element.addEventListener("pointerdown", () => {
    isUsingPointer = true;
  });
  // A square keeps the focus while another window is in front, and is given it again afterwards.
  let keepsFocus = false;
  grid.element.addEventListener("focusout", ({ target }) => {
    keepsFocus = focusNear(grid.element) === target;
  });
  grid.element.addEventListener("focusin", ({ target, relatedTarget }) => {
    if (keepsFocus || grid.squareOf(relatedTarget) !== null) return;
    isUsingPointer = !(/** @type {Element} */ (target).matches(":focus-visible"));
  });

  /** @param {string} square */
  const choose = (square) => {
    const letsGo = square === selection.square && selection.view.mode !== "draw";
    selection.choose(square);
    if (letsGo || selection.square !== null) announce(() => describe(selection));
  };

  grid.element.addEventListener("keydown", (event) => {
    const square = grid.squareOf(event.target);
    if (square === null || isModified(event)) return;
    if (event.key.length === 1 || ["Enter", "Escape"].includes(event.key)) isUsingPointer = false;
    // With Shift, or after a click, these keys go through the moves instead.
    const browses = event.shiftKey || (isUsingPointer && selection.square === null);
    const step = browses ? undefined : STEPS[event.key];
    const jump = jumpFor(event, square, selection.view, announce);
    if (jump) {
      grid.focus(jump);
    } else if (step) {
      const { column, row } = grid.placeOf(square);
      grid.focus(grid.squareAt(onBoard(column + step[0]), onBoard(row + step[1])) ?? square);
    } else if (event.key === "Enter" || event.key === " ") {
      if (!event.repeat) choose(square);
    } else if (event.key === "Escape" && selection.square !== null) {
      selection.select(null);
      announce(() => describe(selection));
    } else if (["Delete", "Backspace"].includes(event.key) && isArranging(selection.view)) {
      selection.handlers.onRemove(square);
    } else {
      return;
    }
    event.preventDefault();
  });

  // Screen readers and voice control can click with no pointer behind it.
  grid.element.addEventListener("click", (event) => {
    const square = grid.squareOf(event.target);
    if (event.detail === 0 && square !== null) choose(square);
  });
}
