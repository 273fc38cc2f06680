/** @import { Malpan, MalpanError, SearchResult, Snapshot } from "../lib/malpan.js" */
/** @import { SearchWorker } from "../search/search-worker.js" */
import { Board } from "../board/board.js";
import { language, t } from "../i18n/i18n.js";
import { announce } from "../shell/announcer.js";
import { byId } from "../shell/dom.js";
import { playSound } from "../shell/sound.js";
import { listenToActions, showActions } from "./actions.js";
import { viewOf } from "./board-view.js";
import { CommandBox } from "./command-box.js";
import { showState } from "./game-state.js";
import { showMoves } from "./move-list.js";
import { NewGamePanel } from "./new-game.js";
import { newsBetween } from "./news.js";
import { hideRefusal, showNotice } from "./notice.js";
import { Opponent } from "./opponent.js";
import { OTHER_SIDE, showPlayers } from "./players.js";
import { Premove } from "./premove.js";
import { refusalOf } from "./refusal.js";

/** @typedef {"typed" | "clicked" | "dragged" | "computer"} Source */

/**
 * A game. Every gesture becomes a line of the command language, and lines and the computer's answers
 * take one path: the engine, its snapshot, the screen.
 */
export class PlayScreen {
  #malpan;
  #game;
  #panel;
  #board;
  #commands;
  #opponent;
  #premove = new Premove(byId("board"), () => this.#showBoard());
  /** Whether the New game panel and its preview are on show, rather than the game. */
  #choosing = true;

