/** @import { PieceKind, Side } from "../../api/malpan.js" */
import { element } from "../../ui/dom.js";
import { isModified, letterOf } from "../../ui/keys.js";
import { FEN_LETTERS, pieceCode } from "./piece-picture.js";
import { focusNear } from "./square-grid.js";
import { t } from "./words.js";

/** @type {PieceKind[]} */
const KINDS = ["queen", "knight", "rook", "bishop"];

/** A column of pieces that drops from the promotion square. */
export class PromotionChoice {
  #frame;
  /** @type {((letter: string | null) => void) | null} */
  #settle = null;

  /** @param {HTMLElement} frame */
  constructor(frame) {
    this.#frame = frame;
  }

  /**
   * @param {Side} side
   * @param {{ column: number, row: number }} place
   * @param {() => void} giveFocusBack Called if the choice still has the focus as it closes.
   * @returns {Promise<string | null>} The piece's letter, or null if the move is called off.
   */
  open(side, { column, row }, giveFocusBack) {
    this.cancel();
    const buttons = KINDS.map((kind) =>
      element(
        "button",
        { value: FEN_LETTERS[kind], "aria-label": t(kind) },
        element("span", { class: `piece-picture ${pieceCode({ side, kind })}` }),
      ),
    );
    buttons.push(element("button", { class: "cancel", "aria-label": t("cancel") }));
    const list = element("div", { class: row === 0 ? "from-top" : "from-bottom" }, ...buttons);
    list.style.translate = `${column * 100}%`;
    const dialog = element(
      "div",
      { class: "promotion", role: "dialog", "aria-label": t("promoteTo") },
      list,
    );

    dialog.addEventListener("click", ({ target }) => {
      this.#settle?.(
        buttons.find((button) => button.contains(/** @type {Node} */ (target)))?.value || null,
      );
    });
    dialog.addEventListener("keydown", (event) => this.#onKey(event, buttons, row === 0 ? 1 : -1));
    // Left open without the focus, it would no longer answer its keys.
    const open = new AbortController();
    /** @param {Event} event */
    const cancelIfOutside = (event) => event.composedPath().includes(this.#frame) || this.cancel();
    this.#frame.append(dialog);
    buttons[0].focus({ preventScroll: true });
    for (const type of ["pointerdown", "focusin"])
      document.addEventListener(type, cancelIfOutside, { signal: open.signal });
    // Safari gives a button no focus at a click, and would pass it to an ancestor of the board.
    dialog.addEventListener("mousedown", (event) => event.preventDefault());

    return new Promise((resolve) => {
      this.#settle = (letter) => {
        this.#settle = null;
        open.abort();
        if (dialog.contains(focusNear(dialog))) giveFocusBack();
        dialog.remove();
        resolve(letter);
      };
    });
  }

  cancel() {
    this.#settle?.(null);
  }

  /**
   * @param {KeyboardEvent} event
   * @param {HTMLButtonElement[]} buttons
   * @param {number} down Which way through the buttons is down the screen.
   */
  #onKey(event, buttons, down) {
    if (isModified(event)) return;
    const step = { ArrowDown: down, ArrowUp: -down, Tab: event.shiftKey ? -1 : 1 }[event.key];
    const letter = letterOf(event);
    if (step) {
      const index = buttons.indexOf(/** @type {HTMLButtonElement} */ (event.target));
      buttons.at((index + step) % buttons.length)?.focus();
    } else if (event.key === "Escape") {
      this.cancel();
    } else if (letter && buttons.some((button) => button.value === letter)) {
      this.#settle?.(letter);
    } else if (!event.repeat) {
      // A repeat is swallowed: Enter held a moment too long would choose the queen.
      return;
    }
    event.preventDefault();
  }
}
