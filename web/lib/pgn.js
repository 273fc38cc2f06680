/** @import { Engine } from "#engine" */
/** @import { Detector } from "./detector.js" */
/** @import { OpenPgnOptions, PgnEntry, PgnInput, ReadPgnOptions, TreeOptions } from "./malpan.js" */
import { Arguments } from "./arguments.js";
import { Decoder, readEncoding } from "./decoding.js";
import { MalpanError, toError, unwrap } from "./errors.js";
import { PgnFeed, PIECE } from "./pgn-feed.js";
import { Tree } from "./tree.js";

/**
 * @param {Engine} engine
 * @param {Detector | null} detector
 * @param {Uint8Array} bytes
 */
function detectEncoding(engine, detector, bytes) {
  if (detector && !detector.isLoaded) return "UTF-8"; // Until the page imports by streamPgn
  if (!detector) throw toError(engine.detectorUnavailable());
  const guess = detector.begin();
  for (let at = 0; at < bytes.length && guess.feed(bytes.subarray(at, at + PIECE)); ) at += PIECE;
  return guess.finish();
}

/** Reads text or bytes a game at a time. */
export class PgnReader {
  #feed;
  #length;
  #at = 0;
  /** @type {(from: number, to: number) => string} */
  #textBetween;

  /**
   * @param {Engine} engine
   * @param {Detector | null} detector
   * @param {PgnInput} input
   * @param {OpenPgnOptions} [options]
   */
  constructor(engine, detector, input, options = {}) {
    const check = new Arguments(engine);
    check.options(options, ["encoding"]);
    const chosen = readEncoding(engine, options.encoding);
    let encoding = "UTF-8";
    if (typeof input === "string") {
      this.#length = input.length;
      // A cut within a surrogate pair moves past it.
      const cut = (/** @type {number} */ at) => at + +(Number(input.codePointAt(at - 1)) > 0xffff);
      this.#textBetween = (from, to) => input.slice(cut(from), cut(to));
    } else {
      const bytes = check.bytes(input, "input: string | Uint8Array");
      const decoder = new Decoder(bytes, chosen ?? detectEncoding(engine, detector, bytes));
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
 * @param {Detector | null} detector
 * @param {PgnInput} input
 * @param {ReadPgnOptions} [options]
 */
export function readPgn(engine, detector, input, options = {}) {
  const check = new Arguments(engine);
  check.options(options, ["encoding", "onProgress"]);
  const { encoding, onProgress } = options;
  check.optionalFunction(onProgress, "onProgress");

  const reader = new PgnReader(engine, detector, input, { encoding });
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
 * @param {Detector | null} detector
 * @param {TreeOptions} [options]
 */
export function createTree(engine, detector, options = {}) {
  const check = new Arguments(engine);
  const { pgn, encoding } = Object(options);
  check.options(
    options,
    pgn === undefined ? ["rules", "fen", "moves", "pgn"] : ["pgn", "encoding"],
  );
  if (pgn === undefined) return new Tree(engine, unwrap(engine.createTree(check.line(options))));

  const reader = new PgnReader(engine, detector, pgn, { encoding });
  try {
    const error = reader.read()?.error;
    if (error) throw new MalpanError(error.code, error.message);
    return reader.tree();
  } finally {
    reader.dispose();
  }
}
