/** @param {string} id */
const lockName = (id) => `malpan.clock.${id}`;

/**
 * Knows whether another tab is running a game's clocks. That tab holds a lock, which the browser
 * takes back even from one that crashes. Plain HTTP has no locks, and nothing is then claimed.
 */
export class ClockLock {
  isHeldElsewhere = false;
  #onChange;
  #role = "";
  #ending = new AbortController();
  /** It settles when this tab holds no lock, and knows whether another does. */
  #turn = Promise.resolve();

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /**
   * @param {string | null} id Null for a game whose clocks are no tab's concern.
   * @param {boolean} isRunningHere
   * @param {boolean} [afresh] Another tab has written, and so may have taken the lock.
   * @returns {Promise<void>} It settles once `isHeldElsewhere` is known.
   */
  follow(id, isRunningHere, afresh = false) {
    const role = id ? `${id} ${isRunningHere}` : "";
    const mayHaveChanged = afresh && !isRunningHere && !this.isHeldElsewhere;
    if (role !== this.#role || mayHaveChanged) this.#begin(id, isRunningHere);
    this.#role = role;
    return isRunningHere ? Promise.resolve() : this.#turn;
  }

  /**
   * @param {string | null} id
   * @param {boolean} isRunningHere
   */
  #begin(id, isRunningHere) {
    this.isHeldElsewhere = false;
    this.#ending.abort();
    this.#ending = new AbortController();
    const { signal } = this.#ending;
    if (!id || !navigator.locks) return;
    // A lock that this tab has just let go must not be taken for another's.
    const step = isRunningHere ? this.#hold : this.#watch;
    this.#turn = this.#turn.then(() => step.call(this, lockName(id), signal)).catch(() => {});
  }

  /**
   * @param {string} name
   * @param {AbortSignal} signal
   */
  async #hold(name, signal) {
    const ended = new Promise((resolve) => signal.addEventListener("abort", resolve));
    await navigator.locks.request(name, { mode: "shared", signal }, () => ended);
  }

  /**
   * @param {string} name
   * @param {AbortSignal} signal
   */
  async #watch(name, signal) {
    const isFree = await navigator.locks.request(name, { ifAvailable: true }, Boolean);
    if (isFree || signal.aborted) return;
    /** @param {boolean} isHeld */
    const report = (isHeld) => {
      if (signal.aborted) return;
      this.isHeldElsewhere = isHeld;
      this.#onChange();
    };
    report(true);
    navigator.locks.request(name, { signal }, () => report(false)).catch(() => {});
  }
}
