/** @import { Address } from "../../services/base/address.js" */
/** @import { Context, Question } from "../../services/context.js" */
/** @import { GameRecord } from "../../services/storage/record.js" */
import { addressOf, readAddress } from "../../services/base/address.js";
import { catchEngineError } from "../../services/base/engine-error.js";
import { readSide } from "../../services/base/sides.js";
import { describeArrival } from "../../services/games/position.js";
import { recordAt } from "../../services/games/record-address.js";
import { withWords } from "../../services/i18n/catalogue.js";
import { loadOpenings } from "../../services/openings/names.js";
import { orFailure, StorageError } from "../../services/storage/failure.js";
import { saveSetting, setting } from "../../services/storage/settings.js";
import { tabState } from "../../services/storage/tab-state.js";
import { isCoached } from "./coach.js";
import { LiveGame } from "./live-game.js";
import { lastOffered, NewGame } from "./new-game.js";
import { askForClock, nextGameCommand, QUESTIONS, turnings } from "./questions.js";
import { Suggestions } from "./suggestions.js";
import { t } from "./words.js";

/** Which game is on the board, if any, and what its buttons do. */
export class PlayController {
  context;
  newGame;
  game;
  suggestions;
  #hasEntered = false;
  #wasChoosing = false;
  /** @type {string | null} The game that the address names. */
  #addressed = null;
  /** @type {"gameGone" | "clocksWait" | null} What happened while the player was not here. */
  #untold = null;
  /** @type {string | null} The game that was deleted meanwhile, which may also have been put back. */
  #deleted = null;

  /** @param {Context} context */
  constructor(context) {
    this.context = context;
    this.newGame = new NewGame(context);
    this.suggestions = new Suggestions(context);
    this.game = new LiveGame(context, this.newGame, {
      onChange: () => this.#followGame(),
      onDeleted: (id) => {
        if (this.game.isOnShow) context.ui.warn(t("deletedElsewhere"));
        else this.#deleted = id;
      },
    });
  }

  /** Whether the choices for a new game are on show, rather than a game. */
  get isChoosing() {
    return this.game.snapshot.phase === "ready";
  }

  get isBusy() {
    return this.game.isOnShow && this.game.snapshot.phase === "playing";
  }

  /** Whom to play after this game: a level by its result, and otherwise by the player's rating. */
  get nextOpponent() {
    const { snapshot, rating } = this.game;
    const { nextLevel, outcome, computer } = snapshot;
    // The same level again is what Rematch offers.
    if (nextLevel) return nextLevel === computer?.level ? null : { level: nextLevel };
    const isAnother = outcome && computer && rating.suggested?.character !== computer.character;
    return isAnother ? rating.suggested : null;
  }

