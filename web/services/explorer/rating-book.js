// The bundled book of what each band of ratings plays.

/** @import { Context } from "../context.js" */
/** @import { Coach } from "../engine/coach.js" */
import { ratingBookUrl } from "#packed-book";
import { read } from "../../api/wasm.js";

/** @typedef {{ coach: Coach, bands: number[] }} RatingBook With the lowest rating of each band. */

/** After this many milliseconds a download has failed. */
const PATIENCE = 20_000;

/** @type {WeakMap<Context["coach"], Promise<RatingBook | null>>} */
const books = new WeakMap();
let hasFailed = false;

/** @param {Context["coach"]} loader */
async function fetchBook(loader) {
  // The browser may have kept the wrong answer that failed.
  const cache = hasFailed ? "reload" : "default";
  const [coach, bytes] = await Promise.all([
    loader.load(),
    read(new URL(ratingBookUrl), { cache, signal: AbortSignal.timeout(PATIENCE) }),
  ]);
  return { coach, bands: coach.useRatingBook(bytes) };
}

/**
 * Null if it cannot be fetched. The next call then tries again.
 *
 * @param {Pick<Context, "coach">} context
 */
export function openRatingBook({ coach }) {
  const book =
    books.get(coach) ??
    fetchBook(coach).catch(() => {
      hasFailed = true;
      books.delete(coach);
      return null;
    });
  books.set(coach, book);
  return book;
}

/**
 * Gives the main thread's engine the coach and the book, once. False if it could not.
 *
 * @param {Pick<Context, "coach">} context
 */
export async function loadRatingBook(context) {
  return (await openRatingBook(context)) !== null;
}
