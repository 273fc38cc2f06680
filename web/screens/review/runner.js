/** @import { Review } from "../../api/malpan.js" */
/** @import { App } from "../../app/app.js" */
/** @import { ReviewedGame } from "../../services/review/reviewed-game.js" */

/** Reviews one game at a time, in a worker of its own, and keeps what comes of it. */
export class ReviewRunner {
  /** @type {ReviewedGame | null} */
  game = null;
  fraction = 0;
  #app;
  #worker;
  #events;

  /**
   * @param {App} app
   * @param {{ onProgress: () => void, onDone: () => void, onFailure: () => void }} events
   */
  constructor(app, events) {
    this.#app = app;
    this.#worker = app.worker.another();
    this.#events = events;
  }

  /** @param {ReviewedGame} game */
  start(game) {
    this.stop();
    this.game = game;
    this.#worker.want({
      task: { review: game.line },
      onProgress: (fraction) => {
        this.fraction = fraction;
        this.#events.onProgress();
      },
      onResult: (/** @type {Review} */ { moves }) => {
        this.stop();
        const saved = moves.map((move) => move.saved);
        game.take(saved);
        this.#app.library.attach(game.record.id, { review: saved });
        this.#app.later.deck
          .add(game.exercisesFor(game.ownSides))
          .finally(() => this.#app.later.practice.refresh());
        this.#events.onDone();
      },
      onFailure: () => {
        this.stop();
        this.#events.onFailure();
      },
    });
  }

  stop() {
    this.#worker.stop();
    this.game = null;
    this.fraction = 0;
  }
}
