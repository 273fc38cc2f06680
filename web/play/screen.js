/** @import { MalpanError, SavedGame, SearchResult, Side, Snapshot } from "../lib/malpan.js" */
/** @import { App, Start } from "../app/app.js" */
/** @import { Place } from "../storage/place.js" */
/** @import { GameRecord } from "../storage/record.js" */
/** @import { Step } from "../table/browsing.js" */

import { seatOf } from "../base/sides.js";
import { t } from "../i18n/i18n.js";
import { announce } from "../shell/announcer.js";
import { closeDialog } from "../shell/dialog.js";
import { byId } from "../shell/dom.js";
import { hideRefusal, inform, showNotice, warn } from "../shell/notice.js";
import { refusalOf } from "../shell/refusal.js";
import { playSound } from "../shell/sound.js";
import { hasGone, showView } from "../shell/view.js";
import { viewOf } from "../table/board-view.js";
import { describeArrival } from "../table/tree-view.js";
import { listenToActions } from "./actions.js";
import { ClockTicker } from "./clock-ticker.js";
import { Coach } from "./coach.js";
import { CommandBox } from "./command-box.js";
import { showGame, turningOf } from "./game-table.js";
import { KeptGame } from "./kept-game.js";
import { Lookback } from "./lookback.js";
import { NewGamePanel } from "./new-game.js";
import { newsBetween, spoken } from "./news.js";
import { Opponent } from "./opponent.js";
import { Premove } from "./premove.js";

/** @typedef {"typed" | "clicked" | "dragged" | "computer" | "clock"} Source */

/**
 * A game. Every gesture becomes a line of the command language, and lines and the computer's answers
 * take one path: the engine, its snapshot, the library and the screen.
 */
