/** @import { MalpanError, Reply, SearchResult, Snapshot } from "../../api/malpan.js" */
/** @import { GameSession } from "./game-session.js" */
import { catchEngineError } from "../../services/base/engine-error.js";
import { computerStalled } from "../../services/games/stall.js";

/**
 * @typedef {"typed" | "pressed" | "computer" | "clock"} Source
 *
 * @typedef {object} GameEvent Something that the engine has done.
 * @property {string | null} line The command, if it was one.
 * @property {Reply} reply
 * @property {Source} source
 * @property {boolean} quiet A step on the way to another is not sounded or spoken.
 * @property {Snapshot} after
 *
 * @typedef {object} RunnerEvents
 * @property {(event: GameEvent) => void} onEvent It has yet to be saved.
 * @property {() => void} onTime Nothing has happened but the passing of time.
 * @property {() => void} onStall The computer has been given its time back, and the clocks stand.
 * @property {() => void} onFailure A search has failed that no clock was waiting for.
 */

/** @type {Reply} */
const FLAG_FALL = { event: "ended", text: "", message: "" };

/** The one path to the engine of commands, the computer's answers and flag falls. */
export class CommandRunner {
  /** The game as the player was last told of it. A flag can fall within any call to the engine. */
  told;
  #session;
  #events;

  /**
   * @param {GameSession} session
   * @param {RunnerEvents} events
   */
  constructor(session, events) {
    this.#session = session;
    this.#events = events;
    this.told = session.game.snapshot();
  }

  /** For a game that has been opened, emptied or changed from outside. */
  catchUp() {
    this.told = this.#session.game.snapshot();
  }

  /**
   * @param {string} line
   * @param {Source} source
   * @param {boolean} quiet
   * @returns {MalpanError | null} Why the engine would not take it.
   */
  send(line, source, quiet) {
    if (this.told.clock?.running) this.tick();
    // The command may put a new game in the place of this one.
    if (this.told.outcome) this.#session.flush();
    let reply = FLAG_FALL;
    const refusal = catchEngineError(() => {
      reply = this.#session.game.perform(line, { asPlayer: true });
    });
    if (!refusal) this.#tell({ line, reply, source, quiet });
    return refusal;
  }

  /** @param {SearchResult} result */
  answer(result) {
    let reply = FLAG_FALL;
    const flagFell = catchEngineError(() => {
      reply = this.#session.game.respond(result);
    });
    if (flagFell) this.tick();
    else this.#tell({ line: null, reply, source: "computer", quiet: false });
  }

  searchFailed() {
    if (this.told.computerToMove && this.told.clock?.running) this.#refundComputer();
    else this.#events.onFailure();
  }

  tick() {
    const { game } = this.#session;
    const now = game.snapshot();
    if (now.phase === this.told.phase) {
      this.told = now;
      this.#events.onTime();
    } else if (now.outcome && computerStalled(game.save())) this.#refundComputer();
    else this.#tell({ line: null, reply: FLAG_FALL, source: "clock", quiet: false });
  }

  #refundComputer() {
    this.told = this.#session.game.refundComputer();
    this.#session.save({ always: true });
    this.#events.onStall();
  }

  /** @param {Omit<GameEvent, "after">} event */
  #tell(event) {
    this.catchUp();
    this.#session.noteChange();
    this.#events.onEvent({ ...event, after: this.told });
  }
}