  /** @param {Address} address */
  async enter({ id, query, cargo }) {
    const { game, context } = this;
    const isFirst = !this.#hasEntered;
    const isNew = query.new !== undefined;
    const offered = isFirst ? lastOffered() : null;
    this.#hasEntered = true;
    this.#addressed = null;
    if (isFirst) await this.#resume(!id && !isNew && !offered);
    if (id || isNew || cargo?.link) this.#untold = null;
    else if (this.#deleted) await this.#openById(this.#deleted);
    this.#deleted = null;
    if (id) await this.#openById(id);
    game.isOnShow = true;
    if (isNew) this.#obey(query);
    await game.takeUp();
    if (offered && !isNew && this.isChoosing) this.newGame.offer(offered);

    this.#addressed = id === game.session.id ? id : null;
    context.setAddress(addressOf("play", { id: this.#addressed }));
    if (this.isChoosing) await this.suggestions.watch();
    else if (!isNew) context.ui.announce(describeArrival(game.snapshot), { after: true });
    this.#tellUntold();
    if (cargo?.link) await this.#followLink(cargo.link.content);
    context.tab.afterPaint(() => game.rating.refresh());
    context.tab.afterPaint(() => this.newGame.matchImportedGames());
    if (isFirst) context.tab.afterPaint(() => this.#nameOpeningLater());
  }

  leave() {
    if (this.game.snapshot.clock?.running) this.#untold = "clocksWait";
    this.game.rest();
  }

  reword() {
    this.newGame.reword();
    this.game.takeUp();
  }

  /**
   * @param {GameRecord} record
   * @returns {boolean} False if it is damaged, which has then been said.
   */
  open(record) {
    const { session } = this.game;
    const isAnother = record.id !== session.id;
    const refusal = catchEngineError(() => session.open(record, { paused: true }));
    if (refusal) this.context.ui.warn(t("cannotOpen", { reason: refusal.message }));
    else this.game.takeUp({ seated: isAnother });
    return !refusal;
  }

  chooseNewGame() {
    const { session, snapshot } = this.game;
    if (this.isChoosing) return;
    session.flush();
    this.suggestions.leftGame = snapshot.plies > 0 || session.link ? session.id : null;
    session.leave();
    this.game.takeUp({ seated: true });
    this.context.ui.clearNotice();
    this.context.ui.announce(t("arrived", { screen: t("newGame") }));
  }

  /**
   * Once another game is open `#/play` means that game, and Back would seem to do nothing.
   *
   * @param {string} address Where a link in New game leads.
   */
  leaveFor(address) {
    if (readAddress(address)?.screen === "play")
      this.context.setAddress(addressOf("play", { new: true }));
  }

  askForClock() {
    askForClock(this.context.ui, this.newGame, () => this.isChoosing);
  }

  /** @param {keyof typeof QUESTIONS} deed */
  async confirm(deed) {
    const { game } = this;
    if (deed === "draw" && game.snapshot.claims.length > 0) return void game.input.send("draw");
    const decline = t("keepPlaying");
    const command = await this.#ask(() => ({ ...QUESTIONS[deed](game.snapshot), decline }));
    if (command) game.input.send(command);
  }

  async chooseTurning() {
    const words = { title: t("turning"), text: t("turningDetail"), answers: turnings() };
    const turning = await this.#ask(() => words);
    if (!turning) return;
    saveSetting("turning", turning);
    this.game.takeUp();
  }

  /** @param {"rematch" | "next"} which */
  playAgain(which) {
    const { snapshot, input } = this.game;
    const command = which === "rematch" ? "rematch" : nextGameCommand(snapshot, this.nextOpponent);
    if (command && snapshot.outcome) input.send(command);
  }

  toggleCoach() {
    const isOn = !isCoached(this.game.snapshot);
    saveSetting("coach", isOn);
    this.game.coach.forget();
    this.context.ui.inform(t(isOn ? "coachOn" : "coachOff"));
  }

  toggleSound() {
    saveSetting("muted", !setting("muted"));
    this.context.ui.sound("move");
    this.context.ui.announce(t(setting("muted") ? "soundOff" : "soundOn"));
    this.context.redraw();
  }

  review() {
    const { session, bottom } = this.game;
    session.flush();
    this.context.go(addressOf("review", { id: session.id, bottom }));
  }

  /** A finished game is annotated where it is kept. One in progress is copied. */
  analyse() {
    const { session, snapshot, lookback, bottom } = this.game;
    session.flush();
    const which = snapshot.outcome ? { id: session.id } : { copy: session.id };
    this.context.go(addressOf("analysis", { ...which, ply: lookback.ply, bottom }));
  }

  /** What Share needs. The tree is the caller's copy, since the game may move on meanwhile. */
  async shared() {
    const { session, lookback, bottom, snapshot } = this.game;
    const parts = { id: lookback.node, tree: session.copyTree(), bottom };
    const record = await orFailure(this.context.library.get(session.id ?? ""));
    const review = record instanceof StorageError ? undefined : record?.review;
    return { ...parts, review: review?.length === snapshot.plies ? review : undefined };
  }

  /**
   * @template {string} Answer
   * @param {() => Question<Answer>} read It is withdrawn once this game is no longer being played.
   */
  #ask(read) {
    const { session } = this.game;
    session.flush();
    const { id } = session;
    return this.context.ui.ask(() => (this.isBusy && session.id === id ? read() : null));
  }

  /**
   * Clocks that ran before a reload run on. Others are paused.
   *
   * @param {boolean} orLatest Whether a tab that has had no game takes up the latest in progress.
   */
  async #resume(orLatest) {
    const { library } = this.context;
    const { game: id, running } = tabState();
    const isOwn = typeof id === "string";
    if (!isOwn && (id !== undefined || !orLatest)) return;
    const record = await orFailure(isOwn ? library.get(id) : library.latestUnfinished());
    if (record instanceof StorageError) return;
    const paused = !(isOwn && running);
    if (record?.state && !catchEngineError(() => this.game.session.open(record, { paused }))) {
      this.game.takeUpAsBefore();
      this.#noteStoppedClocks(record);
    } else if (isOwn && !record) {
      this.game.session.leave();
      this.#untold = "gameGone";
    }
  }

  /** @param {string} id */
  async #openById(id) {
    const { library, ui, go } = this.context;
    if (id === this.game.session.id) return;
    const record = await recordAt(library, id);
    if (typeof record === "string") ui.warn(record);
    else if (!record.state) go(addressOf("analysis", { id }), { replace: true });
    else if (this.open(record)) this.#noteStoppedClocks(record);
  }

  /** @param {GameRecord} record */
  #noteStoppedClocks({ state }) {
    if (this.game.snapshot.clock?.paused && !state?.clock?.paused) this.#untold = "clocksWait";
  }

  /** Another tab may have taken the game up meanwhile. */
  #tellUntold() {
    const { snapshot, isRunningElsewhere } = this.game;
    const areStopped = snapshot.clock?.paused && !snapshot.outcome && !isRunningElsewhere;
    if (this.#untold === "gameGone" || (this.#untold && areStopped)) {
      this.context.ui.inform(t(this.#untold));
    }
    this.#untold = null;
  }

  /** @param {Address["query"]} query */
  #obey({ rules, fen, level, vs = level, as, clock }) {
    this.chooseNewGame();
    this.newGame.reset();
    this.#wasChoosing = true;
    const timed = clock ? ` clock ${clock.replace(/\s/g, "+")}` : "";
    const start = `start ${encodeURIComponent(rules || "standard")} vs ${encodeURIComponent(vs ?? "")}`;
    if (fen || (rules && !vs)) this.newGame.offer({ rules, fen });
    else if (vs && this.game.input.send(start + timed)) this.context.ui.focusBoard();
    const colour = readSide(as);
    if (fen && colour) this.newGame.chooseComputer(colour, vs);
  }

  /** @param {Record<string, any>} content */
  async #followLink(content) {
    const friend = await withWords(import("./friend-link.js")).catch(() => null);
    if (friend) await friend.receiveLink(this, content);
    else this.context.ui.warn(t("fileMissing"));
  }

  async #nameOpeningLater() {
    await loadOpenings();
    this.game.lookback.nameOpening();
    this.context.redraw();
  }

  #followGame() {
    const { isChoosing, game } = this;
    if (isChoosing && !this.#wasChoosing) this.newGame.reset();
    this.#wasChoosing = isChoosing;
    if (isChoosing && game.isOnShow) this.suggestions.watch();
    else this.suggestions.stop();
    if (game.isOnShow && this.#addressed && this.#addressed !== game.session.id) {
      this.#addressed = null;
      this.context.setAddress(addressOf("play"));
    }
  }
}
