/** @import { BoardView } from "../board/board.js" */
/** @import { Game, Malpan, MalpanError } from "../lib/malpan.js" */
import { Board } from "../board/board.js";
import { language, t } from "../i18n/i18n.js";
import { announce } from "../shell/announcer.js";
import { byId } from "../shell/dom.js";
import { playSound } from "../shell/sound.js";
import { saveSetting } from "../storage/settings.js";
import { listenToActions, showActions } from "./actions.js";
import { CommandBox } from "./command-box.js";
import { showState } from "./game-state.js";
import { showMoves } from "./move-list.js";
import { NewGamePanel } from "./new-game.js";
import { newsBetween } from "./news.js";
import { showNotice } from "./notice.js";
import { showPlayers } from "./players.js";
import { refusalOf } from "./refusal.js";

/** @typedef {"typed" | "clicked" | "dragged"} Source */

/**
 * A two-player game. Every gesture becomes a line of the command language, and every line takes
 * one path: the engine, its snapshot, the screen.
 */
export class PlayScreen {
  #malpan;
  #game;
  #panel;
  #board;
  #commands;
  /** Whether the New game panel and its preview are on show, rather than the game. */
  #choosing = true;

  /** @param {Malpan} malpan */
  constructor(malpan) {
    this.#malpan = malpan;
    this.#game = malpan.createGame();
    this.#panel = new NewGamePanel(malpan, {
      onChange: () => this.#render(),
      onStart: () => this.#send(this.#panel.startCommand),
      onBack: () => this.#setChoosing(false),
    });
    // The pieces are sized from the board, so it must be laid out first.
    byId("table").dataset.view = "choosing";
    this.#board = new Board(byId("board"), viewOf(this.#panel.preview), (from, to, dragged) =>
      this.#tryMove(from, to, dragged ? "dragged" : "clicked"),
    );
    listenToActions({
      snapshot: () => this.#game.snapshot(),
      send: (command, options) => this.#send(command, "clicked", options),
      flip: () => this.#flip(),
      chooseNewGame: () => this.#setChoosing(true),
    });
    byId("notice").addEventListener("click", () => this.#render());
    this.#commands = new CommandBox((line) => this.#send(line, "typed"));
    this.changeLanguage();
  }

  changeLanguage() {
    this.#malpan.setLanguage(language());
    this.#commands.greet(this.#game.command("help"));
    this.#render();
  }

  /**
   * @param {string} from
   * @param {string} to
   * @param {Source} source
   */
  async #tryMove(from, to, source) {
    const line = `move ${from} ${to}`;
    if (this.#choosing) {
      // Only a move that will be accepted starts the game, so a slip leaves the choices open.
      const { preview } = this.#panel;
      const refusal = refusalOf(() => {
        preview.command(line);
        preview.undo();
      });
      if (refusal) this.#refuse(line, refusal);
      if (refusal || !this.#send(this.#panel.startCommand, "clicked", { quiet: true })) return;
    }
    if (!this.#game.legalMoves(from).includes(`${from}${to}q`)) {
      this.#send(line, source);
      return;
    }
    const piece = await this.#board.askPromotion(to);
    if (piece) this.#send(`${line} ${piece}`, source);
  }

  /**
   * @param {string} line
   * @param {Source} [source]
   * @param {{ quiet?: boolean }} [options] A step on the way to another is not sounded or spoken.
   * @returns {boolean} Whether the engine took it.
   */
  #send(line, source = "clicked", { quiet = false } = {}) {
    const before = this.#game.snapshot();
    let reply = "";
    const refusal = refusalOf(() => {
      reply = this.#game.command(line);
    });
    if (refusal) {
      this.#refuse(line, refusal);
      return false;
    }

    const after = this.#game.snapshot();
    const news = newsBetween(before, after);
    // A gesture's result is on the real board, so its entry has words in place of a text board.
    this.#commands.record(line, source === "typed" || !news ? reply : news.text);
    if (!quiet) announce(news?.text ?? reply);
    if (!news) {
      showNotice(source === "typed" ? [] : reply.split("\n"));
      return true;
    }

    if (news.started) saveSetting("rules", after.rules);
    if (!quiet) playSound(news.sound);
    this.#choosing = false;
    this.#render(source !== "dragged");
    if (news.started) showNotice(after.warnings);
    return true;
  }

  /**
   * @param {string} line
   * @param {MalpanError} refusal
   */
  #refuse(line, { message }) {
    this.#commands.record(line, `[ERROR] ${message}`, "refusal");
    showNotice([message], "refusal");
    announce(message);
    playSound("refusal");
  }

  #flip() {
    this.#board.flip();
    this.#render();
    announce(t("seenFrom", { side: t(this.#board.bottom) }));
  }

  /** @param {boolean} choosing */
  #setChoosing(choosing) {
    this.#choosing = choosing;
    if (choosing) this.#panel.reset();
    this.#render();
    if (choosing) this.#panel.focus();
  }

  #render(animated = true) {
    const focused = document.activeElement;
    const snapshot = this.#game.snapshot();
    byId("table").dataset.view = this.#choosing ? "choosing" : snapshot.phase;
    byId("back").hidden = snapshot.plies === 0;
    this.#board.show(viewOf(this.#choosing ? this.#panel.preview : this.#game), animated);
    showPlayers(snapshot, this.#board.bottom);
    showState(snapshot);
    showMoves(this.#game.history());
    showActions(snapshot);
    this.#commands.suggest(snapshot.phase === "playing");
    showNotice([]);
    // A button that has just gone would take the keyboard's place on the page with it.
    if (focused && (focused.getClientRects().length === 0 || focused.matches(":disabled"))) {
      this.#board.focus();
    }
  }
}

/**
 * @param {Game} game
 * @returns {BoardView}
 */
function viewOf(game) {
  const snapshot = game.snapshot();
  return {
    ...snapshot,
    pieces: game.pieces(),
    destinations: game.destinations(),
    active: snapshot.phase === "playing",
  };
}
