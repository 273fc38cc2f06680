/** @import { Side, Snapshot } from "../../api/malpan.js" */
/** @import { Context } from "../../services/context.js" */
/** @import { Step } from "../../services/games/position.js" */
/** @import { GameEvent } from "./command-runner.js" */
/** @import { NewGame } from "./new-game.js" */
import { readSide, seatOf } from "../../services/base/sides.js";
import { Opponent } from "../../services/engine/opponent.js";
import { describeArrival, flipFrom } from "../../services/games/position.js";
import { setting } from "../../services/storage/settings.js";
import { saveTabState, tabState } from "../../services/storage/tab-state.js";
import { ClockLock } from "./clock-lock.js";
import { ClockTicker } from "./clock-ticker.js";
import { Coach, isCoached } from "./coach.js";
import { CommandRunner } from "./command-runner.js";
import { Feedback, isReply, newsOf } from "./feedback.js";
import { GameSession } from "./game-session.js";
import { Lookback } from "./lookback.js";
import { rememberStart } from "./new-game.js";
import { OwnRating } from "./own-rating.js";
import { PlayerInput } from "./player-input.js";
import { positionOf } from "./position.js";
import { Transcript } from "./transcript.js";
import { t } from "./words.js";

/** The tab's game, with the opponent, the clocks, the coach and the board kept in step with it. */
export class LiveGame {
  session;
  lookback;
  input;
  coach;
  rating;
  position;
  transcript = new Transcript();
  /** @type {Side} */
  bottom = "white";
  /** Nothing runs while another screen is. */
  isOnShow = false;
  #context;
  #onChange;
  #runner;
  /** @type {Opponent} */
  #opponent;
  #ticker;
  #feedback;
  #lock;
  #hasLookbackNotice = false;
  /** Such a move was made before the player could hear the coach. */
  #isPremove = false;

