// The worker's whole script. It is sent the wasm, and then one search at a time.

/** @import { Malpan, SearchOptions, SearchResult } from "../lib/malpan.js" */
import { load } from "../lib/index.js";

/** @typedef {{ wasm: BufferSource } | { search: SearchOptions }} Order */
/** @typedef {{ alive: true } | { result: SearchResult } | { failure: string }} Report */

/** @type {Promise<Malpan>} */
let loading;

/** @param {Report} message */
const report = (message) => postMessage(message);

addEventListener("message", async (/** @type {MessageEvent<Order>} */ { data }) => {
  try {
    if ("wasm" in data) loading = load({ wasm: data.wasm });
    const malpan = await loading;
    report({ alive: true });
    if ("search" in data) {
      const onProgress = () => report({ alive: true });
      report({ result: malpan.search({ ...data.search, onProgress }) });
    }
  } catch (error) {
    report({ failure: String(error) });
  }
});
