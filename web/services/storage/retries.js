// What storage has refused is offered again, since room may be made in another tab or outside the browser.

/** @import { Library } from "./library.js" */
import { orFailure } from "./failure.js";
import { retrySettings } from "./settings.js";

/** In milliseconds. */
const SHORTEST_WAIT = 5000;
/** A large write is tried less often, so that it takes no more of the time than this. */
const MOST_OF_TIME = 1 / 20;

/** @type {Map<unknown, () => Promise<unknown>>} */
const waiting = new Map();

/**
 * @param {() => Promise<unknown>} write It is tried once, and asks again if it fails.
 * @param {unknown} [key] Of two writes with one key, only the later waits.
 */
export const retryLater = (write, key = write) => waiting.set(key, write);

/** @param {Library} library */
export async function retryWrites(library) {
  retrySettings();
  // Any write that the library takes brings its unsaved games along.
  if (library.unsaved().length > 0) await orFailure(library.change([], () => {}));
  for (const [key, write] of [...waiting]) {
    waiting.delete(key);
    await orFailure(write());
  }
}

/** @param {Library} library */
export function keepRetryingWrites(library, wait = SHORTEST_WAIT) {
  setTimeout(async () => {
    const began = performance.now();
    await retryWrites(library);
    const took = performance.now() - began;
    keepRetryingWrites(library, Math.max(SHORTEST_WAIT, Math.min(took / MOST_OF_TIME, 60_000)));
  }, wait);
}
