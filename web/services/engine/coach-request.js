/** @import { CoachLoader } from "./coach.js" */

/** A screen's wait for the coach, which may be a download. Only the latest is answered. */
export class CoachRequest {
  #context;
  #turn = 0;

  /** @param {{ coach: Pick<CoachLoader, "load"> }} context */
  constructor(context) {
    this.#context = context;
  }

  /**
   * Null if it has been cancelled or overtaken. Otherwise `coach` is null if it cannot be fetched.
   *
   * @template [Found=undefined]
   * @param {Found} [alongside] What else the screen waits for. It comes back as `found`.
   */
  async load(alongside) {
    const turn = ++this.#turn;
    const [coach, found] = await Promise.all([
      this.#context.coach.load().catch(() => null),
      /** @type {Found} */ (alongside),
    ]);
    return turn === this.#turn ? { coach, found } : null;
  }

  cancel() {
    this.#turn++;
  }
}
