// The pieces beside the board. One is dragged to a square, or chosen and then put on many.

/** @import { Piece } from "../../api/malpan.js" */
/** @import { Chessboard } from "../../components/board/chessboard.js" */
/** @import { SetupController, Tool } from "./controller.js" */
import { html } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import { pieceCode, piecePicture } from "../../components/board/piece-picture.js";
import { SIDES } from "../../services/base/sides.js";
import { PIECE_KINDS } from "../../services/games/piece-list.js";
import { pieceName } from "../../services/i18n/names.js";
import { element } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { preventFlings } from "../../ui/touch.js";
import { t } from "./words.js";

/** Pixels that a press may slide and still be a tap. */
const SLOP = 8;

const ICONS = /** @type {const} */ ({
  move: "M6 4v14l4-3.5 3 6 2.5-1.2-3-6L18 12.5z",
  erase: "M9 19l-5-5L14 4l6 6-9 9zM8.5 9.5l6 6M9 19h11",
});

/** @type {Tool[]} */
const TOOLS = SIDES.flatMap((side) => [
  ...PIECE_KINDS.map((kind) => ({ side, kind })),
  side === "white" ? "move" : "erase",
]);

/** @type {WeakSet<EventTarget>} Buttons whose last press was a drag, which ends in a click too. */
const dragged = new WeakSet();

/**
 * @param {Piece} piece
 * @param {PointerEvent & { currentTarget: HTMLElement }} down
 * @param {(square: string) => void} onDrop
 */
function drag(piece, down, onDrop) {
  const control = down.currentTarget;
  const table = /** @type {Element} */ (control.closest(".table"));
  const board = /** @type {Chessboard} */ (table.querySelector("malpan-chessboard"));
  const picture = element("span", { class: `piece-picture ${pieceCode(piece)}` });
  const ghost = element("div", { class: "spare-ghost" }, picture);
  const listening = new AbortController();
  const { signal } = listening;
  control.setPointerCapture(down.pointerId);

  /** @param {PointerEvent} event */
  const follow = ({ clientX, clientY }) => {
    const { x, y } = table.getBoundingClientRect();
    ghost.style.translate = `calc(${clientX - x}px - 50%) calc(${clientY - y}px - 50%)`;
    const slid = Math.hypot(clientX - down.clientX, clientY - down.clientY) > SLOP;
    if (slid && !ghost.isConnected) table.append(ghost);
  };
  /** @param {PointerEvent} event */
  const finish = (event) => {
    listening.abort();
    if (!ghost.isConnected) return;
    ghost.remove();
    dragged.add(control);
    const square = event.type === "pointerup" && board.squareUnder(event);
    if (square) onDrop(square);
  };
  control.addEventListener("pointermove", follow, { signal });
  control.addEventListener("pointerup", finish, { signal });
  control.addEventListener("pointercancel", finish, { signal });
}

/**
 * @param {SetupController} screen
 * @param {Tool} tool
 */
function toolView(screen, tool) {
  const isPiece = typeof tool === "object";
  const label = isPiece ? pieceName(tool) : t(`${tool}Tool`);
  /** @param {PointerEvent & { currentTarget: HTMLElement }} down */
  const press = (down) => {
    dragged.delete(down.currentTarget);
    if (isPiece && down.button === 0) drag(tool, down, (square) => screen.put({ [square]: tool }));
  };
  /** @param {MouseEvent & { currentTarget: HTMLElement }} click */
  const choose = ({ currentTarget, detail }) => {
    if (detail === 0 || !dragged.has(currentTarget)) screen.choose(tool);
  };
  return html`<button
    type="button"
    title=${label}
    aria-label=${label}
    aria-pressed=${tool === screen.tool}
    @pointerdown=${press}
    @click=${choose}
  >${isPiece ? piecePicture(tool) : html`${icon(ICONS[tool])}<span class="words">${label}</span>`}</button>`;
}

/** @param {SetupController} screen */
export const sparesView = (screen) =>
  html`<fieldset id="spares" class="spares" aria-label=${t("sparePieces")} ${ref(preventFlings)}>
    ${TOOLS.map((tool) => toolView(screen, tool))}
  </fieldset>`;
