/** @import { Game, Rules, Side, Snapshot } from "../../api/malpan.js" */
/** @import { Context } from "../../services/context.js" */
/** @import { Settings } from "../../services/storage/settings.js" */
import { catchEngineError } from "../../services/base/engine-error.js";
import { wordFor } from "../../services/games/opponent.js";
import { saveSetting, setting } from "../../services/storage/settings.js";
import { saveTabState, tabState } from "../../services/storage/tab-state.js";
import { positionOf } from "./position.js";

/** @typedef {Pick<Settings, "rules" | "opponent" | "level" | "computer" | "colour" | "clock" | "turning"> & { odds: string }} Choices */

/** @returns {Choices} */
const lastChoices = () => ({
  rules: setting("rules"),
  opponent: setting("opponent"),
  level: setting("level"),
  computer: setting("computer"),
  odds: "",
  colour: setting("colour"),
  clock: setting("clock"),
  turning: setting("turning"),
});

/** @param {Snapshot} started However it was started. */
export function rememberStart({ rules, computer, friend }) {
  saveSetting("rules", rules);
  saveSetting("opponent", computer ? "computer" : friend ? "friend" : "person");
  if (computer?.level && rules === "king-capture") saveSetting("level", computer.level);
  else if (computer) saveSetting("computer", wordFor(computer));
}

/** @param {Choices} choices A game does not know these: whether its colours were drawn, say. */
export function rememberChoices({ computer, colour, clock }) {
  saveSetting("computer", computer);
  saveSetting("colour", colour);
  saveSetting("clock", clock);
}

/** @returns {{ rules?: string, fen: string } | null} The position that was on offer before a reload. */
export function lastOffered() {
  const { offered } = tabState();
  return typeof offered?.fen === "string" ? offered : null;
}

/** The choices for a new game, and the position that they would start from. */
export class NewGame {
  choices = lastChoices();
  /** @type {string | null} A position of the player's own, until other rules are chosen. */
  fen = null;
  /** A Chess960 start's, as it was typed. Null for other starts. */
  number = /** @type {string | null} */ (null);
  isNumberRefused = false;
  /** The start, for the board. */
  position;
  /** @type {Snapshot | null} The last game of these choices that the engine would begin. */
  planned = null;
  #context;
  /** A game that is only looked at. */
  #preview;
  /** @type {string | null} The character nearest to the rating in the player's imported games. */
  #match = null;
  #hasChosenComputer = false;

