/** @import { Game, Malpan, Side, Snapshot } from "../lib/malpan.js" */
/** @import { Settings } from "../storage/settings.js" */
import { t } from "../i18n/i18n.js";
import { byId, find } from "../shell/dom.js";
import { LEVELS, saveSetting, setting } from "../storage/settings.js";
import { refusalOf } from "./refusal.js";

/** The New game panel, and the position that its choices would start from. */
export class NewGamePanel {
  #form = find("new-game", HTMLFormElement);
  #number = find("start-number", HTMLInputElement);
  #rules = /** @type {RadioNodeList} */ (this.#form.elements.namedItem("rules"));
  #opponent = /** @type {RadioNodeList} */ (this.#form.elements.namedItem("opponent"));
  #level = find("level", HTMLSelectElement);
  #colour = find("colour", HTMLSelectElement);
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
    this.#level.append(...LEVELS.map((level) => new Option("", String(level))));
    this.reset();

    this.#form.addEventListener("input", ({ target }) => {
      if (target === this.#number) this.#previewWith(this.#twoPlayerCommand);
      else if (target instanceof HTMLInputElement && target.name === "rules") this.#previewAfresh();
      this.reword();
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

  /**
   * The side that the player would sit on.
   *
   * @returns {Side}
   */
  get bottom() {
    return this.#againstComputer && this.#colour.value === "black" ? "black" : "white";
  }

  /** @param {boolean} byMoving Whoever starts by moving a white piece has chosen a colour. */
  startCommand(byMoving) {
    if (!this.#againstComputer) return this.#twoPlayerCommand;
    const colour = byMoving ? "white" : this.#colour.value;
    return `${this.#twoPlayerCommand} vs ${this.#level.value} as ${colour}`;
  }

  /** @param {string} line A first move. */
  refusalOf(line) {
    return refusalOf(() => {
      this.preview.command(line);
      this.preview.undo();
    });
  }

  /** Goes back to the choices used last, with a newly drawn start if the rules have one. */
  reset() {
    this.#rules.value = setting("rules");
    this.#opponent.value = setting("opponent");
    this.#level.value = String(setting("level"));
    this.#colour.value = setting("colour");
    this.#previewAfresh();
    this.reword();
  }

  /** @param {Snapshot} started However it was started. */
  remember({ rules, computer }) {
    saveSetting("rules", rules);
    saveSetting("opponent", computer ? "computer" : "person");
    if (computer) saveSetting("level", computer.level);
  }

  /** A game does not know whether its colours were drawn at random. */
  rememberColour() {
    saveSetting("colour", /** @type {Settings["colour"]} */ (this.#colour.value));
  }

  /** Brings up to date whatever depends on the language or on the choices. */
  reword() {
    for (const option of this.#level.options) option.text = t("level", { level: option.value });
    this.#level.disabled = this.#colour.disabled = !this.#againstComputer;
    byId("how-to-begin").textContent = t(this.bottom === "white" ? "moveToBegin" : "startToBegin");
  }

  focus() {
    /** @type {HTMLElement | null} */ (this.#form.querySelector(":checked"))?.focus();
  }

  get #againstComputer() {
    return this.#opponent.value === "computer";
  }

  /** A number left blank is the one on show. */
  get #twoPlayerCommand() {
    const number = this.#number.value.trim() || (this.preview.snapshot().startNumber ?? "");
    return `start ${this.#rules.value} ${number}`.trim();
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
