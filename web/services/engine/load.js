/** @import { PgnFiles } from "../../api/pgn-files.js" */
/** @import { Language } from "../i18n/catalogue.js" */
import { humanModelUrl, wasmFiles } from "#packed";
import { startInParts } from "../../api/in-parts.js";
import { MalpanError } from "../../api/index.js";
import { Malpan } from "../../api/instance.js";
import { readWasm } from "../../api/wasm.js";
import { lettersFor, PIECE_LETTERS } from "../i18n/piece-letters.js";
import { setting } from "../storage/settings.js";
import { CoachLoader } from "./coach.js";
import { Downloads, fetchMessages, isWhole } from "./downloads.js";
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
  const bytes = await readWasm(new URL(wasmFiles.first.url), request);
  try {
    return { wasm: await startInParts(bytes), bytes };
  } catch (error) {
    const wasRefused = error instanceof MalpanError && error.code === "wasm-invalid";
    throw wasRefused && isWhole(bytes, wasmFiles.first)
      ? new TooOldError(String(error.cause))
      : error;
  }
}

/** @param {Language} language */
export async function loadEngine(language) {
  const [{ wasm, bytes }, messages] = await Promise.all([
    loadWasm(),
    fetchMessages(language, false),
  ]);
  const files = { ...wasmFiles, humanModel: { url: humanModelUrl } };
  const downloads = new Downloads(bytes, files, language, messages);
  const useMessages = (/** @type {Language} */ tag) => {
    downloads.pieceLetters = PIECE_LETTERS[lettersFor(tag, setting("pieceLetters"))];
    wasm.useMessages(downloads.messages);
  };
  useMessages(language);
  return {
    malpan: new Malpan(wasm.engine, { stream }),
    worker: new SearchWorker(downloads, new NetworkDownload()),
    coach: new CoachLoader(wasm, downloads),
    /**
     * It also takes up the setting of piece letters.
     *
     * @param {Language} next Nothing changes if its words cannot be fetched.
     */
    async setLanguage(next) {
      await downloads.setLanguage(next);
      useMessages(next);
    },
  };
}
