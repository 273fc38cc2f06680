/** @import { Engine } from "#engine" */
/** @import { PgnEntry, PgnInput, ReadPgnOptions, TreeOptions } from "./malpan.js" */
import { Arguments } from "./arguments.js";
import { MalpanError, toError, unwrap } from "./errors.js";
import { Handle } from "./handle.js";
import { Tree } from "./tree.js";

/** Browsers call CP949 "euc-kr". A Node built without ICU has no such decoder. */
function findKoreanDecoder() {
  try {
    const decoder = new TextDecoder("euc-kr");
    return (/** @type {Uint8Array} */ bytes) => decoder.decode(bytes);
  } catch {
    return undefined;
  }
}

/**
 * @param {Engine} engine
 * @param {PgnInput} input
 */
function bytesOf(engine, input) {
  return typeof input === "string"
    ? new TextEncoder().encode(input.slice(0, engine.maxPgnBytes + 1))
    : new Arguments(engine).bytes(input, "input: string | Uint8Array");
}

export class PgnReader {
  #engine;
  #handle;

  /**
   * @param {Engine} engine
   * @param {PgnInput} input
   */
  constructor(engine, input) {
    const bytes = bytesOf(engine, input);
    this.#engine = engine;
    this.#handle = new Handle(engine, new engine.PgnReader());
    try {
      unwrap(this.#handle.live.reserve(bytes.length)).set(bytes);
      unwrap(this.#handle.live.open(findKoreanDecoder()));
    } catch (error) {
      this.dispose();
      throw error;
    }
  }

  /**
   * The next game, or null after the last.
   *
   * @returns {PgnEntry | null}
   */
  read() {
    return JSON.parse(this.#handle.live.next() || "null");
  }

  /**
   * The whole of the game that was read last.
   *
   * @returns {Tree}
   */
  tree() {
    return new Tree(this.#engine, unwrap(this.#handle.live.tree()));
  }

  /**
   * From 0 to 1.
   *
   * @returns {number}
   */
  progress() {
    return this.#handle.live.progress();
  }

  /** @returns {Iterator<PgnEntry>} */
  *[Symbol.iterator]() {
    for (let entry = this.read(); entry; entry = this.read()) yield entry;
  }

  /** Frees the text now. A reader that is simply forgotten is freed too. */
  dispose() {
    this.#handle.dispose();
  }
}

/**
 * @param {Engine} engine
 * @param {PgnInput} input
 * @param {ReadPgnOptions} [options]
 */
export function readPgn(engine, input, options = {}) {
  const check = new Arguments(engine);
  check.options(options, ["onProgress"]);
  const { onProgress } = options;
  check.optionalFunction(onProgress, "onProgress");

  const reader = new PgnReader(engine, input);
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
 * @param {TreeOptions} [options]
 */
export function createTree(engine, options = {}) {
  const check = new Arguments(engine);
  const { pgn } = Object(options);
  check.options(options, pgn === undefined ? ["rules", "fen", "moves", "pgn"] : ["pgn"]);
  if (pgn === undefined) return new Tree(engine, unwrap(engine.createTree(check.line(options))));

  const reader = new PgnReader(engine, pgn);
  try {
    const error = reader.read()?.error;
    if (error) throw new MalpanError(error.code, error.message);
    return reader.tree();
  } finally {
    reader.dispose();
  }
}
