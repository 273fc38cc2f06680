/** @import { SavedGame, Snapshot } from "../../api/malpan.js" */
/** @import { Context } from "../../services/context.js" */
/** @import { Opponent } from "../../services/games/opponent.js" */
/** @import { ratingFrom } from "../../services/rating/rating.js" */
import { computerStalled } from "../../services/games/stall.js";
import { addRatedResults, ratedResults } from "../../services/storage/results.js";
import { t } from "./words.js";

/** The player's rating: what counts towards it, and whom it suggests. */
export class OwnRating {
  /** @type {ReturnType<typeof ratingFrom>} Null before the first rated game. */
  current = null;
  /** @type {Opponent | null} */
  suggested = null;
  #context;
  /** @type {SavedGame["seed"] | null} A game that is known not to count. */
  #uncounted = null;

  /** @param {Context} context */
  constructor(context) {
    this.#context = context;
  }

  /** @param {SavedGame} game What it did to the rating, if it counted. */
  entryOf({ seed }) {
    return this.current?.history.find(({ game }) => game === seed);
  }

  /**
   * Counts a game that has just ended, or withdraws one whose end has been taken back.
   *
   * @param {Snapshot} snapshot
   * @param {SavedGame} saved
   */
  note({ rated, outcome, computer }, saved) {
    if (!computer?.rating) return;
    const counts = rated && outcome && !computerStalled(saved);
    const points = outcome?.winner === computer.side ? 0 : outcome?.winner ? 1 : 0.5;
    const score = counts ? points : null;
    // Most saves are of a game in play, which has no result to look up.
    if (score === null && this.#uncounted === saved.seed) return;
    this.#uncounted = score === null ? saved.seed : null;
    const known = ratedResults().find(({ game }) => game === saved.seed);
    if (score === (known?.score ?? null)) return;
    const time = Math.max(Date.now(), (known?.time ?? 0) + 1);
    if (!addRatedResults([{ game: saved.seed, time, opponent: computer.rating, score }])) {
      this.#context.ui.warn(t("ratingUnsaved"));
    }
    this.refresh().then(() => {
      const entry = this.entryOf(saved);
      if (entry)
        this.#context.ui.announce(t("ratingNow", { rating: withChange(entry) }), { after: true });
    });
  }

  /** Another tab, or a restore, may have added results. The first move does not wait for this. */
  async refresh() {
    const { malpan, redraw } = this.#context;
    if (!this.current && ratedResults().length === 0) return;
    const glicko = await import("../../services/rating/rating.js").catch(() => null);
    if (!glicko) return;
    this.current = glicko.ratingFrom(ratedResults(), Date.now());
    const nearest = this.current && glicko.nearestTo(malpan.characters(), this.current.rating);
    this.suggested = nearest && { character: nearest.name, rating: nearest.rating };
    redraw();
  }
}

/** @param {number} change */
export const signed = (change) => (change < 0 ? `−${-change}` : `+${change}`);

/** @param {{ rating: number, change: number | null }} entry */
export const withChange = ({ rating, change }) =>
  change === null ? `${rating}` : `${rating} (${signed(change)})`;
