/** @import { Engine } from "#engine" */
/** @import { CommandEvent, CommandOptions, GameOptions, Piece, PlayedMove, Reply, ResponseEvent, SavedGame, SearchAnswer, SearchOptions, Side, Snapshot, StartOptions } from "./malpan.js" */
import { Arguments } from "./arguments.js";
import { unwrap } from "./errors.js";
import { Handle } from "./handle.js";
import { copySavedGame } from "./saved-game.js";
import { randomSeed } from "./seed.js";
import { Tree } from "./tree.js";

/** Whatever is refused throws a `MalpanError` and leaves the game as it was. */
export class Game {
  #engine;
  #check;
  #handle;
  #now;

  /**
   * @param {Engine} engine
   * @param {GameOptions} [options]
   */
  constructor(engine, options = {}) {
    this.#engine = engine;
    this.#check = new Arguments(engine);
    this.#check.options(options, ["now"]);
    const { now } = options;
    this.#check.optionalFunction(now, "now");
    this.#now = now ?? (() => Date.now());
    this.#handle = new Handle(engine, new engine.Game(randomSeed()));
  }

  /** The engine cannot tell the time, so it is told before every call. */
  get #live() {
    const now = Math.trunc(this.#check.number(this.#now(), "now()"));
    this.#check.require(Number.isSafeInteger(now), "now: () => number");
    const { live } = this.#handle;
    live.tick(now);
    return live;
  }

