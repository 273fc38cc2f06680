/** @import { Player } from "../rating/glicko.js" */
/** @import { Result } from "../storage/progress.js" */
/** @import { Theme } from "./themes.js" */
import { afterResults, deviationAfter, newPlayer } from "../rating/glicko.js";
import { PUZZLE } from "../storage/progress.js";
import { THEMES } from "./themes.js";

/** @typedef {Player & { time: number, count: number }} Standing */

const FIRST_RATING = 1000;
/** A theme starts from the rating overall, which says a good deal about it. */
const THEME_DEVIATION = 200;
/** The rating in a player's own games says as much about their puzzles. */
const START_DEVIATION = THEME_DEVIATION;
/** Until so many are rated, the level is still being found. */
export const PLACEMENT = 10;
/**
 * So many first results are rated together, each time anew. One by one, Glicko-2 would shorten its
 * steps before it had reached a strong player's level.
 */
const RATED_TOGETHER = 30;
/** Fewer results say nothing of a theme. */
const LEAST_TO_JUDGE = 3;

/**
 * @param {Standing} standing
 * @param {Result[]} results The last is new.
 * @returns {Standing}
 */
function after(standing, results) {
  const time = results[results.length - 1].updated;
  const games = results.map(({ rating, score }) => ({
    opponent: Number(rating),
    score: Number(score),
  }));
  return {
    ...afterResults(standing, games, time - standing.time),
    time,
    count: standing.count + 1,
  };
}

/** @param {unknown} value */
const isStart = (value) => typeof value === "number" && value > 0 && value < 4000;

/** The player's rating at puzzles, overall and by theme. It is worked out from the results. */
export class PuzzleRating {
  /** @type {Standing} */
  overall = { ...newPlayer(FIRST_RATING), time: 0, count: 0 };
  /** @type {Map<string, Standing>} */
  #themes = new Map();
  /** @type {Result[]} */
  #first = [];

  /**
   * @param {Result[]} results
   * @param {number} [start] The rating in the player's own games, unless a result has one.
   */
  constructor(results, start) {
    const puzzles = results.filter(({ id }) => id.startsWith(PUZZLE));
    puzzles.sort((a, b) => a.updated - b.updated);
    /** @type {number | undefined} */
    this.start = [...puzzles.map((each) => each.start), start].find(isStart);
    if (this.start) Object.assign(this.overall, newPlayer(this.start, START_DEVIATION));
    for (const result of puzzles) this.add(result);
  }

  get latest() {
    return this.overall.time;
  }

  get isProvisional() {
    return this.overall.count < PLACEMENT;
  }

  get deviation() {
    return Math.round(deviationAfter(this.overall, Date.now() - this.latest));
  }

  /** @param {Theme} [theme] */
  of(theme) {
    return Math.round(((theme && this.#themes.get(theme)) || this.overall).rating);
  }

  /** @param {Theme} theme */
  countOf(theme) {
    return this.#themes.get(theme)?.count ?? 0;
  }

  /** The lowest of those that can be judged, if they are below the whole. Else the least tried. */
  get weakest() {
    const judged = THEMES.filter((theme) => this.countOf(theme) >= LEAST_TO_JUDGE);
    const weak = judged.filter((theme) => this.of(theme) < this.of());
    if (weak.length > 0) return weak.sort((a, b) => this.of(a) - this.of(b))[0];
    return [...THEMES].sort((a, b) => this.countOf(a) - this.countOf(b))[0];
  }

  /** @param {Result} result It must be the latest. */
  add(result) {
    if (result.score === null) return;
    const start = { ...newPlayer(this.overall.rating, THEME_DEVIATION), time: result.updated };
    // A theme that began from a rating still far from the level would pass for a weakness.
    for (const theme of this.isProvisional ? [] : (result.themes ?? [])) {
      this.#themes.set(theme, after(this.#themes.get(theme) ?? { ...start, count: 0 }, [result]));
    }
    const { overall } = this;
    if (!this.start && overall.count < RATED_TOGETHER) {
      this.#first.push(result);
      this.overall = after({ ...overall, ...newPlayer(overall.rating) }, this.#first);
    } else {
      this.overall = after({ ...overall, time: overall.time || result.updated }, [result]);
    }
  }
}
