/** @import { Engine } from "#engine" */
import { toError } from "./errors.js";

/** @type {FinalizationRegistry<{ delete(): void }>} */
const forgotten = new FinalizationRegistry((object) => object.delete());

/**
 * Owns an object in the wasm's memory, and frees it when told to or when forgotten.
 *
 * @template {{ delete(): void }} Held
 */
export class Handle {
  #engine;
  /** @type {Held | null} */
  #held;

  /**
   * @param {Engine} engine
   * @param {Held} held
   */
  constructor(engine, held) {
    this.#engine = engine;
    this.#held = held;
    forgotten.register(this, held, this);
  }

  get live() {
    if (!this.#held) throw toError(this.#engine.disposed());
    return this.#held;
  }

  dispose() {
    forgotten.unregister(this);
    this.#held?.delete();
    this.#held = null;
  }
}
