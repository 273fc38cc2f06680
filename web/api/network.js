/** @import { Engine } from "#engine" */
import { Arguments } from "./arguments.js";
import { MalpanError, unwrap } from "./errors.js";
import { messageOf, read } from "./wasm.js";

/**
 * @param {URL} [url] By default, the file beside this module.
 * @param {RequestInit} [request]
 */
export async function readNetwork(url, request) {
  try {
    return await read(url ?? new URL("malpan.nnue", import.meta.url), request);
  } catch (cause) {
    const message = `malpan.nnue could not be read: ${messageOf(cause)}`;
    throw new MalpanError("network-unavailable", message, { cause });
  }
}

/**
 * @param {Engine} engine
 * @param {ArrayBuffer | ArrayBufferView} bytes
 */
export function useNetwork(engine, bytes) {
  const whole = new Arguments(engine).bytes(bytes, "network: boolean | Uint8Array");
  // The engine refuses what is too long; this only keeps the excess out of its memory.
  unwrap(engine.useNetwork(whole.subarray(0, engine.maxNetworkBytes + 1)));
}

/**
 * The rules need no network, and a bundler can leave its file behind, so this only warns.
 *
 * @param {Engine} engine
 * @returns {Promise<MalpanError | null>}
 */
export async function useNetworkBeside(engine) {
  try {
    useNetwork(engine, await readNetwork());
    return null;
  } catch (error) {
    console.warn(`Malpan goes on with its hand-written evaluation. ${messageOf(error)}`);
    return /** @type {MalpanError} */ (error);
  }
}
