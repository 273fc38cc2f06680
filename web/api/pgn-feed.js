/** @import { Engine } from "#engine" */
/** @import { PgnEntry } from "./malpan.js" */
import { unwrap } from "./errors.js";
import { Handle } from "./handle.js";
import { Tree } from "./tree.js";

/** How many bytes or characters are taken at a time. */
export const PIECE = 2 ** 16;

const UTF8 = new TextDecoder();

/** The engine's reader, which is fed text and gives games. */
export class PgnFeed {
  #engine;
  #handle;
  #fedBytes = 0;
  #fedFraction = 0;
  #progress = 0;

  /** @param {Engine} engine */
  constructor(engine) {
    this.#engine = engine;
    this.#handle = new Handle(engine, new engine.PgnReader());
  }

  get hasAll() {
    return this.#fedFraction === 1;
  }

  /**
   * @param {string} text
   * @param {number} fraction How much of the input it has with this. 1 for the last piece.
   */
  append(text, fraction) {
    // A unit of UTF-16 takes three bytes at most.
    const room = this.#handle.live.reserve(3 * text.length);
    const { written } = new TextEncoder().encodeInto(text, room);
    unwrap(this.#handle.live.append(written, fraction === 1));
    this.#fedBytes += written;
    this.#fedFraction = fraction;
  }

  /** @returns {PgnEntry | null} Null also when it needs more text. */
  next() {
    return JSON.parse(UTF8.decode(this.#handle.live.next()));
  }

  tree() {
    return new Tree(this.#engine, unwrap(this.#handle.live.tree()));
  }

  progress() {
    const read = 1 - this.#handle.live.unreadBytes() / (this.#fedBytes || 1);
    // Bytes of the input and of UTF-8 do not keep step, so the estimate could go back.
    this.#progress = Math.max(this.#progress, read * this.#fedFraction);
    return this.#progress;
  }

  dispose() {
    this.#handle.dispose();
  }
}
