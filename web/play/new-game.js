/** @import { Game, Malpan } from "../lib/malpan.js" */
import { byId, find } from "../shell/dom.js";
import { setting } from "../storage/settings.js";
import { refusalOf } from "./refusal.js";

/** The New game panel, and the position that its choices would start from. */
export class NewGamePanel {
  #form = find("new-game", HTMLFormElement);
  #number = find("start-number", HTMLInputElement);
  #rules = /** @type {RadioNodeList} */ (this.#form.elements.namedItem("rules"));
  #malpan;

  /**
   * A game that is only looked at: it gives the board its pieces and legal moves.
   *
   * @type {Game}
   */
  preview;

  /**
   * @param {Malpan} malpan
   * @param {{ onChange: () => void, onStart: () => void, onBack: () => void }} handlers
   */
  constructor(malpan, { onChange, onStart, onBack }) {
    this.#malpan = malpan;
    this.preview = malpan.createGame();
    this.reset();

    this.#form.addEventListener("input", ({ target }) => {
      if (target === this.#number) this.#previewWith(this.startCommand);
      else this.#previewAfresh();
      onChange();
    });
    byId("shuffle").addEventListener("click", () => {
      this.#previewAfresh();
      onChange();
    });
    byId("back").addEventListener("click", onBack);
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      onStart();
    });
  }

  /** The command that starts the chosen game. A number left blank is the one on show. */
  get startCommand() {
    const number = this.#number.value.trim() || (this.preview.snapshot().startNumber ?? "");
    return `start ${this.#rules.value} ${number}`.trim();
  }

  /** Goes back to the rules used last, with a newly drawn start if they have one. */
  reset() {
    this.#rules.value = setting("rules");
    this.#previewAfresh();
  }

  focus() {
    /** @type {HTMLElement | null} */ (this.#form.querySelector(":checked"))?.focus();
  }

  #previewAfresh() {
    this.#previewWith(`start ${this.#rules.value}`);
    const { startNumber } = this.preview.snapshot();
    this.#number.value = String(startNumber ?? "");
    byId("start-number-row").hidden = startNumber === null;
  }

  /** @param {string} command If the engine refuses it, the last good preview stays. */
  #previewWith(command) {
    const next = this.#malpan.createGame();
    const refusal = refusalOf(() => next.command(command));
    this.#number.setAttribute("aria-invalid", String(refusal !== null));
    (refusal ? next : this.preview).dispose();
    if (!refusal) this.preview = next;
  }
}
