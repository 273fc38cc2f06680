/** @import { Shape } from "../../api/malpan.js" */
/** @import { Selection } from "./selection.js" */
/** @import { SquareGrid } from "./square-grid.js" */

const RIGHT_BUTTON = 2;

/**
 * The keys that lichess uses.
 *
 * @param {PointerEvent} event
 * @returns {Shape["colour"] | null}
 */
function colourOf({ shiftKey, ctrlKey, altKey, metaKey }) {
  if (shiftKey || ctrlKey) return altKey || metaKey ? "yellow" : "red";
  return altKey || metaKey ? "blue" : null;
}

/**
 * Drags that draw: with the right button, or with any pointer while the board is in drawing mode.
 *
 * @param {SquareGrid} grid
 * @param {Selection} selection
 * @param {(sketch: Shape | null) => void} onSketch
 */
export function listenToDrawing(grid, selection, onSketch) {
  /** @type {{ down: PointerEvent, from: string } | null} */
  let press = null;

  /** @param {PointerEvent} event */
  const shapeAt = (event) => {
    const to = grid.squareUnder(event);
    if (press?.down.pointerId !== event.pointerId || to === null) return null;
    // A tap is the selection's to deal with.
    if (to === press.from && press.down.button !== RIGHT_BUTTON) return null;
    return { from: press.from, to, colour: colourOf(press.down) ?? selection.view.pen ?? "green" };
  };
  const finish = () => {
    press = null;
    onSketch(null);
  };

  grid.element.addEventListener("pointerdown", (down) => {
    const from = grid.squareOf(down.target);
    const { pen, mode } = selection.view;
    const letsGo = mode !== "draw" && selection.square !== null;
    const draws = down.button === RIGHT_BUTTON ? !letsGo : mode === "draw";
    if (from === null || !pen || !draws || !down.isPrimary) return;
    press = { down, from };
    grid.element.setPointerCapture(down.pointerId);
  });
  grid.element.addEventListener("pointermove", (event) => press && onSketch(shapeAt(event)));
  grid.element.addEventListener("pointercancel", finish);
  grid.element.addEventListener("pointerup", (event) => {
    if (!press) return;
    const shape = shapeAt(event);
    finish();
    if (shape) selection.handlers.onDraw(shape);
  });
}
