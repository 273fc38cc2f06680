/** @import { Engine } from "#engine" */
/** @import { PgnFiles } from "./pgn-files.js" */
/** @import { BookOptions, BookPosition, ExploreOptions, ExplorerOptions, GameAtPly, GamesAdded, MoveStats, OpenPgnOptions, PgnInput } from "./malpan.js" */
import { Arguments } from "./arguments.js";
import { toError, unwrap } from "./errors.js";
import { Handle } from "./handle.js";
import { PIECE } from "./pgn-feed.js";

const USUAL_PLIES = 40;
const UTF8 = new TextEncoder();
/** Many times any book or saved game. What is larger is kept out of the engine's memory. */
const MOST_BYTES = 2 ** 24;

/**
 * For the engine's next call.
 *
 * @param {Engine} engine
 * @param {Uint8Array} bytes
 */
function handOver(engine, bytes) {
  const taken = bytes.subarray(0, MOST_BYTES);
  engine.explorerReserve({ size: taken.length }).set(taken);
}

/**
 * @param {Arguments} check
 * @param {{ fen: unknown, rules?: unknown, san?: unknown }} options
 */
function checkedPosition(check, { fen, rules, san = false }) {
  check.require(typeof san === "boolean", "san: boolean");
  return { fen: check.text(fen, "fen"), rules: check.optionalText(rules, "rules"), san };
}

/** The main lines of games, indexed by position. Games are numbered from 0, as they are added. */
export class Explorer {
  #engine;
  #files;
  #check;
  #handle;
  #size = 0;

  /**
   * @param {Engine} engine
   * @param {Partial<PgnFiles>} files
   * @param {ExplorerOptions} [options]
   */
  constructor(engine, files, options = {}) {
    this.#engine = engine;
    this.#files = files;
    this.#check = new Arguments(engine);
    this.#check.options(options, ["plies"]);
    const { plies = USUAL_PLIES } = options;
    const isDepth = plies === Infinity || (Number.isInteger(plies) && plies >= 1);
    this.#check.require(isDepth, "plies: integer >= 1");
    const id = engine.explorerCreate({ plies });
    this.#handle = new Handle(engine, { id, delete: deleterOf(engine, id) });
  }

  /**
   * How many games it has.
   *
   * @returns {number}
   */
  size() {
    this.#handle.live;
    return this.#size;
  }

