// A script of its own, which only a file that is not UTF-8 needs.

import { Decoder } from "../api/decoding.js";
import { guessEncoding, startDetector } from "../api/detector.js";

/**
 * As an import decodes a file.
 *
 * @param {Uint8Array} bytes
 * @param {BufferSource} detector Its wasm.
 */
export async function decodeByGuess(bytes, detector) {
  await startDetector(detector);
  return new Decoder(bytes, guessEncoding(bytes)).decode(bytes, true);
}
