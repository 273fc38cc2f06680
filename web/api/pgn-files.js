/** @import { Engine } from "#engine" */
/** @import { OpenPgnOptions, PgnFile } from "./malpan.js" */
import { Arguments } from "./arguments.js";
import { Decoder, readEncoding } from "./decoding.js";
import { Guess, guessEncoding, startDetector } from "./detector.js";
import { toError } from "./errors.js";
import { PIECE } from "./pgn-feed.js";
import { PgnStream, pieceAt } from "./pgn-stream.js";

/** All that reading bytes takes beyond reading text. A worker has none, and the page gets it late. */
export class PgnFiles {
  #readDetector;
  /** @type {Promise<void> | null} */
  #loading = null;

  /** @param {() => Promise<BufferSource>} readDetector Gives its wasm. */
  constructor(readDetector) {
    this.#readDetector = readDetector;
  }

  /** After a failure, the next call tries again. */
  async loadDetector() {
    try {
      this.#loading ??= this.#readDetector().then(startDetector);
      await this.#loading;
    } catch (error) {
      this.#loading = null;
      throw error;
    }
  }

  /**
   * The detector must have been loaded.
   *
   * @param {Engine} engine
   * @param {Uint8Array} bytes
   * @param {unknown} label
   */
  decoderOf(engine, bytes, label) {
    return new Decoder(bytes, readEncoding(engine, label) ?? guessEncoding(bytes));
  }

  /**
   * @param {Engine} engine
   * @param {PgnFile} blob
   * @param {OpenPgnOptions} [options]
   */
  async stream(engine, blob, options = {}) {
    const check = new Arguments(engine);
    check.require(
      Number.isSafeInteger(blob?.size) &&
        [blob.slice, blob.arrayBuffer].every((each) => typeof each === "function"),
      "file: Blob",
    );
    check.options(options, ["encoding"]);
    const encoding = readEncoding(engine, options.encoding) ?? (await this.#detect(engine, blob));
    return new PgnStream(engine, blob, await pieceAt(blob, 0), encoding);
  }

  /**
   * @param {Engine} engine
   * @param {PgnFile} blob
   */
  async #detect(engine, blob) {
    await this.loadDetector().catch(() => {
      throw toError(engine.detectorUnavailable());
    });
    const guess = new Guess();
    for (let at = 0; at < blob.size && guess.feed(await pieceAt(blob, at)); ) at += PIECE;
    return guess.finish();
  }
}