  /** @param {Context} context */
  constructor(context) {
    this.#context = context;
    this.#preview = context.malpan.createGame();
    this.position = positionOf(this.#preview, this.#preview.snapshot());
  }

  /** @returns {Side} The side that the player would sit on. */
  get bottom() {
    const { opponent, colour } = this.choices;
    return opponent !== "person" && colour === "black" ? "black" : "white";
  }

  /** The model of human play knows nothing of King Capture. */
  get hasLevels() {
    return this.choices.rules === "king-capture";
  }

  get canBeginByMoving() {
    const { opponent, colour } = this.choices;
    return opponent === "person" || colour === "random" || this.bottom === this.position.turn;
  }

  /** Goes back to the choices used last, with a newly drawn start if the rules have one. */
  reset() {
    this.choices = lastChoices();
    const { clock, computer, level } = this.choices;
    if (clock && this.refusalOfClock(clock)) this.choices.clock = "";
    if (!this.#isComputer(computer)) {
      this.choices.computer = this.#match ?? this.#context.malpan.characters()[level - 1].name;
    }
    this.startAfresh();
  }

  /** For a player who has played none yet. The first move does not wait for this. */
  async matchImportedGames() {
    const { library, redraw } = this.#context;
    if (setting("computer") || !(await library.count().catch(() => 0))) return;
    const own = await import("../../services/explorer/own-rating.js").catch(() => null);
    this.#match = (await own?.importedMatch(this.#context)) ?? null;
    // What the player has chosen stays.
    if (!this.#match || this.#hasChosenComputer) return;
    this.choices = { ...this.choices, computer: this.#match };
    this.reword();
    redraw();
  }

  /** @param {Partial<Choices>} changes */
  choose(changes) {
    this.choices = { ...this.choices, ...changes };
    if (changes.computer) this.#hasChosenComputer = true;
    if (changes.turning) saveSetting("turning", changes.turning);
    if (changes.rules) {
      saveSetting("rules", changes.rules);
      this.startAfresh();
    } else this.reword();
    // Left to its first move, the download would run on the computer's clock.
    if (this.planned?.clock && this.planned.computer?.rating)
      this.#context.worker.fetchHumanModel();
    this.#context.ui.clearNotice();
    this.#context.redraw();
  }

  /**
   * @param {Side} colour The player's.
   * @param {string} [word] As `vs` takes it. The last opponent stays if it names none.
   */
  chooseComputer(colour, word = "") {
    const computer = /^\w+$/.test(word) && this.#isComputer(word) && { computer: word };
    this.choose({ opponent: "computer", colour, ...computer });
  }

  startAfresh() {
    if (lastOffered()) saveTabState({ offered: null });
    this.showUsualStart();
  }

  /** That of the rules, or another shuffle. */
  showUsualStart() {
    this.#previewWith((game) => game.start({ rules: this.choices.rules }));
    this.fen = null;
    this.number = this.#preview.snapshot().startNumber?.toString() ?? null;
    this.reword();
  }

  /** @param {string} number */
  typeNumber(number) {
    this.number = number;
    this.#context.ui.clearNotice();
    this.isNumberRefused = this.#previewWith((game) => game.command(this.#forTwo)) !== null;
    if (!this.isNumberRefused) this.reword();
  }

  /**
   * The player is given the position's side to move.
   *
   * @param {{ rules?: string, fen?: string }} start As an address has it.
   */
  offer({ rules: named = "standard", fen }) {
    const rules = /** @type {Rules} */ (named);
    const refusal = this.#previewWith((game) => game.start({ rules, fen }));
    if (refusal) return this.#context.ui.warn(refusal.message);
    const start = this.#preview.snapshot();
    this.choices = { ...this.choices, rules: start.rules, ...(fen && { colour: start.turn }) };
    this.fen = fen ?? null;
    saveTabState({ offered: { rules, fen } });
    this.number = fen ? null : (start.startNumber?.toString() ?? null);
    this.reword();
  }

  reword() {
    this.position = positionOf(this.#preview, this.#preview.snapshot());
    this.#tryOut((game) => {
      game.command(this.#commandAs(this.bottom));
      const planned = game.snapshot();
      this.planned = planned;
      if (planned.computer?.odds)
        this.position = { ...positionOf(game, planned), turn: planned.turn };
    });
  }

  /** @param {boolean} byMoving Whoever starts by moving a piece has chosen a colour. */
  command(byMoving) {
    return this.#commandAs(byMoving ? this.position.turn : this.choices.colour);
  }

  /** @param {{ from: string, to: string }} move Why the engine would not take it first. */
  refusalOf({ from, to }) {
    if (this.position.destinations[from]?.includes(to)) return null;
    return catchEngineError(() => {
      this.#preview.move(from, to);
      this.#preview.undo();
    });
  }

  /** @param {string} clock */
  refusalOfClock(clock) {
    return this.#tryOut((game) => game.start({ clock }));
  }

  /** @param {string} word As `vs` takes it. */
  #isComputer(word) {
    let isComputer = false;
    this.#tryOut((game) => {
      game.command(`start standard vs ${word}`);
      isComputer = game.snapshot().computer !== null;
    });
    return isComputer;
  }

  /** @param {(game: Game) => unknown} use */
  #tryOut(use) {
    const game = this.#context.malpan.createGame();
    const refusal = catchEngineError(() => use(game));
    game.dispose();
    return refusal;
  }

  /** @param {Choices["colour"]} side */
  #commandAs(side) {
    const { opponent, level, computer, odds, clock } = this.choices;
    const other = opponent === "friend" ? "friend" : this.hasLevels ? level : computer;
    const words = [
      this.#forTwo,
      opponent !== "person" && `vs ${other} as ${side}`,
      opponent === "computer" && odds && !this.fen && !this.hasLevels && `odds ${odds}`,
      opponent !== "friend" && clock && `clock ${clock}`,
    ];
    return words.filter(Boolean).join(" ");
  }

  /** The command for two players. A number left blank is the one on show. */
  get #forTwo() {
    const { rules } = this.choices;
    if (this.fen) return `start ${rules} fen ${this.fen}`;
    const number = this.number?.trim() || (this.#preview.snapshot().startNumber ?? "");
    return `start ${rules} ${number}`.trim();
  }

  /** @param {(game: Game) => unknown} start If the engine refuses, the last good preview stays. */
  #previewWith(start) {
    const next = this.#context.malpan.createGame();
    const refusal = catchEngineError(() => start(next));
    (refusal ? next : this.#preview).dispose();
    if (!refusal) this.#preview = next;
    this.isNumberRefused = false;
    this.#context.redraw();
    return refusal;
  }
}
