// The module as the page and its workers use it. public.js adds the detector of encodings.

/** @import { Detector } from "./detector.js" */
/** @import { LoadOptions } from "./malpan.js" */
import { Arguments } from "./arguments.js";
import { MalpanError, unwrap } from "./errors.js";
import { Malpan } from "./instance.js";
import { useNetwork, useNetworkBeside } from "./network.js";
import { startEngine } from "./wasm.js";

export { MalpanError };

/**
 * @param {LoadOptions} [options]
 * @param {Detector | null} [detector] `streamPgn` loads it when it is needed.
 * @returns {Promise<Malpan>}
 */
export async function start(options = {}, detector = null) {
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
  return new Malpan(engine, network !== false && !networkError, networkError, detector);
}
