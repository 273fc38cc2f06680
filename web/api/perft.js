/** @import { Engine } from "#engine" */
/** @import { PerftOptions } from "./malpan.js" */
import { Arguments } from "./arguments.js";
import { Listeners } from "./listeners.js";

/**
 * @param {Engine} engine
 * @param {string} fen
 * @param {number} depth
 * @param {string} [rules]
 * @param {PerftOptions} [options]
 */
export function perft(engine, fen, depth, rules = "standard", options = {}) {
  const check = new Arguments(engine);
  check.options(options, ["onProgress"]);
  const { onProgress } = options;
  check.optionalFunction(onProgress, "onProgress");

  const listeners = new Listeners();
  return listeners.finish(
    engine.perft(
      check.text(fen, "fen"),
      check.number(depth, "depth"),
      check.text(rules, "rules"),
      listeners.guard((move, nodes, done, total) => onProgress?.({ move, nodes, done, total })),
    ),
  );
}
