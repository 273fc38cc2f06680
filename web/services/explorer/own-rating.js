/** @import { Context } from "../context.js" */
/** @import { Coach } from "../engine/coach.js" */
/** @import { MyGame } from "../report/my-games.js" */
import { catchEngineError } from "../base/engine-error.js";
import { nearestTo, ratingFrom } from "../rating/rating.js";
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
  const imported = await medianRating(context, coach, await latestImported(context.library));
  return imported ?? Math.max(ratingFrom(ratedResults(), Date.now())?.rating ?? USUAL_RATING, 0);
}

/**
 * That median alone, or null. The coach is fetched only for a player who has such games.
 *
 * @param {Pick<Context, "library" | "malpan" | "coach">} context
 */
export async function importedRating(context) {
  const latest = await latestImported(context.library);
  const coach = latest.length > 0 && (await context.coach.load().catch(() => null));
  return coach ? medianRating(context, coach, latest) : null;
}

/** @param {Context} context The name of the character nearest to it. */
export async function importedMatch(context) {
  const rating = await importedRating(context);
  return rating ? nearestTo(context.malpan.characters(), rating).name : null;
}

/** @param {Context["library"]} library The player's own. None if storage fails. */
export async function latestImported(library) {
  const games = await orFailure(myGames(library));
  if (games instanceof StorageError) return [];
  return games.filter(({ entry }) => entry.kind === "import").slice(0, LATEST_GAMES);
}

/**
 * @param {Pick<Context, "library" | "malpan">} context
 * @param {Coach} coach
 * @param {MyGame[]} latest
 */
async function medianRating({ library, malpan }, coach, latest) {
  const records = await orFailure(library.getMany(latest.map(({ entry }) => entry.id)));
  if (records instanceof StorageError) return null;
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
  return ratings.sort((a, b) => a - b).at(ratings.length >> 1) ?? null;
}
