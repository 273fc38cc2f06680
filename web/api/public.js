// The public module. Its types are malpan.d.ts.

/** @import { LoadOptions, Malpan } from "./malpan.js" */
import detectorWasm from "#chardetng/wasm";
import { start } from "./index.js";
import { PgnFiles } from "./pgn-files.js";

export { MalpanError } from "./errors.js";

/**
 * @param {LoadOptions} [options]
 * @returns {Promise<Malpan>}
 */
export async function load(options) {
  // The detector travels inside this script, so that a program has no further file to copy.
  const files = new PgnFiles(async () => detectorWasm);
  const malpan = await start(options, files);
  await files.loadDetector();
  return malpan;
}
