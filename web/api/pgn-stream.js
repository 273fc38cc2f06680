/** @import { Engine } from "#engine" */
/** @import { PgnEntry, PgnFile, Tree } from "./malpan.js" */
import { Decoder } from "./decoding.js";
import { PgnFeed, PIECE } from "./pgn-feed.js";

/** @type {(blob: PgnFile, at: number) => Promise<Uint8Array>} */
export const pieceAt = async (blob, at) =>
  new Uint8Array(await blob.slice(at, at + PIECE).arrayBuffer());

/** Reads a file a game at a time, and never holds the whole of it. */
export class PgnStream {
  #feed;
  #blob;
  #decoder;
  #at = 0;
  /** @type {Promise<unknown>} */
  #reading = Promise.resolve();

  /**
   * @param {Engine} engine
   * @param {PgnFile} blob
   * @param {Uint8Array} start Its first piece.
   * @param {string} encoding
   */
  constructor(engine, blob, start, encoding) {
    this.#feed = new PgnFeed(engine);
    this.#blob = blob;
    this.#decoder = new Decoder(start, encoding);
    /**
     * The name of the encoding in use, such as "UTF-8" or "windows-1251".
     *
     * @readonly
     * @type {string}
     */
    this.encoding = this.#decoder.encoding;
    try {
      this.#append(start);
    } catch (error) {
      this.dispose();
      throw error;
    }
  }

  /** @param {Uint8Array} piece */
  #append(piece) {
    this.#at += PIECE;
    const isLast = this.#at >= this.#blob.size;
    this.#feed.append(this.#decoder.decode(piece, isLast), isLast ? 1 : this.#at / this.#blob.size);
  }

  async #next() {
    for (;;) {
      const entry = this.#feed.next();
      if (entry || this.#feed.hasAll) return entry;
      this.#append(await pieceAt(this.#blob, this.#at));
    }
  }

  /**
   * The next game, or null after the last. Once it has rejected, it always does.
   *
   * @returns {Promise<PgnEntry | null>}
   */
  read() {
    const entry = this.#reading.then(() => this.#next());
    this.#reading = entry;
    return entry;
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

  /** @returns {AsyncIterator<PgnEntry>} */
  async *[Symbol.asyncIterator]() {
    for (let entry = await this.read(); entry; entry = await this.read()) yield entry;
  }

  /** Frees its memory now. A reader that is simply forgotten is freed too. */
  dispose() {
    this.#feed.dispose();
  }
}
