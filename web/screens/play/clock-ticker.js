/** @import { Clock, Side } from "../../api/malpan.js" */
/** @import { Context } from "../../services/context.js" */
import { describeTime, LOW_TIME } from "../../services/games/clock.js";

/** How much of a player's thinking a crash can lose, in milliseconds. */
const SAVE_EVERY = 5000;
/** A screen reader is told as a clock runs past each of these. */
const WARNINGS = [30_000, LOW_TIME];

/** Redraws a running clock. The engine works from timestamps, so a late tick loses no time. */
export class ClockTicker {
  #ui;
  #handlers;
  #timer = 0;
  #savedAt = 0;
  #running = false;
  /** @type {Clock | null} */
  #clock = null;

  /**
   * @param {Context} context
   * @param {{ onTick: () => void, onSave: () => void }} handlers
   */
  constructor({ ui, tab }, handlers) {
    this.#ui = ui;
    this.#handlers = handlers;
    const catchUp = () => {
      if (this.#running) handlers.onTick();
      if (this.#running) handlers.onSave();
    };
    tab.on("visibilitychange", catchUp);
    tab.on("pagehide", catchUp);
  }

  /** @param {Clock | null} clock Null also stops the ticking. */
  follow(clock) {
    clearTimeout(this.#timer);
    this.#clock = clock;
    if (!this.#running) this.#savedAt = Date.now();
    this.#running = Boolean(clock?.running);
    if (!clock?.running) return;

    const side = clock.running;
    const time = clock.remaining[side];
    const untilFaceChanges = (time % (time < LOW_TIME ? 100 : 1000)) + 1;
    this.#timer = setTimeout(() => {
      this.#handlers.onTick();
      this.#warn(side, time);
      if (!this.#running || Math.abs(Date.now() - this.#savedAt) < SAVE_EVERY) return;
      this.#savedAt = Date.now();
      this.#handlers.onSave();
    }, untilFaceChanges);
  }

  /**
   * @param {Side} side
   * @param {number} before Its time at the last tick.
   */
  #warn(side, before) {
    if (this.#clock?.running !== side) return;
    const now = this.#clock.remaining[side];
    if (!WARNINGS.some((mark) => now < mark && mark <= before)) return;
    this.#ui.announce(describeTime(side, Math.ceil(now / 1000) * 1000), { after: true });
  }
}
