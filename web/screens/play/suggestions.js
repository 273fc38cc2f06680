/** @import { Context } from "../../services/context.js" */
/** @import { GameRecord } from "../../services/storage/record.js" */
import { StorageError } from "../../services/storage/failure.js";

/** With fewer games than this, a player is still pointed to the lessons and the coach. */
const SETTLED_IN = 5;

/** What the first screen offers beside a new game. It is kept true for as long as it is on show. */
export class Suggestions {
  /** @type {GameRecord[]} The game that was left for New game, and the latest in progress. */
  games = [];
  /** How many cards are due. */
  due = 0;
  isNewcomer = false;
  /** @type {string | null} */
  leftGame = null;
  #context;
  /** @type {(() => void)[] | null} */
  #stops = null;
  #reading = 0;
  #firstRead = Promise.resolve();

  /** @param {Context} context */
  constructor(context) {
    this.#context = context;
  }

  /** @returns {Promise<void>} It settles when the games have been read. */
  watch() {
    if (this.#stops) return this.#firstRead;
    const stops = [this.#context.library.listen(() => this.#read())];
    this.#stops = stops;
    this.#firstRead = this.#read();
    // The first move does not wait for the cards.
    this.#context.tab.afterPaint(async () => {
      const cards = await import("../../services/cards/due.js").catch(() => null);
      if (!cards || this.#stops !== stops) return;
      const stop = cards.watchCards(({ due }) => {
        this.due = due;
        this.#context.redraw();
      });
      stops.push(stop);
    });
    return this.#firstRead;
  }

  stop() {
    for (const stop of this.#stops ?? []) stop();
    this.#stops = null;
    this.games = [];
    this.#reading++;
  }

  async #read() {
    const { library, redraw } = this.#context;
    const turn = ++this.#reading;
    try {
      const [left, latest, count] = await Promise.all([
        this.leftGame ? library.get(this.leftGame) : null,
        library.latestUnfinished(),
        library.count(),
      ]);
      if (turn !== this.#reading) return;
      const games = left?.summary.playing ? [left] : [latest, left];
      // One with no move may be waiting in another tab, and is no game to go back to.
      this.games = games.flatMap((game) => (game?.summary.plies || game?.link ? game : []));
      this.isNewcomer = count < SETTLED_IN;
      redraw();
    } catch (error) {
      if (!(error instanceof StorageError)) throw error;
    }
  }
}
