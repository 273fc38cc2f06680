// chardetng, which is Firefox's detector of encodings.

import { EncodingDetector } from "#chardetng";
import { PIECE } from "./pgn-feed.js";

export { instantiate as startDetector } from "#chardetng";

/**
 * How much the detector is shown, from the first piece that is not ASCII. It reads ten times
 * slower than the engine, and this much is ample.
 */
const SAMPLE_BYTES = 2 ** 19;

/** A guess at one file's encoding. The detector must have been started. */
export class Guess {
  #detector = EncodingDetector.new();
  #sampled = 0;

  /**
   * @param {Uint8Array} piece
   * @returns {boolean} Whether it wants more.
   */
  feed(piece) {
    if (this.#detector.feed(piece)) this.#sampled += piece.length;
    return this.#sampled < SAMPLE_BYTES;
  }

  /** The encoding's name. The guess cannot be used afterwards. */
  finish() {
    const name = this.#detector.guess(undefined, true);
    this.#detector.free();
    return name;
  }
}

/** @param {Uint8Array} bytes A whole file's. The detector must have been started. */
export function guessEncoding(bytes) {
  const guess = new Guess();
  for (let at = 0; at < bytes.length && guess.feed(bytes.subarray(at, at + PIECE)); ) at += PIECE;
  return guess.finish();
}
