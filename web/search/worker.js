// The worker's whole script. It is sent the wasm, and then one search or review at a time.

/** @import { Malpan, Review, ReviewOptions, SearchOptions, SearchResult } from "../lib/malpan.js" */
import { load } from "../lib/index.js";

/** @typedef {{ search: SearchOptions } | { review: ReviewOptions }} Task */
/** @typedef {{ wasm: BufferSource } | Task} Order */
/**
 * @typedef {{ alive: true, fraction?: number } | { result: SearchResult | Review }
 *   | { failure: string }} Report
 */

/** @type {Promise<Malpan>} */
let loading;

/** @param {Report} message */
const report = (message) => postMessage(message);

addEventListener("message", async (/** @type {MessageEvent<Order>} */ { data }) => {
  try {
    if ("wasm" in data) loading = load({ wasm: data.wasm });
    const malpan = await loading;
    /** @param {object} [progress] */
    const onProgress = (progress) => report({ alive: true, ...progress });
    onProgress();
    if ("search" in data) report({ result: malpan.search({ ...data.search, onProgress }) });
    if ("review" in data) report({ result: malpan.review({ ...data.review, onProgress }) });
  } catch (error) {
    report({ failure: String(error) });
  }
});
