/** @import { Engine } from "#engine" */
/** @import { PredictOptions } from "./malpan.js" */
import { Arguments } from "./arguments.js";
import { MalpanError, unwrap } from "./errors.js";
import { messageOf, read } from "./wasm.js";

/**
 * @param {Engine} engine
 * @param {ArrayBuffer | ArrayBufferView} bytes
 */
export function useHumanModel(engine, bytes) {
  const whole = new Arguments(engine).bytes(bytes, "humanModel: boolean | Uint8Array");
  // The engine refuses what is too long; this only keeps the excess out of its memory.
  unwrap(engine.useHumanModel(whole.subarray(0, engine.maxNetworkBytes + 1)));
}

/**
 * A program may have no use for the file, so only the calls that need it complain.
 *
 * @param {Engine} engine
 * @returns {Promise<MalpanError | null>}
 */
export async function useHumanModelBeside(engine) {
  try {
    useHumanModel(engine, await read(new URL("malpan.human", import.meta.url)));
    return null;
  } catch (cause) {
    if (cause instanceof MalpanError) return cause;
    const message = `malpan.human could not be read: ${messageOf(cause)}`;
    return new MalpanError("human-model-unavailable", message, { cause });
  }
}

/**
 * @param {Engine} engine
 * @param {PredictOptions} options
 */
export function predict(engine, options) {
  const check = new Arguments(engine);
  check.options(options, ["fen", "moves", "rules", "rating"]);
  const { rating } = options;
  check.require(typeof rating === "number" && rating > 0, "rating: number > 0");
  return unwrap(engine.predict(check.line(options), rating));
}
