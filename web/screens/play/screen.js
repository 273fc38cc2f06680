/** @import { SavedGame, Side, Snapshot } from "../../api/malpan.js" */
/** @import { App, Start } from "../../app/app.js" */
/** @import { TabState } from "../../services/storage/tab-state.js" */
/** @import { GameRecord } from "../../services/storage/record.js" */
/** @import { Step } from "../../components/table/browsing.js" */
/** @import { GameEvent } from "./controller.js" */

import { seatOf } from "../../services/base/sides.js";
import { t } from "../../services/i18n/catalogue.js";
import { announce } from "../../ui/announcer.js";
import { closeDialog } from "../../ui/dialog.js";
import { byId } from "../../ui/dom.js";
import { inform, showNotice, warn } from "../../ui/notice.js";
import { catchEngineError } from "../../services/base/engine-error.js";
import { hasGone, showView } from "../../ui/view.js";
import { viewOf } from "../../components/table/board-view.js";
import { describeArrival } from "../../services/games/position.js";
import { listenToActions } from "./actions.js";
import { ClockTicker } from "./clock-ticker.js";
import { Coach } from "./coach.js";
import { CommandBox } from "./command-box.js";
import { PlayController } from "./controller.js";
import { giveFeedback, isReply } from "./feedback.js";
import { showGame, turningOf } from "./game-table.js";
import { GameSession } from "./game-session.js";
import { Lookback } from "./lookback.js";
import { NewGamePanel } from "./new-game.js";
import { Opponent } from "./opponent.js";
import { PlayerInput } from "./player-input.js";
import { Premove } from "./premove.js";

/** Draws the game, or the New game panel, and keeps the parts of the screen in step with it. */
export class PlayScreen {
  #app;
  #kept;
  #controller;
  #input;
  #lookback;
  #panel;
  #opponent;
  #coach;
  #commands = new CommandBox((line) => this.#input.send(line, "typed"));
  #premove = new Premove(byId("board"), () => this.render());
  #ticker = new ClockTicker({
    onTick: () => this.#controller.tick(),
    onSave: () => this.#kept.save({ always: true }),
  });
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
    this.#kept = new GameSession(app, {
      onReplaced: () => this.#takeUp({ seated: false }),
      onForked: () => warn(t("forked")),
    });
    this.#controller = new PlayController(this.#kept, {
      onEvent: (event) => this.#show(event),
      onTime: (clock) => this.#ticker.show(clock),
      onStall: () => this.#showStall(),
      onFailure: () => warn(t("computerFailed")),
    });
    this.#lookback = new Lookback(app.malpan.createTree());
    this.#opponent = new Opponent(app.worker, {
      onResult: (result) => this.#controller.answer(result),
      onFailure: () => this.#controller.searchFailed(),
    });
    this.#coach = new Coach(app, () => this.#input.send("undo"));
    this.#panel = new NewGamePanel(app.malpan, {
      onChange: () => this.#refresh(),
      onStart: () => this.#input.start(),
      onBack: () => this.#goBack(),
    });
    this.#input = new PlayerInput({
      board: app.board,
      kept: this.#kept,
      controller: this.#controller,
      panel: this.#panel,
      commands: this.#commands,
      premove: this.#premove,
    });
    listenToActions({
      snapshot: () => this.#game.snapshot(),
      send: (command) => this.#input.send(command),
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

  get #told() {
    return this.#controller.told;
  }

  /** @param {Partial<TabState>} place Clocks that ran before a reload run on. Others are paused. */
  async resume({ game: id, running }) {
    const { library } = this.#app;
    const record = await (id === undefined ? library.latestUnfinished() : id && library.get(id));
    if (!record || catchEngineError(() => this.#kept.open(record, { paused: !running }))) return;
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
    this.#input.send("start standard vs 1");
    this.#app.board.focus();
  }

  enter() {
    const { board } = this.#app;
    board.use({
      onMove: (from, to, dragged) => this.#input.move(from, to, dragged ? "dragged" : "clicked"),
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
    if (snapshot.phase !== this.#told.phase) return this.#controller.tick();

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
    this.#controller.catchUp();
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
    if (record?.state && !record.summary.playing) catchEngineError(() => this.open(record));
    else if (record?.state) this.#app.openRecord(record);
    else if (record) this.#app.withLater(() => this.#app.openRecord(record));
    else warn(t("gameGone"));
    this.render();
  }

  #offerToResume() {
    if (!this.#game.snapshot().clock?.paused || this.#kept.runningElsewhere) return;
    showNotice([t("clocksWait")], "plain", this.#resumeOffer());
  }

  #showStall() {
    this.render();
    inform(t("computerStalled"), this.#resumeOffer());
  }

  #resumeOffer() {
    return { label: t("resumeGame"), act: () => this.#input.resume() };
  }

  /** A finished game is annotated where it is kept. One in progress is copied. */
  async analyse() {
    const { library, board } = this.#app;
    const { analysis } = this.#app.later;
    const where = { ply: this.#lookback.ply, bottom: board.bottom };
    const record = this.#told.outcome && (await library.get(this.#kept.id ?? ""));
    if (record) analysis.openRecord(record, where);
    else analysis.openCopy(this.#kept.tree(), where);
  }

  /** @param {GameEvent} event */
  #show(event) {
    const { source, before, after } = event;
    if (source === "clock") closeDialog();
    const news = giveFeedback(event, this.#game, this.#commands);
    if (news?.started) this.#panel.remember(after);
    if (news) {
      this.#face(after, news.started && seatOf(after) !== null);
      if (source !== "computer") this.#lookback.browse("last");
      this.#lookback.update(this.#kept.tree());
      this.#coach.follow(this.#game, before);
    }
    const playPremove = news ? this.#premove.release() : null;
    this.render(source !== "dragged");
    if (isReply(event)) playPremove?.();
  }

  #refresh() {
    const focused = document.activeElement;
    showNotice([]);
    this.#coach.repeat();
    this.render(true, focused);
  }
}
