/** @import { Context } from "../context.js" */
/** @import { Coach } from "../engine/coach.js" */
import { catchEngineError } from "../base/engine-error.js";
import { ratingFrom } from "../rating/rating.js";
import { myGames } from "../report/my-games.js";
import { orFailure, StorageError } from "../storage/failure.js";
import { isRecord } from "../storage/record.js";
import { ratedResults } from "../storage/results.js";

/** Until there is something to go by. It is the middle of the book's games. */
const USUAL_RATING = 1500;
const LATEST_GAMES = 9;

/**
 * On lichess's scale: the median of the player's latest imported games, or else their rating here.
 *
 * @param {Pick<Context, "library" | "malpan">} context
 * @param {Coach} coach
 */
export async function ownRating(context, coach) {
  const ratings = await orFailure(importedRatings(context, coach));
  if (ratings instanceof StorageError || ratings.length === 0) {
    return Math.max(ratingFrom(ratedResults(), Date.now())?.rating ?? USUAL_RATING, 0);
  }
  return ratings.sort((a, b) => a - b)[ratings.length >> 1];
}

/**
 * @param {Pick<Context, "library" | "malpan">} context
 * @param {Coach} coach
 */
async function importedRatings({ library, malpan }, coach) {
  const imported = (await myGames(library)).filter(({ entry }) => entry.kind === "import");
  const latest = imported.slice(0, LATEST_GAMES);
  const records = await library.getMany(latest.map(({ entry }) => entry.id));
  /** @type {number[]} */
  const ratings = [];
  for (const [place, record] of records.entries()) {
    if (!isRecord(record)) continue;
    catchEngineError(() => {
      const { tags = {} } = malpan.readPgn(record.pgn)[0] ?? {};
      const rating = coach.termsOf(tags).ratings[latest[place].side];
      if (rating) ratings.push(rating);
    });
  }
  return ratings;
}
