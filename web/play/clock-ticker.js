/** @import { Clock } from "../lib/malpan.js" */
import { LOW_TIME, showClocks } from "../table/players.js";

/** How much of a player's thinking a crash can lose, in milliseconds. */
const SAVE_EVERY = 5000;

/** Redraws a running clock. The engine works from timestamps, so a late tick loses no time. */
export class ClockTicker {
  #handlers;
  #timer = 0;
  #savedAt = 0;
  #running = false;

  /** @param {{ onTick: () => void, onSave: () => void }} handlers */
  constructor(handlers) {
    this.#handlers = handlers;
    const catchUp = () => {
      if (this.#running) handlers.onTick();
      if (this.#running) handlers.onSave();
    };
    document.addEventListener("visibilitychange", catchUp);
    addEventListener("pagehide", catchUp);
  }

  /** @param {Clock | null} clock Null also stops the ticking. */
  show(clock) {
    clearTimeout(this.#timer);
    if (!this.#running) this.#savedAt = Date.now();
    this.#running = Boolean(clock?.running);
    if (clock) showClocks(clock.remaining, clock.running);
    if (!clock?.running) return;

    const time = clock.remaining[clock.running];
    const untilFaceChanges = (time % (time < LOW_TIME ? 100 : 1000)) + 1;
    this.#timer = setTimeout(() => {
      this.#handlers.onTick();
      if (!this.#running || Math.abs(Date.now() - this.#savedAt) < SAVE_EVERY) return;
      this.#savedAt = Date.now();
      this.#handlers.onSave();
    }, untilFaceChanges);
  }
}
