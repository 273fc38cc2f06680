/** @import { Game, Malpan, Side, Snapshot } from "../../api/malpan.js" */
/** @import { Start } from "../../app/app.js" */
/** @import { Settings } from "../../services/storage/settings.js" */
import { t } from "../../services/i18n/catalogue.js";
import { byId, find } from "../../ui/dom.js";
import { catchEngineError } from "../../services/base/engine-error.js";
import { LEVELS, saveSetting, setting } from "../../services/storage/settings.js";
import { TimeChoice } from "./time-choice.js";

/** The New game panel, and the position that its choices would start from. */
export class NewGamePanel {
  #form = find("new-game", HTMLFormElement);
  #number = find("start-number", HTMLInputElement);
  #rules = /** @type {RadioNodeList} */ (this.#form.elements.namedItem("rules"));
  #opponent = /** @type {RadioNodeList} */ (this.#form.elements.namedItem("opponent"));
  #level = find("level", HTMLSelectElement);
  #colour = find("colour", HTMLSelectElement);
  #turning = find("turning", HTMLSelectElement);
  #time;
  #malpan;

  /**
   * A game that is only looked at: it gives the board its pieces and legal moves.
   *
   * @type {Game}
   */
  preview;
  /**
   * A position of the player's own, until other rules are chosen.
   *
   * @type {Start | undefined}
   */
  #start;

  /**
   * @param {Malpan} malpan
   * @param {{ onChange: () => void, onStart: () => void, onBack: () => void }} handlers
   */
  constructor(malpan, { onChange, onStart, onBack }) {
    this.#malpan = malpan;
    this.preview = malpan.createGame();
    this.#time = new TimeChoice(malpan, () => this.#opponent.value === "computer");
    this.#level.append(...LEVELS.map((level) => new Option("", String(level))));
    this.reset();

    const startAfresh = () => {
      this.#start = undefined;
      this.#previewAfresh();
    };
    this.#form.addEventListener("input", ({ target }) => {
      if (target === this.#number) this.#previewWith(this.#twoPlayerCommand);
      else if (target instanceof HTMLInputElement && target.name === "rules") startAfresh();
      this.reword();
      onChange();
    });
    for (const id of ["shuffle", "usual-start"]) {
      byId(id).addEventListener("click", () => {
        startAfresh();
        this.reword();
        onChange();
      });
    }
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
    return !this.#twoPlayers && this.#colour.value === "black" ? "black" : "white";
  }

  get canBeginByMoving() {
    const open = this.#twoPlayers || this.#colour.value === "random";
    return open || this.bottom === this.preview.snapshot().turn;
  }

  /** @param {boolean} byMoving Whoever starts by moving a piece has chosen a colour. */
  startCommand(byMoving) {
    saveSetting("turning", /** @type {Settings["turning"]} */ (this.#turning.value));
    const withFriend = this.#opponent.value === "friend";
    const colour = byMoving ? this.preview.snapshot().turn : this.#colour.value;
    const words = [
      this.#twoPlayerCommand,
      !this.#twoPlayers && `vs ${withFriend ? "friend" : this.#level.value} as ${colour}`,
      !withFriend && this.#time.value && `clock ${this.#time.value}`,
    ];
    return words.filter(Boolean).join(" ");
  }

  /**
   * Why the engine would not take a first move.
   *
   * @param {string} from
   * @param {string} to
   */
  refusalOf(from, to) {
    if (this.preview.destinations()[from]?.includes(to)) return null;
    return catchEngineError(() => {
      this.preview.move(from, to);
      this.preview.undo();
    });
  }

  /** Goes back to the choices used last, with a newly drawn start if the rules have one. */
  reset() {
    this.#start = undefined;
    this.#rules.value = setting("rules");
    this.#opponent.value = setting("opponent");
    this.#level.value = String(setting("level"));
    this.#turning.value = setting("turning");
    this.#time.set(setting("clock"));
    this.#colour.value = setting("colour");
    this.#previewAfresh();
    this.reword();
  }

  /** @param {Start} start The player is given its side to move. */
  offer(start) {
    this.#start = start;
    this.#rules.value = start.rules;
    this.#previewAfresh();
    this.#colour.value = this.preview.snapshot().turn;
    this.reword();
  }

  /** @param {Snapshot} started However it was started. */
  remember({ rules, computer, friend }) {
    saveSetting("rules", rules);
    saveSetting("opponent", computer ? "computer" : friend ? "friend" : "person");
    if (computer) saveSetting("level", computer.level);
  }

  /** A game does not know whether its colours were drawn at random, or how its clock was typed. */
  rememberChoices() {
    saveSetting("colour", /** @type {Settings["colour"]} */ (this.#colour.value));
    saveSetting("clock", this.#time.value);
  }

  /** Brings up to date whatever depends on the language or on the choices. */
  reword() {
    const opponent = this.#opponent.value;
    for (const option of this.#level.options) option.text = t("level", { level: option.value });
    this.#time.reword();
    this.#time.element.hidden = opponent === "friend";
    this.#level.hidden = opponent !== "computer";
    this.#colour.hidden = this.#twoPlayers;
    this.#turning.hidden = !this.#twoPlayers;
    byId("usual-start").hidden = !this.#start;
    const otherBegins = opponent === "friend" ? "friendBegins" : "startToBegin";
    byId("how-to-begin").textContent = t(this.canBeginByMoving ? "moveToBegin" : otherBegins);
  }

  focus() {
    /** @type {HTMLElement | null} */ (this.#form.querySelector(":checked"))?.focus();
  }

  get #twoPlayers() {
    return this.#opponent.value === "person";
  }

  /** A number left blank is the one on show. */
  get #twoPlayerCommand() {
    if (this.#start) return `start ${this.#start.rules} fen ${this.#start.fen}`;
    const number = this.#number.value.trim() || (this.preview.snapshot().startNumber ?? "");
    return `start ${this.#rules.value} ${number}`.trim();
  }

  #previewAfresh() {
    this.#previewWith(this.#start ? this.#twoPlayerCommand : `start ${this.#rules.value}`);
    const { startNumber } = this.preview.snapshot();
    this.#number.value = String(startNumber ?? "");
    byId("start-number-row").hidden = startNumber === null;
  }

  /** @param {string} command If the engine refuses it, the last good preview stays. */
  #previewWith(command) {
    const next = this.#malpan.createGame();
    const refusal = catchEngineError(() => next.command(command));
    this.#number.setAttribute("aria-invalid", String(refusal !== null));
    (refusal ? next : this.preview).dispose();
    if (!refusal) this.preview = next;
  }
}
