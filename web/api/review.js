/** @import { Engine } from "#engine" */
/** @import { ReviewOptions } from "./malpan.js" */
import { Arguments } from "./arguments.js";
import { Listeners } from "./listeners.js";

/**
 * @param {Engine} engine
 * @param {ReviewOptions} options
 */
export function review(engine, options) {
  const check = new Arguments(engine);
  check.options(options, [
    "fen",
    "moves",
    "rules",
    "skip",
    "ratings",
    "deep",
    "saved",
    "onProgress",
  ]);
  const { moves, skip = 0, ratings = {}, deep = false, saved, onProgress } = options;
  check.require(moves !== undefined, "moves: string[]");
  check.require(typeof deep === "boolean", "deep: boolean");
  check.optionalFunction(onProgress, "onProgress");
  check.options(ratings, ["white", "black"]);
  const { white, black } = ratings;
  const isRating = (/** @type {unknown} */ each) =>
    each === undefined || (typeof each === "number" && each > 0);
  check.require([white, black].every(isRating), "ratings: { white, black: number > 0 }");
  const checked = {
    ...check.line(options),
    skip: check.number(skip, "skip"),
    ratings: { white, black },
    deep,
    saved: saved === undefined ? undefined : check.textForEachMove(saved, "saved"),
  };

  const listeners = new Listeners();
  const hear = listeners.guard((/** @type {number} */ fraction) => onProgress?.({ fraction }));
  return listeners.finish(engine.review(checked, hear));
}