  /**
   * @param {Malpan} malpan
   * @param {SearchWorker} worker
   */
  constructor(malpan, worker) {
    this.#malpan = malpan;
    this.#game = malpan.createGame();
    this.#opponent = new Opponent(worker, {
      onResult: (result) => this.#answer(result),
      onFailure: () => this.#warn(t("computerFailed")),
    });
    this.#panel = new NewGamePanel(malpan, {
      onChange: () => this.#refresh(),
      onStart: () => this.#start(),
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
    byId("notice").addEventListener("click", () => this.#refresh());
    this.#commands = new CommandBox((line) => this.#send(line, "typed"));
    this.changeLanguage();
  }

  changeLanguage() {
    this.#malpan.setLanguage(language());
    this.#commands.greet(this.#game.command("help"));
    this.#panel.reword();
    this.#refresh();
  }

  /** @param {{ byMoving?: boolean }} [options] */
  #start({ byMoving = false } = {}) {
    const started = this.#send(this.#panel.startCommand(byMoving), "clicked", { quiet: byMoving });
    if (started) this.#panel.rememberColour();
    return started;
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
      const refusal = this.#panel.refusalOf(line);
      if (refusal) this.#refuse(line, refusal);
      if (refusal || !this.#start({ byMoving: true })) return;
    }
    if (this.#game.snapshot().computerToMove) {
      if (!this.#game.premoves()[from]?.includes(to)) return;
      this.#premove.hold(`${from} ${to}`, { from, to }, () => {
        if (this.#game.destinations()[from]?.includes(to)) this.#tryMove(from, to, "clicked");
        else announce(t("premoveDropped"));
      });
    } else if (this.#game.legalMoves(from).includes(`${from}${to}q`)) {
      const piece = await this.#board.askPromotion(to);
      if (piece) this.#send(`${line} ${piece}`, source);
    } else {
      this.#send(line, source);
    }
  }

  /**
   * @param {string} line
   * @param {Source} source
   * @param {{ quiet?: boolean }} [options] A step on the way to another is not sounded or spoken.
   * @returns {boolean} Whether the engine took it.
   */
  #send(line, source, { quiet = false } = {}) {
    const before = this.#game.snapshot();
    let reply = "";
    const refusal = refusalOf(() => {
      reply = this.#game.command(line, { asPlayer: true });
    });
    if (refusal?.code === "computer-to-move") {
      this.#commands.record(line, t("premoveHeld", { move: line }));
      this.#premove.hold(line, null, () => this.#send(line, source));
    } else if (refusal) {
      this.#refuse(line, refusal);
    } else {
      this.#tell(before, { line, reply, source, quiet });
    }
    return !refusal;
  }

  /** @param {SearchResult} result */
  #answer(result) {
    const before = this.#game.snapshot();
    const reply = this.#game.answer(result);
    this.#tell(before, { line: null, reply, source: "computer", quiet: false });
  }

  /**
   * Shows, sounds and speaks whatever the engine has just done.
   *
   * @param {Snapshot} before
   * @param {{ line: string | null, reply: string, source: Source, quiet: boolean }} event
   */
  #tell(before, { line, reply, source, quiet }) {
    const after = this.#game.snapshot();
    const news = newsBetween(before, after, reply, source === "computer");
    // A gesture's result is on the real board, so its entry has words in place of a text board.
    this.#commands.record(line, source === "typed" || !news ? reply : news.text);
    if (!quiet) announce(news?.text ?? reply);
    if (news && !quiet) playSound(news.sound);
    if (news) this.#choosing = false;
    if (news?.started) {
      this.#panel.remember(after);
      if (after.computer) this.#board.orient(OTHER_SIDE[after.computer.side]);
    }

    const replied = source === "computer" && after.plies > before.plies && !after.outcome;
    if (replied) hideRefusal();
    else if (news) showNotice(news.started ? after.warnings : []);
    else showNotice(source === "typed" ? [] : reply.split("\n"));

    const playPremove = news ? this.#premove.release() : null;
    this.#render(source !== "dragged");
    if (replied) playPremove?.();
  }

  /**
   * @param {string} line
   * @param {MalpanError} refusal
   */
  #refuse(line, { message }) {
    this.#commands.record(line, `[ERROR] ${message}`, "refusal");
    this.#warn(message);
  }

  /** @param {string} message */
  #warn(message) {
    showNotice([message], "refusal");
    announce(message);
    playSound("refusal");
  }

  #flip() {
    this.#board.orient(OTHER_SIDE[this.#board.bottom]);
    this.#refresh();
    announce(t("seenFrom", { side: t(this.#board.bottom) }));
  }

  /** @param {boolean} choosing */
  #setChoosing(choosing) {
    const { computer } = this.#game.snapshot();
    this.#choosing = choosing;
    if (choosing) this.#panel.reset();
    else if (computer) this.#board.orient(OTHER_SIDE[computer.side]);
    this.#refresh();
    if (choosing) this.#panel.focus();
  }

  #refresh() {
    const focused = document.activeElement;
    showNotice([]);
    this.#render(true, focused);
  }

  #showBoard(animated = true) {
    if (this.#choosing) {
      const { bottom, preview } = this.#panel;
      this.#board.orient(bottom);
      this.#board.show({ ...viewOf(preview), active: bottom === "white" }, animated);
    } else {
      this.#board.show({ ...viewOf(this.#game), premove: this.#premove.squares }, animated);
    }
  }

  #render(animated = true, focused = document.activeElement) {
    const snapshot = this.#game.snapshot();
    byId("table").dataset.view = this.#choosing ? "choosing" : snapshot.phase;
    byId("back").hidden = snapshot.plies === 0;
    this.#showBoard(animated);
    showPlayers(snapshot, this.#board.bottom);
    showState(snapshot);
    showMoves(this.#game.history());
    showActions(snapshot);
    this.#commands.suggest(snapshot.phase === "playing");
    this.#opponent.follow(
      this.#game.pendingSearch(),
      snapshot.computerToMove || snapshot.drawOffered,
    );
    // A button that has just gone would take the keyboard's place on the page with it.
    if (focused && (focused.getClientRects().length === 0 || focused.matches(":disabled"))) {
      this.#board.focus();
    }
  }
}
