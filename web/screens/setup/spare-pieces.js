/** @import { Board } from "../../components/board/board.js" */
/** @import { Piece } from "../../api/malpan.js" */

import { SIDES } from "../../services/base/sides.js";
import { PIECE_KINDS } from "../../services/games/piece-list.js";
import { piecePicture } from "../../components/board/piece-picture.js";
import { pieceName, t } from "../../services/i18n/catalogue.js";
import { button, byId, element, icon, relabel } from "../../ui/dom.js";
import { preventFlings } from "../../ui/touch.js";

/** Pixels that a press may slide and still be a tap. */
const SLOP = 8;

/** @typedef {Piece | "move" | "erase"} Tool */

/** The pieces beside the board. One is dragged to a square, or chosen and then put on many. */
export class SparePieces {
  /** @type {Tool} */
  tool = "move";
  /** @type {Map<Tool, HTMLButtonElement>} */
  #buttons = new Map();

  /**
   * @param {Board} board
   * @param {{ onChoose: () => void, onDrop: (piece: Piece, square: string) => void }} handlers
   */
  constructor(board, { onChoose, onDrop }) {
    for (const side of SIDES) {
      /** @type {Tool[]} */
      const tools = [
        ...PIECE_KINDS.map((kind) => ({ side, kind })),
        side === "white" ? "move" : "erase",
      ];
      for (const tool of tools) {
        const isPiece = typeof tool === "object";
        let dragged = false;
        const control = button("", isPiece ? piecePicture(tool) : icon(tool), ({ detail }) => {
          if (dragged && detail > 0) return;
          this.tool = this.tool === tool ? "move" : tool;
          onChoose();
        });
        control.addEventListener("pointerdown", (down) => {
          dragged = false;
          if (!isPiece || down.button !== 0) return;
          drag(tool, control, down, (up) => {
            dragged = true;
            const square = board.squareUnder(up);
            if (square) onDrop(tool, square);
          });
        });
        preventFlings(control);
        this.#buttons.set(tool, control);
        byId("spares").append(control);
      }
    }
  }

  show() {
    for (const [tool, control] of this.#buttons) {
      relabel(control, typeof tool === "object" ? pieceName(tool) : t(`${tool}Tool`));
      control.ariaPressed = String(tool === this.tool);
    }
  }
}

/**
 * @param {Piece} piece
 * @param {HTMLElement} control
 * @param {PointerEvent} down
 * @param {(up: PointerEvent) => void} onDrop Not called for a tap.
 */
function drag(piece, control, down, onDrop) {
  const ghost = element("div", { class: "spare-ghost" }, piecePicture(piece));
  const listening = new AbortController();
  const { signal } = listening;
  control.setPointerCapture(down.pointerId);

  /** @param {PointerEvent} event */
  const follow = ({ clientX, clientY }) => {
    ghost.style.translate = `calc(${clientX}px - 50%) calc(${clientY}px - 50%)`;
    const slid = Math.hypot(clientX - down.clientX, clientY - down.clientY) > SLOP;
    if (slid && !ghost.isConnected) byId("table").append(ghost);
  };
  /** @param {PointerEvent} event */
  const finish = (event) => {
    listening.abort();
    if (ghost.isConnected && event.type === "pointerup") onDrop(event);
    ghost.remove();
  };
  control.addEventListener("pointermove", follow, { signal });
  control.addEventListener("pointerup", finish, { signal });
  control.addEventListener("pointercancel", finish, { signal });
}
