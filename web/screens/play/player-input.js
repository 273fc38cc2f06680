/** @import { Board } from "../../components/board/board.js" */
/** @import { MalpanError } from "../../api/malpan.js" */
/** @import { CommandBox } from "./command-box.js" */
/** @import { PlayController, Source } from "./controller.js" */
/** @import { GameSession } from "./game-session.js" */
/** @import { NewGamePanel } from "./new-game.js" */
/** @import { Premove } from "./premove.js" */

import { t } from "../../services/i18n/catalogue.js";
import { announce } from "../../ui/announcer.js";
import { warn } from "../../ui/notice.js";

/** Turns what the player does into commands. One that must wait for the computer is held. */
export class PlayerInput {
  #parts;

  /**
   * @param {object} parts
   * @param {Board} parts.board
   * @param {GameSession} parts.kept
   * @param {PlayController} parts.controller
   * @param {NewGamePanel} parts.panel
   * @param {CommandBox} parts.commands
   * @param {Premove} parts.premove
   */
  constructor(parts) {
    this.#parts = parts;
  }

  get #game() {
    return this.#parts.kept.game;
  }

  /**
   * @param {string} line
   * @param {Source} [source]
   * @param {{ quiet?: boolean }} [options]
   * @returns {boolean} Whether the engine took it.
   */
  send(line, source = "clicked", { quiet = false } = {}) {
    const { controller, commands, premove } = this.#parts;
    const refusal = controller.send(line, source, quiet);
    if (refusal?.code === "computer-to-move") {
      commands.record(line, t("premoveHeld", { move: line }));
      this.resume();
      premove.hold(line, null, () => this.send(line, source));
    } else if (refusal) {
      this.#refuse(line, refusal);
    }
    return !refusal;
  }

  /** @param {{ byMoving?: boolean }} [options] */
  start({ byMoving = false } = {}) {
    const { panel } = this.#parts;
    const started = this.send(panel.startCommand(byMoving), "clicked", { quiet: byMoving });
    if (started) panel.rememberChoices();
    return started;
  }

  resume() {
    if (this.#game.snapshot().clock?.paused) this.send("resume");
  }

  /**
   * @param {string} from
   * @param {string} to
   * @param {Source} source
   */
  async move(from, to, source) {
    const { board, controller, panel, premove } = this.#parts;
    const line = `move ${from} ${to}`;
    if (controller.told.phase === "ready") {
      // Only a move that will be accepted starts the game, so a slip leaves the choices open.
      const refusal = panel.refusalOf(from, to);
      if (refusal) this.#refuse(line, refusal);
      if (refusal || !this.start({ byMoving: true })) return;
    }
    if (this.#game.snapshot().computerToMove) {
      if (!this.#game.premoves()[from]?.includes(to)) return;
      this.resume();
      premove.hold(`${from} ${to}`, { from, to }, () => {
        if (this.#game.destinations()[from]?.includes(to)) this.move(from, to, "clicked");
        else announce(t("premoveDropped"));
      });
    } else if (this.#game.legalMoves(from).includes(`${from}${to}q`)) {
      const piece = await board.askPromotion(to);
      if (piece) this.send(`${line} ${piece}`, source);
    } else {
      this.send(line, source);
    }
  }

  /**
   * @param {string} line
   * @param {MalpanError} refusal
   */
  #refuse(line, { message }) {
    this.#parts.commands.record(line, `[ERROR] ${message}`, "refusal");
    warn(message);
  }
}
