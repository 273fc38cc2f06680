/** @import { MalpanError } from "../../api/malpan.js" */
/** @import { Context } from "../../services/context.js" */
/** @import { CommandRunner, Source } from "./command-runner.js" */
/** @import { GameSession } from "./game-session.js" */
/** @import { NewGame } from "./new-game.js" */
/** @import { Transcript } from "./transcript.js" */
import { rememberChoices } from "./new-game.js";
import { t } from "./words.js";

/** @typedef {{ from: string, to: string }} Squares */

/** Turns what the player does into commands. One move can be made ahead, while the computer thinks. */
export class PlayerInput {
  /** @type {(Squares & { line?: never }) | { line: string } | null} A typed one is not read until it is played. */
  #premove = null;
  /** @type {Squares | null} A premove whose pawn the board is to ask about. */
  promoting = null;
  #context;
  #parts;

  /**
   * @param {Context} context
   * @param {{ session: GameSession, runner: CommandRunner, newGame: NewGame, transcript: Transcript }} parts
   */
  constructor(context, parts) {
    this.#context = context;
    this.#parts = parts;
  }

  get premove() {
    return this.#premove && "from" in this.#premove ? this.#premove : null;
  }

  /**
   * @param {string} line
   * @param {Source} [source]
   * @param {{ quiet?: boolean }} [options]
   * @returns {boolean} Whether the engine took it.
   */
  send(line, source = "pressed", { quiet = false } = {}) {
    const refusal = this.#parts.runner.send(line, source, quiet);
    if (refusal?.code === "computer-to-move") {
      this.#parts.transcript.record(line, t("premoveHeld", { move: line }));
      this.#hold({ line }, line);
    } else if (refusal) this.#refuse(line, refusal);
    return !refusal;
  }

  /** @param {string} line */
  type(line) {
    this.#parts.transcript.noteTyped(line);
    this.send(line, "typed");
  }

  /** @param {{ byMoving?: boolean }} [options] */
  start({ byMoving = false } = {}) {
    const { newGame, runner } = this.#parts;
    if (runner.told.phase !== "ready") return false;
    const { choices } = newGame;
    const started = this.send(newGame.command(byMoving), "pressed", { quiet: byMoving });
    if (started) this.#context.tab.afterPaint(() => rememberChoices(choices));
    return started;
  }

  /** @param {Squares & { move: string }} move As the board reports it. */
  move({ from, to, move }) {
    const { runner, newGame, session } = this.#parts;
    const line = `move ${from} ${to} ${move.slice(from.length + to.length)}`.trim();
    this.promoting = null;
    if (runner.told.phase === "ready") {
      // Only a move that will be accepted starts the game, so a slip leaves the choices open.
      const refusal = newGame.refusalOf({ from, to });
      if (refusal) this.#refuse(line, refusal);
      if (refusal || !this.start({ byMoving: true })) return;
    }
    if (!runner.told.computerToMove) this.send(line);
    else if (session.game.premoves()[from]?.includes(to)) this.#hold({ from, to }, `${from} ${to}`);
  }

  /** At the player's word: Escape, a press on the board, or no piece for the pawn. */
  callOff() {
    if (this.#premove) this.#context.ui.announce(t("premoveDropped"));
    this.forget();
    this.#context.redraw();
  }

  forget() {
    this.#premove = this.promoting = null;
  }

  /** The computer has replied. */
  playPremove() {
    const held = this.#premove;
    this.forget();
    if (!held) return;
    if (held.line !== undefined) return void this.send(held.line, "typed");
    const { game } = this.#parts.session;
    const { from, to } = held;
    if (game.legalMoves(from).includes(`${from}${to}q`)) this.promoting = held;
    else if (game.destinations()[from]?.includes(to)) this.move({ from, to, move: from + to });
    else this.#context.ui.announce(t("premoveDropped"));
  }

  /**
   * @param {Squares | { line: string }} premove
   * @param {string} move As it is told to the player.
   */
  #hold(premove, move) {
    if (this.#parts.runner.told.clock?.paused) this.send("resume");
    this.#premove = premove;
    this.#context.ui.announce(t("premoveHeld", { move }));
    this.#context.redraw();
  }

  /**
   * @param {string} line
   * @param {MalpanError} refusal
   */
  #refuse(line, { message }) {
    this.#parts.transcript.record(line, `[ERROR] ${message}`, "refusal");
    this.#context.ui.warn(message);
    this.#context.redraw();
  }
}