export class PlayScreen {
  #app;
  #kept;
  #lookback;
  #panel;
  #opponent;
  #coach;
  #commands = new CommandBox((line) => this.#send(line, "typed"));
  #premove = new Premove(byId("board"), () => this.render());
  #ticker = new ClockTicker({
    onTick: () => this.#tick(),
    onSave: () => this.#kept.save({ always: true }),
  });
  /** The game as the player was last told of it. A flag can fall within any call to the engine. */
  #told;
  /**
   * The id of the game that was left for the panel.
   *
   * @type {string | null}
   */
  #left = null;
  /** @type {Side} */
  #bottom = "white";

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    this.#kept = new KeptGame(app, {
      onReplaced: () => this.#takeUp({ seated: false }),
      onForked: () => warn(t("forked")),
    });
    this.#told = this.#game.snapshot();
    this.#lookback = new Lookback(app.malpan.createTree());
    this.#opponent = new Opponent(app.worker, {
      onResult: (result) => this.#answer(result),
      onFailure: () => warn(t("computerFailed")),
    });
    this.#coach = new Coach(app, () => this.#send("undo", "clicked"));
    this.#panel = new NewGamePanel(app.malpan, {
      onChange: () => this.#refresh(),
      onStart: () => this.#start(),
      onBack: () => this.#goBack(),
    });
    listenToActions({
      snapshot: () => this.#game.snapshot(),
      send: (command) => this.#send(command, "clicked"),
      chooseNewGame: () => this.chooseNewGame(),
      sendLink: () =>
        app.withLater((later) => later.sendToFriend(this.#kept.link ?? "", this.#game.save())),
      analyse: () => app.withLater(() => this.analyse()),
      review: () =>
        app.withLater(({ review }) => review.open(this.#kept.id ?? "", app.board.bottom)),
      onTurningChosen: () => this.#takeUp({ seated: false }),
    });
    for (const type of ["focus", "pointerdown"]) addEventListener(type, () => this.#takeOver());
    this.reword();
  }

  get #game() {
    return this.#kept.game;
  }

  /** @param {Partial<Place>} place Clocks that ran before a reload run on. Others are paused. */
  async resume({ game: id, running }) {
    const { library } = this.#app;
    const record = await (id === undefined ? library.latestUnfinished() : id && library.get(id));
    if (!record || refusalOf(() => this.#kept.open(record, { paused: !running }))) return;
    this.#takeUp({ seated: true });
  }

  enableCommands() {
    this.#commands.enable();
  }

  /** @param {GameRecord} record */
  open(record) {
    this.#kept.open(record, { paused: true });
    this.#app.go("play");
    this.#takeUp({ seated: true });
    this.#offerToResume();
    announce(describeArrival(this.#told));
  }

  /**
   * @param {SavedGame} state
   * @param {string} link
   * @param {GameRecord | null} record
   */
  receive(state, link, record) {
    this.#kept.receive(state, link, record);
    this.#app.go("play");
    this.#takeUp({ seated: true });
    inform(describeArrival(this.#told));
  }

  /** @param {Start} [start] A position to offer in place of the usual one. */
  chooseNewGame(start) {
    const { phase, plies } = this.#game.snapshot();
    if (phase !== "ready") this.#left = plies > 0 ? this.#kept.id : null;
    this.#kept.leave();
    this.#takeUp({ seated: false });
    if (start) this.#panel.offer(start);
    this.#app.go("play");
    this.#panel.focus();
  }

  startEasiestGame() {
    this.chooseNewGame();
    this.#send("start standard vs 1", "clicked");
    this.#app.board.focus();
  }

  enter() {
    const { board } = this.#app;
    board.use({
      onMove: (from, to, dragged) => this.#tryMove(from, to, dragged ? "dragged" : "clicked"),
    });
    board.orient(this.#bottom);
    this.#lookback.update(this.#kept.tree());
    this.render(false);
    this.#offerToResume();
  }

  leave() {
    this.#kept.rest();
    this.#premove.release();
    this.#ticker.show(null);
    this.#opponent.follow(null, null);
    this.#coach.rest();
  }

  reword() {
    this.#commands.greet(this.#game.command("help"));
    this.#panel.reword();
    if (this.#onShow) this.#lookback.update(this.#kept.tree());
  }

  /** @param {Step | number} where */
  browse(where) {
    const before = this.#lookback.id;
    this.#lookback.browse(where);
    const { tree, id } = this.#lookback;
    if (id === before) return;
    this.#refresh();
    announce(describeArrival(tree.position(id)));
  }

  onShow() {
    return this.#lookback;
  }

  position() {
    const { tree, id } = this.#lookback;
    return this.#choosing ? this.#panel.preview.snapshot() : tree.position(id);
  }

  render(animated = true, focused = document.activeElement) {
    if (!this.#onShow) return;
    const { board } = this.#app;
    const game = this.#game;
    const snapshot = game.snapshot();
    if (snapshot.phase !== this.#told.phase) return this.#tick();

    showView(this.#choosing ? "choosing" : snapshot.phase);
    byId("back").hidden = this.#left === null;
    if (this.#choosing) {
      const { bottom, preview, canBeginByMoving } = this.#panel;
      board.orient(bottom);
      board.show({ ...viewOf(preview), active: canBeginByMoving }, animated);
    } else {
      const premove = this.#premove.squares;
      showGame({ board, kept: this.#kept, lookback: this.#lookback, premove }, snapshot, animated);
    }
    this.#bottom = board.bottom;
    this.#ticker.show(snapshot.clock);
    this.#commands.suggest(snapshot.phase === "playing");
    this.#opponent.follow(this.#kept.following ? null : game.pendingSearch(), snapshot);
    if (hasGone(focused)) board.focus();
  }

  /** Whether the New game panel and its preview are on show, rather than the game. */
  get #choosing() {
    return this.#told.phase === "ready";
  }

  get #onShow() {
    return this.#app.current === this;
  }

  /**
   * Shows a game that has been opened, emptied or changed from outside.
   *
   * @param {{ seated: boolean }} options Whether the player sits down to it afresh.
   */
  #takeUp({ seated }) {
    const wasChoosing = this.#choosing;
    this.#told = this.#game.snapshot();
    if (this.#choosing && !wasChoosing) this.#panel.reset();
    this.#premove.release();
    this.#coach.rest();
    this.#face(this.#told, seated);
    if (seated) this.#lookback.browse("last");
    if (!this.#onShow) return;
    this.#lookback.update(this.#kept.tree());
    this.render();
  }

  /**
   * @param {Snapshot} snapshot
   * @param {boolean} seated
   */
  #face(snapshot, seated) {
    const turns = turningOf(snapshot) === "board" && snapshot.phase === "playing";
    if (turns) this.#bottom = snapshot.turn;
    else if (seated) this.#bottom = seatOf(snapshot) ?? "white";
    if (this.#onShow) this.#app.board.orient(this.#bottom);
  }

  /** The tab that was playing the game may have closed, with the computer still to move. */
  #takeOver() {
    this.#kept.look();
    if (!this.#kept.following) return;
    this.#kept.following = false;
    if (this.#onShow) this.#opponent.follow(this.#game.pendingSearch(), this.#game.snapshot());
  }

  async #goBack() {
    const record = await this.#app.library.get(this.#left ?? "");
    this.#left = null;
    if (record?.state && !record.summary.playing) refusalOf(() => this.open(record));
    else if (record?.state) this.#app.openRecord(record);
    else if (record) this.#app.withLater(() => this.#app.openRecord(record));
    else warn(t("gameGone"));
    this.render();
  }

  #offerToResume() {
    if (!this.#game.snapshot().clock?.paused || this.#kept.runningElsewhere) return;
    showNotice([t("clocksWait")], "plain", { label: t("resumeGame"), act: () => this.#resume() });
  }

  #resume() {
    if (this.#game.snapshot().clock?.paused) this.#send("resume", "clicked");
  }

  /** A finished game is annotated where it is kept. One in progress is copied. */
  async analyse() {
    const { library, board } = this.#app;
    const { analysis } = this.#app.later;
    const where = { ply: this.#lookback.ply, bottom: board.bottom };
    const record = this.#told.outcome && (await library.get(this.#kept.id ?? ""));
    if (record) analysis.openRecord(record, where);
    else analysis.openTree(this.#kept.tree(), where);
  }

  /** @param {{ byMoving?: boolean }} [options] */
  #start({ byMoving = false } = {}) {
    const started = this.#send(this.#panel.startCommand(byMoving), "clicked", { quiet: byMoving });
    if (started) this.#panel.rememberChoices();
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
      const refusal = this.#panel.refusalOf(from, to);
      if (refusal) this.#refuse(line, refusal);
      if (refusal || !this.#start({ byMoving: true })) return;
    }
    if (this.#game.snapshot().computerToMove) {
      if (!this.#game.premoves()[from]?.includes(to)) return;
      this.#resume();
      this.#premove.hold(`${from} ${to}`, { from, to }, () => {
        if (this.#game.destinations()[from]?.includes(to)) this.#tryMove(from, to, "clicked");
        else announce(t("premoveDropped"));
      });
    } else if (this.#game.legalMoves(from).includes(`${from}${to}q`)) {
      const piece = await this.#app.board.askPromotion(to);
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
    this.#tick();
    let reply = "";
    const refusal = refusalOf(() => {
      reply = this.#game.command(line, { asPlayer: true });
    });
    if (refusal?.code === "computer-to-move") {
      this.#commands.record(line, t("premoveHeld", { move: line }));
      this.#resume();
      this.#premove.hold(line, null, () => this.#send(line, source));
    } else if (refusal) {
      this.#refuse(line, refusal);
    } else {
      this.#tell({ line, reply, source, quiet });
    }
    return !refusal;
  }

  /** @param {SearchResult} result */
  #answer(result) {
    let reply = "";
    const flagFell = refusalOf(() => {
      reply = this.#game.answer(result);
    });
    if (flagFell) this.#tick();
    else this.#tell({ line: null, reply, source: "computer", quiet: false });
  }

  #tick() {
    const { phase, clock } = this.#game.snapshot();
    if (phase === this.#told.phase) return this.#ticker.show(clock);
    closeDialog();
    this.#tell({ line: null, reply: "", source: "clock", quiet: false });
  }

  /**
   * Saves, shows, sounds and speaks whatever the engine has just done.
   *
   * @param {{ line: string | null, reply: string, source: Source, quiet: boolean }} event
   */
  #tell({ line, reply, source, quiet }) {
    const [before, after] = [this.#told, this.#game.snapshot()];
    this.#told = after;
    this.#kept.save();
    const news = newsBetween(before, after, reply, source === "computer");
    // A gesture's result is on the real board, so its entry has words in place of a text board.
    this.#commands.record(line, source === "typed" || !news ? reply : news.text);
    if (!quiet) announce(news?.text ?? spoken(reply, this.#game));
    if (news && !quiet) playSound(news.sound);
    if (news?.started) this.#panel.remember(after);
    if (news) {
      this.#face(after, news.started && seatOf(after) !== null);
      if (source !== "computer") this.#lookback.browse("last");
      this.#lookback.update(this.#kept.tree());
    }

    const replied = source === "computer" && after.plies > before.plies && !after.outcome;
    const inWords = source !== "typed" && after.clock?.paused === before.clock?.paused;
    if (replied) hideRefusal();
    else if (news) showNotice(news.advice);
    else showNotice(inWords ? reply.split("\n") : []);

    if (news) this.#coach.follow(this.#game, before);
    const playPremove = news ? this.#premove.release() : null;
    this.render(source !== "dragged");
    if (replied) playPremove?.();
  }

  /**
   * @param {string} line
   * @param {MalpanError} refusal
   */
  #refuse(line, { message }) {
    this.#commands.record(line, `[ERROR] ${message}`, "refusal");
    warn(message);
  }

  #refresh() {
    const focused = document.activeElement;
    showNotice([]);
    this.#coach.repeat();
    this.render(true, focused);
  }
}
