/** @import { Engine } from "#engine" */
/** @import { ReviewOptions, Score } from "./malpan.js" */
import { Arguments } from "./arguments.js";
import { unwrap } from "./errors.js";
import { Listeners } from "./listeners.js";

/**
 * @param {Engine} engine
 * @param {ReviewOptions} options
 */
export function review(engine, options) {
  const check = new Arguments(engine);
  check.options(options, ["fen", "moves", "rules", "skip", "saved", "onProgress"]);
  const { moves, skip = 0, saved, onProgress } = options;
  check.require(moves !== undefined, "moves: string[]");
  check.optionalFunction(onProgress, "onProgress");
  const checked = {
    ...check.line(options),
    skip: check.number(skip, "skip"),
    saved: saved === undefined ? undefined : check.textForEachMove(saved, "saved"),
  };

  const listeners = new Listeners();
  const hear = listeners.guard((/** @type {number} */ fraction) => onProgress?.({ fraction }));
  return listeners.finish(engine.review(checked, hear));
}

/**
 * @param {Engine} engine
 * @param {Score} score
 */
export function gauge(engine, score) {
  const check = new Arguments(engine);
  const { cp, mate } = Object(score);
  const figure = mate ?? cp;
  check.require(Number.isFinite(figure), "score: { cp } | { mate }");
  return unwrap(engine.gauge(figure, figure === mate));
}
