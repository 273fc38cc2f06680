/** @import { Engine } from "#engine" */
/** @import { CommandOptions, Game, GameOptions, SavedGame, SearchAnswer, StartOptions } from "./malpan.js" */
import { Arguments } from "./arguments.js";
import { unwrap } from "./errors.js";
import { Handle } from "./handle.js";
import { copySavedGame } from "./saved-game.js";
import { randomSeed } from "./seed.js";
import { EngineTree } from "./tree.js";

/** @param {any} value A Date will do. */
function wholeNumberOf(value) {
  try {
    return Math.trunc(value);
  } catch {
    return Number.NaN;
  }
}

/** @implements {Game} */
export class EngineGame {
  #engine;
  #check;
  #handle;
  #now;

  /**
   * @param {Engine} engine
   * @param {GameOptions} [options]
   */
  constructor(engine, options) {
    this.#engine = engine;
    this.#check = new Arguments(engine);
    // `Array.from(list, malpan.createGame)` passes an element here.
    const now = Object(options).now;
    this.#check.optionalFunction(now, "now");
    this.#now = now ?? (() => Date.now());
    this.#handle = new Handle(engine, new engine.Game(randomSeed()));
  }

  /** The engine cannot tell the time, so it is told before every call. */
  get #live() {
    const now = wholeNumberOf(this.#now());
    this.#check.require(Number.isSafeInteger(now), "now: () => number");
    const { live } = this.#handle;
    live.tick(now);
    return live;
  }

  /** @param {StartOptions} [options] */
  start(options = {}) {
    const check = this.#check;
    check.options(options, ["rules", "fen", "number", "level", "side", "friend", "clock"]);
    const { friend = false } = options;
    check.require(typeof friend === "boolean", "friend: boolean");
    return unwrap(
      this.#live.start({
        rules: check.optionalText(options.rules, "rules"),
        fen: check.optionalText(options.fen, "fen"),
        number: check.optionalNumber(options.number, "number"),
        level: check.optionalNumber(options.level, "level"),
        side: check.optionalText(options.side, "side"),
        clock: check.optionalText(options.clock, "clock"),
        friend,
      }),
    );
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

  pause() {
    return unwrap(this.#live.pause(true));
  }

  resume() {
    return unwrap(this.#live.pause(false));
  }

  save() {
    return unwrap(this.#live.save());
  }

  /** @param {SavedGame} saved */
  restore(saved) {
    return unwrap(this.#live.restore(copySavedGame(this.#engine, saved)));
  }

  tree() {
    return new EngineTree(this.#engine, unwrap(this.#live.tree()));
  }

  dispose() {
    this.#handle.dispose();
  }
}
