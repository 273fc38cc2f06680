/** @import { Engine } from "#engine" */
/** @import { Score } from "./malpan.js" */
import { Arguments } from "./arguments.js";
import { unwrap } from "./errors.js";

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
