/** @import { PgnFiles } from "../lib/pgn-files.js" */
import { wasmDigest, wasmUrl } from "#packed";
import { digest } from "../base/digest.js";
import { MalpanError, start } from "../lib/index.js";
import { readWasm } from "../lib/wasm.js";

/** The wasm arrived whole, and the browser cannot run it. */
export class TooOldError extends Error {}

/** @type {PgnFiles["stream"]} */
const stream = async (...values) => (await import("./later.js")).pgnFiles.stream(...values);

/** The engine for the main thread, and its bytes for the workers. */
export async function loadEngine() {
  // As a preload without `crossorigin` asks, so that this request takes up that download.
  const request = /** @type {const} */ ({ mode: "no-cors", credentials: "include" });
  const wasm = await readWasm(new URL(wasmUrl), request);
  try {
    return { malpan: await start({ wasm, network: false }, { stream }), wasm };
  } catch (error) {
    const wasRefused = error instanceof MalpanError && error.code === "wasm-invalid";
    const isWhole = () =>
      digest(new Uint8Array(/** @type {ArrayBuffer} */ (wasm)).join()) === wasmDigest;
    throw wasRefused && isWhole() ? new TooOldError(String(error.cause)) : error;
  }
}