  /**
   * @param {Context} context
   * @param {NewGame} newGame
   * @param {{ onChange: () => void, onDeleted: (id: string) => void }} events
   */
  constructor(context, newGame, { onChange, onDeleted }) {
    const { ui, tab } = context;
    const { transcript } = this;
    this.rating = new OwnRating(context);
    const session = new GameSession(context, {
      onSaved: (snapshot, state) => this.rating.note(snapshot, state),
      onReplaced: (deletedId) => {
        if (this.isOnShow && session.game.snapshot().fen !== this.snapshot.fen) ui.clearNotice();
        this.takeUp();
        if (deletedId) onDeleted(deletedId);
      },
      onForked: () => {
        this.#afterSave();
        ui.warn(t("forked"));
      },
    });
    const runner = new CommandRunner(session, {
      onEvent: (event) => this.#show(event),
      onTime: () => this.#followClock(),
      onStall: () => {
        this.takeUp();
        ui.inform(t("computerStalled"));
      },
      onFailure: () =>
        ui.warn(t("computerAway"), { label: t("tryAgain"), act: () => this.#search() }),
    });
    this.session = session;
    this.lookback = new Lookback(session);
    this.input = new PlayerInput(context, { session, runner, newGame, transcript });
    this.coach = new Coach(context, {
      snapshot: () => this.snapshot,
      undo: () => this.input.send("undo"),
      // The computer's failure matters more, and has the same cause.
      onFailure: () => this.#opponent.hasFailed || ui.inform(t("coachFailed")),
    });
    this.position = positionOf(session.game, runner.told);
    this.#context = context;
    this.#onChange = onChange;
    this.#runner = runner;
    this.#feedback = new Feedback(ui, transcript);
    this.#lock = new ClockLock(context.redraw);
    this.#opponent = new Opponent(context, {
      onResult: (result) => runner.answer(result),
      onFailure: () => runner.searchFailed(),
    });
    this.#ticker = new ClockTicker(context, {
      onTick: () => runner.tick(),
      onSave: () => session.save({ always: true }),
    });
    tab.on("visibilitychange", () => session.flush());
    tab.on("pagehide", () => session.flush());
    tab.on("focus", () => this.#takeOver());
    tab.on("focus", () => this.rating.refresh());
    tab.on("press", () => this.#takeOver());
  }

  /** @returns {Snapshot} */
  get snapshot() {
    return this.#runner.told;
  }

  /** What turns towards the side to move. It is nothing unless two people are playing here. */
  get turning() {
    return seatOf(this.snapshot) || this.snapshot.phase !== "playing" ? "none" : setting("turning");
  }

  /** A hint would take the place of the answer to a draw offer. */
  get canHint() {
    return !this.snapshot.computerToMove && !this.snapshot.drawOffered;
  }

  get isRunningElsewhere() {
    return this.#lock.isHeldElsewhere && this.snapshot.clock?.paused === true;
  }

  /**
   * Shows a game that has been opened, emptied or changed from outside.
   *
   * @param {{ seated?: boolean }} [options] Whether the player sits down to it afresh.
   * @returns {Promise<void>} It settles once `isRunningElsewhere` is known.
   */
  takeUp({ seated = false } = {}) {
    this.#runner.catchUp();
    this.input.forget();
    this.coach.rest();
    if (this.isOnShow && this.snapshot.canUndo) this.coach.resume(this.session.game.save());
    this.#face(seated);
    this.lookback.reread(seated ? Infinity : undefined);
    this.#update();
    return this.#followLock(true);
  }

  /** Sits down to the game as this tab last saw it, before a reload. */
  takeUpAsBefore() {
    const { game, bottom, ply, isOffering } = Object(tabState().play);
    this.takeUp({ seated: true });
    if (game !== this.session.id) return;
    // A saved game does not have an offer that is yet to be answered.
    if (isOffering && this.snapshot.computer && !this.snapshot.outcome) this.input.send("draw");
    this.bottom = readSide(bottom) ?? this.bottom;
    if (Number.isInteger(ply)) this.lookback.browse(ply);
  }

  /** Stops the clocks, the computer and the coach. */
  rest() {
    this.#runner.tick();
    this.isOnShow = false;
    this.session.rest();
    this.takeUp();
  }

  flip() {
    this.bottom = flipFrom(this.#context.ui, this.bottom);
    this.#keepPlace();
  }

  /** @param {Step | number} where */
  browse(where) {
    const { lookback } = this;
    if (!lookback.browse(where)) return;
    this.#context.ui.clearNotice(this.#hasLookbackNotice ? undefined : "refusal");
    this.#context.ui.announce(describeArrival(lookback.past ?? this.snapshot));
    if (this.#hasLookbackNotice) this.coach.repeat();
    this.#hasLookbackNotice = false;
    this.#keepPlace();
  }

  pressBoard() {
    this.input.callOff();
    if (!this.lookback.past || this.snapshot.outcome) return;
    this.#hasLookbackNotice = true;
    const offer = { label: t("backToPlay"), act: () => this.browse("last") };
    this.#context.ui.inform(t("earlierPosition"), offer);
  }

  /** @param {GameEvent} event */
  #show(event) {
    const { source, reply, after } = event;
    const { session, coach, input } = this;
    const byPlayer = source === "typed" || source === "pressed";
    if (newsOf(event)) {
      if ((byPlayer && !this.#isPremove) || !after.canUndo) coach.forget();
      if (!isReply(event)) input.forget();
      this.lookback.follow(after, source === "computer");
      this.#face(reply.event === "started" && seatOf(after) !== null);
    }
    this.#hasLookbackNotice &&= source === "computer";
    this.#feedback.give(event, session.game, coach.remark !== null);
    if (byPlayer && reply.event === "moved" && isCoached(after)) {
      coach.check(session.game.save());
    }
    this.#update();
    this.#context.tab.afterPaint(() => {
      session.flush();
      if (reply.event === "started") rememberStart(after);
      this.#afterSave();
    });
    if (!isReply(event)) return;
    this.#isPremove = true;
    input.playPremove();
    this.#isPremove = false;
  }

  #afterSave() {
    this.lookback.nameOpening();
    this.#followLock(false);
    this.#keepPlace();
    this.#onChange();
  }

  #update() {
    this.position = positionOf(this.session.game, this.snapshot);
    this.#followClock();
    this.#search();
    this.#onChange();
  }

  #followClock() {
    this.#ticker.follow(this.snapshot.clock);
    this.#context.redraw();
  }

  /** @param {boolean} afresh */
  #followLock(afresh) {
    const { clock, phase } = this.snapshot;
    const hasBegun = phase === "playing" && (clock?.running || clock?.paused);
    return this.#lock.follow(hasBegun ? this.session.id : null, !clock?.paused, afresh);
  }

  #search() {
    const { following, game } = this.session;
    this.#opponent.follow(this.isOnShow && !following ? game.pendingSearch() : null, this.snapshot);
  }

  /** The tab that was playing the game may have closed, with the computer still to move. */
  #takeOver() {
    this.session.look();
    this.session.following = false;
    this.#search();
  }

  /** @param {boolean} seated */
  #face(seated) {
    if (this.turning === "board") this.bottom = this.snapshot.turn;
    else if (seated) this.bottom = seatOf(this.snapshot) ?? "white";
  }

  #keepPlace() {
    const { past, ply } = this.lookback;
    const place = { game: this.session.id, bottom: this.bottom, ply: past && ply };
    saveTabState({ play: { ...place, isOffering: this.snapshot.drawOffered } });
    this.#context.redraw();
  }
}