  /**
   * @param {StartOptions} [options]
   * @returns {Snapshot}
   */
  start(options = {}) {
    const check = this.#check;
    check.options(options, [
      "rules",
      "fen",
      "number",
      "level",
      "rating",
      "character",
      "odds",
      "side",
      "friend",
      "clock",
    ]);
    const { friend = false } = options;
    check.require(typeof friend === "boolean", "friend: boolean");
    return unwrap(
      this.#live.start({
        rules: check.optionalText(options.rules, "rules"),
        fen: check.optionalText(options.fen, "fen"),
        number: check.optionalNumber(options.number, "number"),
        level: check.optionalNumber(options.level, "level"),
        rating: check.optionalNumber(options.rating, "rating"),
        character: check.optionalText(options.character, "character"),
        odds: check.optionalText(options.odds, "odds"),
        side: check.optionalText(options.side, "side"),
        clock: check.optionalText(options.clock, "clock"),
        friend,
      }),
    );
  }

  /**
   * The last game's start and opponent again, with the colours swapped.
   *
   * @returns {Snapshot}
   */
  rematch() {
    return unwrap(this.#live.rematch());
  }

  /**
   * SAN or UCI text, such as "Nf3" or "g1f3"; or two squares and a promotion.
   *
   * @overload
   * @param {string} text
   * @returns {Snapshot}
   */
  /**
   * @overload
   * @param {string} from
   * @param {string} to
   * @param {string} [promotion]
   * @returns {Snapshot}
   */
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

  /**
   * Refused in the Ready phase.
   *
   * @returns {Snapshot}
   */
  status() {
    return unwrap(this.#live.status());
  }

  /**
   * Stops the game: the higher score wins.
   *
   * @returns {Snapshot}
   */
  end() {
    return unwrap(this.#live.end());
  }

  /**
   * Against the computer, back to before the person's last move.
   *
   * @returns {Snapshot}
   */
  undo() {
    return unwrap(this.#live.undo());
  }

  /**
   * Asks for a hint, which needs a search, or gives away the rest of the one that there is.
   *
   * @returns {Snapshot}
   */
  hint() {
    return unwrap(this.#live.hint());
  }

  /**
   * Unless a side is named, the side to move resigns, or the person who plays the computer.
   *
   * @param {Side} [side]
   * @returns {Snapshot}
   */
  resign(side) {
    return unwrap(this.#live.resign(this.#check.optionalText(side, "side")));
  }

  /**
   * By claim if there is one. Otherwise by agreement, or it is offered to the computer.
   *
   * @returns {Snapshot}
   */
  draw() {
    return unwrap(this.#live.draw());
  }

  /**
   * Your clock says that `side` has run out of time.
   *
   * @param {Side} side
   * @returns {Snapshot}
   */
  timeout(side) {
    return unwrap(this.#live.timeout(this.#check.text(side, "side")));
  }

  /**
   * Like `status`, but also in the Ready phase.
   *
   * @returns {Snapshot}
   */
  snapshot() {
    return unwrap(this.#live.snapshot());
  }

  /**
   * Sorted UCI text. Empty unless the game is being played.
   *
   * @param {string} [square]
   * @returns {string[]}
   */
  legalMoves(square) {
    return unwrap(this.#live.legalMoves(this.#check.optionalText(square, "square")));
  }

  /**
   * Where each piece that can move may be put down. A king can castle by going onto its rook.
   *
   * @returns {Partial<Record<string, string[]>>}
   */
  destinations() {
    return unwrap(this.#live.destinations());
  }

  /**
   * The same while the computer is to move: the moves that some reply would leave legal.
   *
   * @returns {Partial<Record<string, string[]>>}
   */
  premoves() {
    return unwrap(this.#live.premoves());
  }

  /** @returns {PlayedMove[]} */
  history() {
    return unwrap(this.#live.history());
  }

  /**
   * The piece on each occupied square.
   *
   * @returns {Partial<Record<string, Piece>>}
   */
  pieces() {
    return unwrap(this.#live.pieces());
  }

  /**
   * Runs one line of the command language and returns what the console prints.
   *
   * @param {string} line
   * @param {CommandOptions} [options]
   * @returns {string}
   */
  command(line, options = {}) {
    return this.perform(line, options).text;
  }

  /**
   * The same, and tells what was done.
   *
   * @param {string} line
   * @param {CommandOptions} [options]
   * @returns {Reply<CommandEvent>}
   */
  perform(line, options = {}) {
    this.#check.options(options, ["asPlayer"]);
    const { asPlayer = false } = options;
    this.#check.require(typeof asPlayer === "boolean", "asPlayer: boolean");
    return unwrap(this.#live.perform(this.#check.text(line, "command"), asPlayer));
  }

  /**
   * The search that the game waits for: the computer's move, its answer to an offer, or a hint.
   *
   * @returns {SearchOptions | null}
   */
  pendingSearch() {
    return unwrap(this.#live.pendingSearch());
  }

  /**
   * Hands over that search's result, and returns what the console prints.
   *
   * @param {SearchAnswer} result
   * @returns {string}
   */
  answer(result) {
    return this.respond(result).text;
  }

  /**
   * The same, and tells what came of it.
   *
   * @param {SearchAnswer} result
   * @returns {Reply<ResponseEvent>}
   */
  respond(result) {
    const { cp, mate } = Object(result?.score);
    const score = mate ?? cp;
    this.#check.require(Number.isInteger(score), "result: { bestMove, score: { cp } | { mate } }");
    const move = this.#check.text(result.bestMove, "bestMove");
    return unwrap(this.#live.respond(move, score, score === mate));
  }

  /**
   * Stops the clocks. `resume` or a move lets them go on.
   *
   * @returns {Snapshot}
   */
  pause() {
    return unwrap(this.#live.pause(true));
  }

  /** @returns {Snapshot} */
  resume() {
    return unwrap(this.#live.pause(false));
  }

  /**
   * For a search that has failed: the computer gets back the time spent on this move, even if its
   * flag has fallen, and the clocks stop.
   *
   * @returns {Snapshot}
   */
  refundComputer() {
    return unwrap(this.#live.refundComputer());
  }

  /**
   * Refused in the Ready phase.
   *
   * @returns {SavedGame}
   */
  save() {
    return unwrap(this.#live.save());
  }

  /**
   * Replaces the game, in any phase. No time has passed since it was saved.
   *
   * @param {SavedGame} saved
   * @returns {Snapshot}
   */
  restore(saved) {
    return unwrap(this.#live.restore(copySavedGame(this.#engine, saved)));
  }

  /**
   * A copy of the moves and their clock times, to browse or to annotate.
   *
   * @returns {Tree}
   */
  tree() {
    return new Tree(this.#engine, unwrap(this.#live.tree()));
  }

  /** Frees the game now. One that is simply forgotten is freed too. */
  dispose() {
    this.#handle.dispose();
  }
}
