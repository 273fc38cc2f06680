/** @import { Engine } from "#engine" */
/** @import { PerftOptions } from "./malpan.js" */
import { Arguments } from "./arguments.js";
import { unwrap } from "./errors.js";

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
  const { onProgress = () => true } = options;
  check.require(typeof onProgress === "function", "onProgress: function");

  // An exception must not unwind through the wasm, which would leak its stack and memory.
  /** @type {unknown[]} */
  const thrown = [];
  const answer = engine.perft(
    check.text(fen, "fen"),
    check.number(depth, "depth"),
    check.text(rules, "rules"),
    (move, nodes, done, total) => {
      try {
        return onProgress({ move, nodes, done, total }) !== false;
      } catch (error) {
        thrown.push(error);
        return false;
      }
    },
  );
  if (thrown.length > 0) throw thrown[0];
  return unwrap(answer);
}
