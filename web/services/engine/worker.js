// The worker's whole script. It is sent the wasm and the network, and then one search or review at a time.

/** @import { Malpan, Review, ReviewOptions, SearchOptions, SearchResult } from "../../api/malpan.js" */
import { MalpanError, start } from "../../api/index.js";

/** @typedef {{ search: SearchOptions } | { review: ReviewOptions }} Task */
/** @typedef {{ wasm: BufferSource, network: BufferSource | false }} Equipment */
/** @typedef {Equipment | Task} Order */
/**
 * @typedef {{ alive: true, fraction?: number } | { result: SearchResult | Review }
 *   | { failure: string } | { networkRefused: true }} Report
 */

/** @type {Promise<Malpan>} */
let loading;

/** @param {Report} message */
const report = (message) => postMessage(message);

/** @param {Equipment} equipment */
async function equip({ wasm, network }) {
  try {
    return await start({ wasm, network });
  } catch (error) {
    if (!(error instanceof MalpanError && error.code === "network-invalid")) throw error;
    report({ networkRefused: true });
    return start({ wasm, network: false });
  }
}

addEventListener("message", async (/** @type {MessageEvent<Order>} */ { data }) => {
  try {
    if ("wasm" in data) loading = equip(data);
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
