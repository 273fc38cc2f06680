/** @import { PackedPuzzle } from "./pack.js" */
/** @import { Theme } from "./themes.js" */
import { puzzleUrls } from "#packed-puzzles";
import { read } from "../../api/wasm.js";
import { BAND_COUNT, bandOf, readBand } from "./pack.js";

/** After this many milliseconds a download has failed. */
const PATIENCE = 20_000;
/** The choice is by chance, among so many that are nearest the rating. */
const CHOICE = 12;

/** @param {number} rating All of them, the nearest first. */
const bandsFrom = (rating) =>
  Array.from({ length: BAND_COUNT }, (_, band) => band).sort(
    (a, b) => Math.abs(a - bandOf(rating)) - Math.abs(b - bandOf(rating)),
  );

/** The bundled puzzles. A band is fetched when it is first near, and again if that fails. */
export class PuzzleCollection {
  static shared = new PuzzleCollection();

  /** @type {Map<number, Promise<PackedPuzzle[] | null>>} */
  #bands = new Map();
  /** @type {Set<number>} */
  #failed = new Set();

  /**
   * @param {{ rating: number, theme?: Theme, isSeen: (id: string) => boolean }} wanted
   * @returns {Promise<PackedPuzzle | "exhausted" | "offline">}
   */
  async next({ rating, theme, isSeen }) {
    const bands = bandsFrom(rating);
    let isWhole = true;
    for await (const puzzles of this.#inTurn(bands)) {
      isWhole &&= puzzles !== null;
      const fitting = (puzzles ?? [])
        .filter(({ id, themes }) => (!theme || themes.includes(theme)) && !isSeen(id))
        .sort((a, b) => Math.abs(a.rating - rating) - Math.abs(b.rating - rating));
      if (fitting.length === 0) continue;
      // The rating can move two bands at first.
      for (const near of bands.slice(0, 5)) this.#band(near);
      return fitting[Math.floor(Math.random() * Math.min(fitting.length, CHOICE))];
    }
    return isWhole ? "exhausted" : "offline";
  }

  /**
   * @param {string} id
   * @param {number} rating Where to look first.
   * @returns {Promise<PackedPuzzle | "unknown" | "offline">}
   */
  async find(id, rating) {
    let isWhole = true;
    for await (const puzzles of this.#inTurn(bandsFrom(rating))) {
      isWhole &&= puzzles !== null;
      const found = puzzles?.find((puzzle) => puzzle.id === id);
      if (found) return found;
    }
    return isWhole ? "unknown" : "offline";
  }

  /** @param {number[]} bands After a failure the rest are asked for together, as each may take long to fail. */
  async *#inTurn(bands) {
    for (const [place, band] of bands.entries()) {
      const puzzles = await this.#band(band);
      yield puzzles;
      if (!puzzles) return yield* bands.slice(place + 1).map((each) => this.#band(each));
    }
  }

  /** @param {number} band */
  #band(band) {
    // The browser may have kept the wrong answer that failed.
    const cache = this.#failed.has(band) ? "reload" : "default";
    const fetching =
      this.#bands.get(band) ??
      read(new URL(puzzleUrls[band]), { cache, signal: AbortSignal.timeout(PATIENCE) })
        .then((bytes) => readBand(new TextDecoder().decode(bytes)))
        .catch(() => {
          this.#bands.delete(band);
          this.#failed.add(band);
          return null;
        });
    this.#bands.set(band, fetching);
    return fetching;
  }
}
