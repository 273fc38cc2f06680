/** @import { PgnFiles } from "../../api/pgn-files.js" */
/** @import { Language } from "../i18n/catalogue.js" */
import { wasmDigest, wasmUrl } from "#packed";
import { MalpanError, start } from "../../api/index.js";
import { readWasm } from "../../api/wasm.js";
import { digest } from "../base/digest.js";
import { CoachLoader } from "./coach.js";
import { NetworkDownload } from "./network-download.js";
import { SearchWorker } from "./search-worker.js";

/** The wasm arrived whole, and the browser cannot run it. */
export class TooOldError extends Error {}

/** @type {PgnFiles["stream"]} */
const stream = async (...values) => (await import("./pgn-files.js")).pgnFiles.stream(...values);

/** The engine for the main thread, and its bytes for the workers. */
async function loadWasm() {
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

/** @param {Language} language */
export async function loadEngine(language) {
  const { malpan, wasm } = await loadWasm();
  /** @param {Language} next Nothing changes if its words cannot be fetched. */
  const setLanguage = async (next) => malpan.setLanguage(next);
  await setLanguage(language);
  const worker = new SearchWorker(wasm, new NetworkDownload());
  return { malpan, worker, coach: new CoachLoader(malpan), setLanguage };
}
