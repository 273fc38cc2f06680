/** @import { SearchResult } from "../api/malpan.js" */
/** @import { BoardView, Step } from "../services/games/position.js" */
/** @import { BoardContext } from "./context.js" */
/** @import { Settings } from "./settings.js" */
import { catchEngineError } from "../services/base/engine-error.js";
import { Opponent } from "../services/engine/opponent.js";
import { describeArrival, viewOfPosition } from "../services/games/position.js";
import { emitMove } from "./move-event.js";
import { readGame } from "./reading.js";
import { TreeCursor } from "./tree-cursor.js";

const USUAL_RATING = 1200;
/** For King Capture, which has no ratings. */
const USUAL_LEVEL = 3;

/**
 * @param {BoardContext} context
 * @param {Settings} settings
 * @param {string} text The game begins where this ends.
 */
function startOf({ malpan }, settings, text) {
  const { tree } = readGame(malpan, settings, text);
  const { rules, fen, turn } = tree.position(tree.summary().end);
  tree.dispose();
  const { rating, level, orientation: side = turn } = settings;
  const usual = rules === "king-capture" ? { level: USUAL_LEVEL } : { rating: USUAL_RATING };
  const opponent = (rating ?? level) === undefined ? usual : { rating, level };
  // With no position, each game of Chess960 draws its own.
  return { rules, side, ...opponent, ...((settings.fen || text) && { fen }) };
}

/** A game against the computer. */
export class PlayController {
  canBrowse = true;
  #context;
  #game;
  #start;
  #opponent;

  /**
   * @param {BoardContext} context
   * @param {Settings} settings
   * @param {string} text
   */
  constructor(context, settings, text) {
    this.#context = context;
    this.#start = startOf(context, settings, text);
    this.#game = context.malpan.createGame();
    this.#opponent = new Opponent(context, {
      onResult: (result) => this.#answer(result),
      onFailure: context.redraw,
    });
    this.snapshot = this.#game.start(this.#start);
    this.cursor = new TreeCursor(this.#game.tree());
    this.resume();
  }

  /** Whether the computer's move could not be had. `resume` asks again. */
  get hasFailed() {
    return this.#opponent.hasFailed;
  }

  get #isLookingBack() {
    return this.cursor.node.children.length > 0;
  }

  /** @returns {BoardView} */
  board() {
    const { tree, id } = this.cursor;
    const { phase, computerToMove } = this.snapshot;
    const active = phase === "playing" && !computerToMove && !this.#isLookingBack;
    return viewOfPosition(tree.position(id), { bottom: this.#start.side, active });
  }

  /** @param {string} text */
  move(text) {
    if (!this.board().active) return;
    const refusal = catchEngineError(() => this.#game.move(text));
    if (refusal) return this.#context.ui.warn(refusal.message);
    this.#takeUp();
    emitMove(this.#context, this.snapshot, { by: "player" });
  }

  /** The first sign that the reader means to play, and so time to fetch the opponent. */
  press() {
    this.#context.worker.prepare(Boolean(this.snapshot.computer?.rating));
    if (this.#isLookingBack) this.browse("last");
  }

  undo() {
    if (this.snapshot.canUndo) this.#takeUp(this.#game.perform("undo").message);
  }

  claimDraw() {
    this.#takeUp(this.#game.perform("draw").message);
  }

  restart() {
    if (this.snapshot.phase === "playing") this.#game.resign();
    this.#game.start(this.#start);
    this.#takeUp();
  }

  /** @param {Step} step */
  browse(step) {
    this.goTo(this.cursor.after(step));
  }

  /** @param {number} id */
  goTo(id) {
    if (id === this.cursor.id) return;
    this.cursor.id = id;
    this.#context.ui.announce(describeArrival(this.cursor.tree.position(id)));
    this.#context.redraw();
  }

  reword() {
    this.#read();
  }

  pause() {
    this.#opponent.follow(null, null);
  }

  resume() {
    this.#opponent.follow(this.#game.pendingSearch(), this.snapshot);
    this.#context.redraw();
  }

  /** @param {SearchResult} result */
  #answer(result) {
    const { event } = this.#game.respond(result);
    this.#takeUp();
    if (event === "moved") emitMove(this.#context, this.snapshot, { by: "opponent" });
  }

  /** @param {string} [news] What is said of the change, if it was no move. */
  #takeUp(news) {
    this.#read();
    this.#context.ui.clearNotice();
    this.#context.ui.announce(news ?? describeArrival(this.snapshot));
    this.resume();
  }

  #read() {
    this.cursor.tree.dispose();
    this.snapshot = this.#game.snapshot();
    this.cursor = new TreeCursor(this.#game.tree());
    this.cursor.id = this.cursor.after("last");
  }
}
