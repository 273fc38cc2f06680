/** @import { Engine } from "#engine" */
/** @import { PgnFiles } from "./pgn-files.js" */
/** @import { OpenPgnOptions, PgnEntry, PgnInput, ReadPgnOptions, TreeOptions } from "./malpan.js" */
import { Arguments } from "./arguments.js";
import { MalpanError, toError, unwrap } from "./errors.js";
import { PgnFeed, PIECE } from "./pgn-feed.js";
import { Tree } from "./tree.js";

/** Reads text or bytes a game at a time. */
export class PgnReader {
  #feed;
  #length;
  #at = 0;
  /** @type {(from: number, to: number) => string} */
  #textBetween;

  /**
   * @param {Engine} engine
   * @param {Partial<PgnFiles>} files
   * @param {PgnInput} input
   * @param {OpenPgnOptions} [options]
   */
  constructor(engine, files, input, options = {}) {
    const check = new Arguments(engine);
    check.options(options, ["encoding"]);
    /** @param {Uint8Array} bytes */
    const decoderOf = (bytes) => {
      if (!files.decoderOf) throw toError(engine.wrongType("input: string"));
      return files.decoderOf(engine, bytes, options.encoding);
    };
    let encoding = "UTF-8";
    if (typeof input === "string") {
      // Text needs no encoding, but a wrong one is refused all the same.
      if (options.encoding !== undefined) decoderOf(new Uint8Array());
      this.#length = input.length;
      // A cut within a surrogate pair moves past it.
      const cut = (/** @type {number} */ at) => at + +(Number(input.codePointAt(at - 1)) > 0xffff);
      this.#textBetween = (from, to) => input.slice(cut(from), cut(to));
    } else {
      const bytes = check.bytes(input, "input: string | Uint8Array");
      const decoder = decoderOf(bytes);
      encoding = decoder.encoding;
      this.#length = bytes.length;
      this.#textBetween = (from, to) => {
        check.require(bytes.length === this.#length, "input: Uint8Array");
        return decoder.decode(bytes.subarray(from, to), to >= bytes.length);
      };
    }
    /**
     * The name of the encoding in use, such as "UTF-8" or "windows-1251".
     *
     * @readonly
     * @type {string}
     */
    this.encoding = encoding;
    this.#feed = new PgnFeed(engine);
    try {
      this.#append();
    } catch (error) {
      this.dispose();
      throw error;
    }
  }

  #append() {
    const to = this.#at + PIECE;
    this.#feed.append(this.#textBetween(this.#at, to), Math.min(1, to / this.#length));
    this.#at = to;
  }

  /**
   * The next game, or null after the last.
   *
   * @returns {PgnEntry | null}
   */
  read() {
    for (;;) {
      const entry = this.#feed.next();
      if (entry || this.#feed.hasAll) return entry;
      this.#append();
    }
  }

  /**
   * The whole of the game that was read last, or as much as came before its error.
   *
   * @returns {Tree}
   */
  tree() {
    return this.#feed.tree();
  }

  /**
   * From 0 to 1.
   *
   * @returns {number}
   */
  progress() {
    return this.#feed.progress();
  }

  /** @returns {Iterator<PgnEntry>} */
  *[Symbol.iterator]() {
    for (let entry = this.read(); entry; entry = this.read()) yield entry;
  }

  /** Frees its memory now. A reader that is simply forgotten is freed too. */
  dispose() {
    this.#feed.dispose();
  }
}

/**
 * @param {Engine} engine
 * @param {Partial<PgnFiles>} files
 * @param {PgnInput} input
 * @param {ReadPgnOptions} [options]
 */
export function readPgn(engine, files, input, options = {}) {
  const check = new Arguments(engine);
  check.options(options, ["encoding", "onProgress"]);
  const { encoding, onProgress } = options;
  check.optionalFunction(onProgress, "onProgress");

  const reader = new PgnReader(engine, files, input, { encoding });
  try {
    const entries = [];
    for (const entry of reader) {
      entries.push(entry);
      if (onProgress?.({ games: entries.length, fraction: reader.progress() }) === false) {
        throw toError(engine.stopped());
      }
    }
    return entries;
  } finally {
    reader.dispose();
  }
}

/**
 * @param {Engine} engine
 * @param {Partial<PgnFiles>} files
 * @param {TreeOptions} [options]
 */
export function createTree(engine, files, options = {}) {
  const check = new Arguments(engine);
  const { pgn, encoding } = Object(options);
  check.options(
    options,
    pgn === undefined ? ["rules", "fen", "moves", "pgn"] : ["pgn", "encoding"],
  );
  if (pgn === undefined) return new Tree(engine, unwrap(engine.createTree(check.line(options))));

  const reader = new PgnReader(engine, files, pgn, { encoding });
  try {
    const error = reader.read()?.error;
    if (error) throw new MalpanError(error.code, error.message);
    return reader.tree();
  } finally {
    reader.dispose();
  }
}
