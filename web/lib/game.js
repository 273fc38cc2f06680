/** @import { Engine, GameHandle } from "#engine" */
/** @import { CommandOptions, Game, SearchAnswer, StartOptions } from "./malpan.js" */
import { Arguments } from "./arguments.js";
import { toError, unwrap } from "./errors.js";
import { randomSeed } from "./seed.js";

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
    this.#handle = new engine.Game(randomSeed());
    forgotten.register(this, this.#handle, this);
  }

  get #live() {
    if (!this.#handle) throw toError(this.#engine.disposed());
    return this.#handle;
  }

  /** @param {StartOptions} [options] */
  start(options = {}) {
    const check = this.#check;
    check.options(options, ["rules", "fen", "number", "level", "side"]);
    const rules = check.optionalText(options.rules, "rules");
    const fen = check.optionalText(options.fen, "fen");
    const number = check.optionalNumber(options.number, "number");
    const level = check.optionalNumber(options.level, "level");
    const side = check.optionalText(options.side, "side");
    return unwrap(this.#live.start(rules, fen, number, level, side));
  }

  rematch() {
    return unwrap(this.#live.rematch());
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

  hint() {
    return unwrap(this.#live.hint());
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

  premoves() {
    return unwrap(this.#live.premoves());
  }

  history() {
    return unwrap(this.#live.history());
  }

  pieces() {
    return unwrap(this.#live.pieces());
  }

  /**
   * @param {string} line
   * @param {CommandOptions} [options]
   */
  command(line, options) {
    // `lines.forEach(game.command, game)` passes an index here.
    const given = typeof options === "object" ? options : {};
    this.#check.options(given, ["asPlayer"]);
    const { asPlayer = false } = given;
    this.#check.require(typeof asPlayer === "boolean", "asPlayer: boolean");
    return unwrap(this.#live.command(this.#check.text(line, "command"), asPlayer));
  }

  pendingSearch() {
    return unwrap(this.#live.pendingSearch());
  }

  /** @param {SearchAnswer} result */
  answer(result) {
    const { cp, mate } = Object(result?.score);
    const score = mate ?? cp;
    this.#check.require(Number.isInteger(score), "result: { bestMove, score: { cp } | { mate } }");
    const move = this.#check.text(result.bestMove, "bestMove");
    return unwrap(this.#live.answer(move, score, score === mate));
  }

  dispose() {
    forgotten.unregister(this);
    this.#handle?.delete();
    this.#handle = null;
  }
}
