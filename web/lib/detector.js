import { EncodingDetector, instantiate } from "#chardetng";

/**
 * How much the detector is shown, from the first piece that is not ASCII. It reads ten times
 * slower than the engine, and this much is ample.
 */
const SAMPLE_BYTES = 2 ** 19;

/** A guess at one file's encoding. */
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

/** chardetng, which is Firefox's detector of encodings. */
export class Detector {
  #readWasm;
  /** @type {Promise<void> | null} */
  #loading = null;
  isLoaded = false;

  /** @param {() => BufferSource | Promise<BufferSource>} readWasm */
  constructor(readWasm) {
    this.#readWasm = readWasm;
  }

  /** After a failure, the next call tries again. */
  async load() {
    try {
      this.#loading ??= Promise.resolve(this.#readWasm()).then(instantiate);
      await this.#loading;
      this.isLoaded = true;
    } finally {
      if (!this.isLoaded) this.#loading = null;
    }
  }

  /** It must have been loaded. */
  begin() {
    return new Guess();
  }
}
