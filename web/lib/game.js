/** @import { Engine, GameHandle } from "#engine" */
/** @import { Game, StartOptions } from "./malpan.js" */
import { Arguments } from "./arguments.js";
import { toError, unwrap } from "./errors.js";

/** @type {FinalizationRegistry<GameHandle>} */
const forgotten = new FinalizationRegistry((handle) => handle.delete());

/** @implements {Game} */
export class EngineGame {
  #engine;
  #check;
  /** @type {GameHandle | null} */
  #handle;

  /** @param {Engine} engine */
  constructor(engine) {
    this.#engine = engine;
    this.#check = new Arguments(engine);
    this.#handle = new engine.Game(Math.floor(Math.random() * 2 ** 53));
    forgotten.register(this, this.#handle, this);
  }

  get #live() {
    if (!this.#handle) throw toError(this.#engine.disposed());
    return this.#handle;
  }

  /** @param {StartOptions} [options] */
  start(options = {}) {
    const check = this.#check;
    check.options(options, ["rules", "fen", "number"]);
    const rules = check.optionalText(options.rules, "rules");
    const fen = check.optionalText(options.fen, "fen");
    const number =
      options.number === undefined ? undefined : check.number(options.number, "number");
    return unwrap(this.#live.start(rules, fen, number));
  }

  /**
   * @param {string} from
   * @param {string} [to]
   * @param {string} [promotion]
   */
  move(from, to, promotion) {
    const check = this.#check;
    if (to === undefined && promotion === undefined) {
      return unwrap(this.#live.moveByText(check.text(from, "move")));
    }
    const piece = check.optionalText(promotion, "promotion") ?? "";
    return unwrap(this.#live.moveBySquares(check.text(from, "from"), check.text(to, "to"), piece));
  }

  status() {
    return unwrap(this.#live.status());
  }

  end() {
    return unwrap(this.#live.end());
  }

  undo() {
    return unwrap(this.#live.undo());
  }

  /** @param {string} [side] */
  resign(side) {
    return unwrap(this.#live.resign(this.#check.optionalText(side, "side")));
  }

  draw() {
    return unwrap(this.#live.draw());
  }

  /** @param {string} side */
  timeout(side) {
    return unwrap(this.#live.timeout(this.#check.text(side, "side")));
  }

  snapshot() {
    return unwrap(this.#live.snapshot());
  }

  /** @param {string} [square] */
  legalMoves(square) {
    return unwrap(this.#live.legalMoves(this.#check.optionalText(square, "square")));
  }

  destinations() {
    return unwrap(this.#live.destinations());
  }

  history() {
    return unwrap(this.#live.history());
  }

  pieces() {
    return unwrap(this.#live.pieces());
  }

  /** @param {string} line */
  command(line) {
    return unwrap(this.#live.command(this.#check.text(line, "command")));
  }

  dispose() {
    forgotten.unregister(this);
    this.#handle?.delete();
    this.#handle = null;
  }
}
