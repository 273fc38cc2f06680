// The worker's whole script. It is sent the wasm and the weights, and one search or review at a time.

/** @import { EngineInParts, EngineMessages } from "../../api/in-parts.js" */
/** @import { Review, ReviewOptions, SearchOptions, SearchResult } from "../../api/malpan.js" */
import { useHumanModel } from "../../api/human-model.js";
import { startInParts } from "../../api/in-parts.js";
import { MalpanError } from "../../api/index.js";
import { useNetwork } from "../../api/network.js";
import { review } from "../../api/review.js";
import { search } from "../../api/search.js";

/** @typedef {{ search: SearchOptions } | { review: ReviewOptions }} Task */
/** @typedef {{ first: BufferSource, parts: BufferSource[], network: BufferSource | false }} Equipment */
/** @typedef {Equipment | (Task & { messages: EngineMessages | null, humanModel: BufferSource | null })} Order */
/**
 * @typedef {{ alive: true, fraction?: number } | { result: SearchResult | Review }
 *   | { failure: string, code?: string } | { networkRefused: true }} Report
 */

/** @type {Promise<EngineInParts>} */
let loading;

/** @param {Report} message */
const report = (message) => postMessage(message);

/** @param {Equipment} equipment */
async function equip({ first, parts, network }) {
  const wasm = await startInParts(first);
  await Promise.all(parts.map(wasm.add));
  try {
    if (network) useNetwork(wasm.engine, network);
  } catch (error) {
    if (!(error instanceof MalpanError && error.code === "network-invalid")) throw error;
    report({ networkRefused: true });
  }
  return wasm;
}

addEventListener("message", async (/** @type {MessageEvent<Order>} */ { data }) => {
  try {
    if ("first" in data) loading = equip(data);
    const { engine, useMessages } = await loading;
    /** @param {object} [progress] */
    const onProgress = (progress) => report({ alive: true, ...progress });
    onProgress();
    if ("messages" in data && data.messages) useMessages(data.messages);
    if ("humanModel" in data && data.humanModel) useHumanModel(engine, data.humanModel);
    if ("search" in data) report({ result: search(engine, { ...data.search, onProgress }) });
    if ("review" in data) report({ result: review(engine, { ...data.review, onProgress }) });
  } catch (error) {
    report({ failure: String(error), code: Object(error).code });
  }
});
