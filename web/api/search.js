/** @import { Engine } from "#engine" */
/** @import { SearchOptions } from "./malpan.js" */
import { Arguments } from "./arguments.js";
import { Listeners } from "./listeners.js";
import { randomSeed } from "./seed.js";

const NUMBERS = /** @type {const} */ ([
  "movetime",
  "depth",
  "nodes",
  "level",
  "rating",
  "seed",
  "lines",
]);

/**
 * @param {Engine} engine
 * @param {SearchOptions} [options]
 */
export function search(engine, options = {}) {
  const check = new Arguments(engine);
  check.options(options, [
    "fen",
    "moves",
    "rules",
    ...NUMBERS,
    "character",
    "clock",
    "resume",
    "onInfo",
    "onProgress",
  ]);
  const { clock, resume = false, onInfo, onProgress } = options;
  check.require(typeof resume === "boolean", "resume: boolean");
  check.optionalFunction(onInfo, "onInfo");
  check.optionalFunction(onProgress, "onProgress");

  /** @type {Record<string, unknown>} */
  const checked = { ...check.line(options), resume };
  if (clock !== undefined) {
    check.options(clock, ["remaining", "increment"]);
    checked.remaining = check.number(clock.remaining, "remaining");
    checked.increment = check.optionalNumber(clock.increment, "increment");
  }
  for (const name of NUMBERS) checked[name] = check.optionalNumber(options[name], name);
  checked.character = check.optionalText(options.character, "character");
  checked.seed ??= randomSeed();

  const listeners = new Listeners();
  return listeners.finish(
    engine.search(
      checked,
      onInfo && listeners.guard(onInfo),
      onProgress && listeners.guard((/** @type {number} */ nodes) => onProgress({ nodes })),
    ),
  );
}
