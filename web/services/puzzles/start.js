/** @import { Context } from "../context.js" */
/** @import { Progress } from "../progress/progress.js" */
import { importedRating } from "../explorer/own-rating.js";
import { isBeginner } from "../lessons/lessons.js";

/**
 * Starts a puzzle rating that is still provisional from the rating in the player's own games.
 *
 * @param {Context} context
 * @param {Progress} progress
 */
export async function startFromOwnGames(context, progress) {
  await progress.ready;
  if (isBeginner() || progress.rating.start || !progress.rating.isProvisional) return;
  const rating = await importedRating(context);
  if (rating) progress.startFrom(rating);
}
