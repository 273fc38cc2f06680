/** @import { Answer } from "#engine" */
import { unwrap } from "./errors.js";

/**
 * Stands between one long call of the engine and the caller's listeners. An exception must not
 * unwind through the wasm, which would leak its stack and memory: it stops the call, and is thrown
 * when that has returned.
 */
export class Listeners {
  /** @type {unknown[]} */
  #thrown = [];

  /**
   * @template {unknown[]} Values
   * @param {(...values: Values) => unknown} listener
   * @returns {(...values: Values) => boolean} Whether the call should go on.
   */
  guard(listener) {
    return (...values) => {
      try {
        return listener(...values) !== false;
      } catch (error) {
        this.#thrown.push(error);
        return false;
      }
    };
  }

  /**
   * @template Value
   * @param {Answer<Value>} answer
   */
  finish(answer) {
    if (this.#thrown.length > 0) throw this.#thrown[0];
    return unwrap(answer);
  }
}
