/** @import { Clock, MalpanError, SearchResult, Snapshot } from "../../api/malpan.js" */
/** @import { GameSession } from "./game-session.js" */

import { catchEngineError } from "../../services/base/engine-error.js";
import { computerStalled } from "../../services/games/stall.js";

/**
 * @typedef {"typed" | "clicked" | "dragged" | "computer" | "clock"} Source
 *
 * @typedef {object} GameEvent Something that the engine has done.
 * @property {string | null} line The command, if it was one.
 * @property {string} reply
 * @property {Source} source
 * @property {boolean} quiet A step on the way to another is not sounded or spoken.
 * @property {Snapshot} before
 * @property {Snapshot} after
 *
 * @typedef {object} ControllerEvents
 * @property {(event: GameEvent) => void} onEvent It has been saved.
 * @property {(clock: Clock | null) => void} onTime Nothing has happened but the passing of time.
 * @property {() => void} onStall The computer has been given its time back, and the clocks stand.
 * @property {() => void} onFailure A search has failed that no clock was waiting for.
 */

/** The one path of commands, the computer's answers and flag falls: to the engine, and the library. */
export class PlayController {
  /** The game as the player was last told of it. A flag can fall within any call to the engine. */
  told;
  #kept;
  #events;

  /**
   * @param {GameSession} kept
   * @param {ControllerEvents} events
   */
  constructor(kept, events) {
    this.#kept = kept;
    this.#events = events;
    this.told = kept.game.snapshot();
  }

  /** For a game that has been opened, emptied or changed from outside. */
  catchUp() {
    this.told = this.#kept.game.snapshot();
  }

  /**
   * @param {string} line
   * @param {Source} source
   * @param {boolean} quiet
   * @returns {MalpanError | null} Why the engine would not take it.
   */
  send(line, source, quiet) {
    this.tick();
    let reply = "";
    const refusal = catchEngineError(() => {
      reply = this.#kept.game.command(line, { asPlayer: true });
    });
    if (!refusal) this.#tell({ line, reply, source, quiet });
    return refusal;
  }

  /** @param {SearchResult} result */
  answer(result) {
    let reply = "";
    const flagFell = catchEngineError(() => {
      reply = this.#kept.game.answer(result);
    });
    if (flagFell) this.tick();
    else this.#tell({ line: null, reply, source: "computer", quiet: false });
  }

  searchFailed() {
    if (this.told.computerToMove && this.told.clock?.running) this.#refundComputer();
    else this.#events.onFailure();
  }

  tick() {
    const { game } = this.#kept;
    const { phase, clock, outcome } = game.snapshot();
    if (phase === this.told.phase) this.#events.onTime(clock);
    else if (outcome && computerStalled(game.save())) this.#refundComputer();
    else this.#tell({ line: null, reply: "", source: "clock", quiet: false });
  }

  #refundComputer() {
    this.told = this.#kept.game.refundComputer();
    this.#kept.save({ always: true });
    this.#events.onStall();
  }

  /** @param {Omit<GameEvent, "before" | "after">} event */
  #tell(event) {
    const before = this.told;
    this.catchUp();
    this.#kept.save();
    this.#events.onEvent({ ...event, before, after: this.told });
  }
}
