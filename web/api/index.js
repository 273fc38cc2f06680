// The module as the page and its workers use it. public.js adds the reading of files.

/** @import { PgnFiles } from "./pgn-files.js" */
/** @import { LoadOptions } from "./malpan.js" */
import { Arguments } from "./arguments.js";
import { MalpanError, unwrap } from "./errors.js";
import { Malpan } from "./instance.js";
import { useNetwork, useNetworkBeside } from "./network.js";
import { startEngine } from "./wasm.js";

export { MalpanError };

/**
 * @param {LoadOptions} [options]
 * @param {Partial<PgnFiles>} [files] Without them, PGN is taken only as text.
 * @returns {Promise<Malpan>}
 */
export async function start(options = {}, files = {}) {
  const wasm = options?.wasm;
  if (wasm !== undefined && !(wasm instanceof ArrayBuffer || ArrayBuffer.isView(wasm))) {
    throw new MalpanError("invalid-argument", "The wasm option takes the bytes of malpan.wasm.");
  }
  const engine = await startEngine(wasm);
  const check = new Arguments(engine);
  check.options(options, ["lang", "wasm", "network"]);
  const { lang = "en", network = true } = options;
  unwrap(engine.setLanguage(check.text(lang, "lang")));
  if (typeof network !== "boolean") useNetwork(engine, network);
  const networkError = network === true ? await useNetworkBeside(engine) : null;
  return new Malpan(engine, network !== false && !networkError, networkError, files);
}