  /**
   * A game with an error counts as far as it could be read. Input refused as a whole throws.
   *
   * @param {PgnInput} input
   * @param {OpenPgnOptions} [options]
   * @returns {GamesAdded}
   */
  add(input, options = {}) {
    const { id } = this.#handle.live;
    this.#check.options(options, ["encoding"]);
    const { length, utf8Between } = this.#piecesOf(input, options.encoding);
    const errors = [];
    let size = this.#size;
    for (let at = 0; at === 0 || at < length; at += PIECE) {
      handOver(this.#engine, utf8Between(at, at + PIECE));
      const piece = { id, first: at === 0, last: at + PIECE >= length };
      const [count, faulty] = unwrap(this.#engine.explorerAdd(piece));
      size = count;
      for (const entry of faulty) errors.push(JSON.parse(entry).error);
    }
    const games = size - this.#size;
    this.#size = size;
    return { games, errors };
  }

  /**
   * The moves played in a position, the most played first.
   *
   * @param {string} fen
   * @param {ExploreOptions} [options]
   * @returns {MoveStats[]}
   */
  at(fen, options = {}) {
    return /** @type {MoveStats[]} */ (unwrap(this.#engine.explorerAt(this.#query(fen, options))));
  }

  /**
   * The games that have a position, and where each first has it.
   *
   * @param {string} fen
   * @param {ExploreOptions} [options]
   * @returns {GameAtPly[]}
   */
  gamesAt(fen, options = {}) {
    const answer = unwrap(this.#engine.explorerAt({ ...this.#query(fen, options), games: true }));
    const numbers = new Int32Array(/** @type {Uint8Array} */ (answer).slice().buffer);
    const games = [];
    for (let at = 0; at < numbers.length; at += 2) {
      games.push({ game: numbers[at], ply: numbers[at + 1] });
    }
    return games;
  }

  /**
   * One game as it is indexed, for `restore`.
   *
   * @param {number} game
   * @returns {Uint8Array}
   */
  save(game) {
    const { id } = this.#handle.live;
    const isGame = Number.isInteger(game) && game >= 0 && game < this.#size;
    this.#check.require(isGame, `game: integer >= 0, < ${this.#size}`);
    return this.#engine.explorerSave({ id, game }).slice();
  }

  /**
   * Adds a saved game without replaying it. False if it is damaged or another release's.
   *
   * @param {Uint8Array} saved
   * @returns {boolean}
   */
  restore(saved) {
    const { id } = this.#handle.live;
    handOver(this.#engine, this.#check.bytes(saved, "saved: Uint8Array"));
    const isRestored = this.#engine.explorerRestore({ id });
    if (isRestored) this.#size++;
    return isRestored;
  }

  /** Frees its memory now. An explorer that is simply forgotten is freed too. */
  dispose() {
    this.#handle.dispose();
  }

  /**
   * @param {string} fen
   * @param {ExploreOptions} options
   */
  #query(fen, options) {
    const { id } = this.#handle.live;
    const check = this.#check;
    check.options(options, ["rules", "among", "san"]);
    const { among, ...rest } = options;
    check.require(among === undefined || among instanceof Uint8Array, "among: Uint8Array");
    const position = checkedPosition(check, { ...rest, fen });
    if (among) handOver(this.#engine, among);
    return { id, ...position, among: among !== undefined };
  }

  /**
   * @param {PgnInput} input
   * @param {string} [encoding]
   * @returns {{ length: number, utf8Between(from: number, to: number): Uint8Array }}
   */
  #piecesOf(input, encoding) {
    /** @param {Uint8Array} bytes */
    const decoderOf = (bytes) => {
      if (!this.#files.decoderOf) throw toError(this.#engine.wrongType("input: string"));
      return this.#files.decoderOf(this.#engine, bytes, encoding);
    };
    if (typeof input === "string") {
      // Text needs no encoding, but a wrong one is refused all the same.
      if (encoding !== undefined) decoderOf(new Uint8Array());
      const text = UTF8.encode(input);
      return { length: text.length, utf8Between: (from, to) => text.subarray(from, to) };
    }
    const bytes = this.#check.bytes(input, "input: string | Uint8Array");
    const decoder = decoderOf(bytes);
    return {
      length: bytes.length,
      utf8Between: (from, to) =>
        UTF8.encode(decoder.decode(bytes.subarray(from, to), to >= bytes.length)),
    };
  }
}

/**
 * A closure of the constructor's could keep a forgotten explorer alive.
 *
 * @param {Engine} engine
 * @param {number} id
 */
const deleterOf = (engine, id) => () => engine.explorerDelete({ id });

/**
 * The explorer's calls, which the page has once it has the coach.
 *
 * @param {Engine} engine
 * @param {Partial<PgnFiles>} [files] Without them it reads only text.
 */
export function explorerCalls(engine, files = {}) {
  const check = new Arguments(engine);
  return {
    /** @type {(options?: ExplorerOptions) => Explorer} */
    createExplorer: (options) => new Explorer(engine, files, options),

    /** @type {(book: ArrayBuffer | ArrayBufferView) => number[]} */
    useRatingBook(book) {
      const expected = "book: Uint8Array (ratings.book)";
      handOver(engine, check.bytes(book, expected));
      const bands = engine.explorerUseBook({});
      if (!bands) throw toError(engine.wrongType(expected));
      return bands;
    },

    /** @type {(options: BookOptions) => BookPosition} */
    ratingBookAt(options) {
      check.options(options, ["fen", "rules", "rating", "san"]);
      const { rating } = options;
      check.require(typeof rating === "number" && rating >= 0, "rating: number >= 0");
      const position = checkedPosition(check, options);
      return unwrap(engine.explorerBookAt({ ...position, rating: Math.floor(rating) }));
    },
  };
}
