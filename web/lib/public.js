// The public module. Its types are malpan.d.ts.

/** @import { LoadOptions, Malpan } from "./malpan.js" */
import detectorWasm from "#chardetng/wasm";
import { Detector } from "./detector.js";
import { start } from "./index.js";

export { MalpanError } from "./errors.js";

/**
 * @param {LoadOptions} [options]
 * @returns {Promise<Malpan>}
 */
export async function load(options) {
  // It travels inside this script, so that a program has no further file to copy.
  const detector = new Detector(() => detectorWasm);
  const malpan = await start(options, detector);
  await detector.load();
  return malpan;
}
