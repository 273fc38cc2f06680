// The page's wasms, which scripts/split-wasm.js makes.

import { readFile } from "node:fs/promises";
import { digest } from "../../web/services/base/digest.js";

/** @typedef {{ name: string, bytes: Uint8Array<ArrayBuffer> }} Wasm */

/** @param {string[]} names */
export const readWasms = (names) =>
  Promise.all(
    names.map(async (name) => {
      const bytes = new Uint8Array(await readFile(`build/wasm/page-${name}.wasm`));
      return { name, bytes };
    }),
  );

/**
 * The JavaScript for `wasmFiles` in `#packed`.
 *
 * @param {Wasm[]} wasms
 * @param {(wasm: Wasm) => string} urlOf The JavaScript for its URL.
 */
export function wasmFilesOf(wasms, urlOf) {
  const files = wasms.map(
    (wasm) => `${wasm.name}: { url: ${urlOf(wasm)}, digest: "${digest(wasm.bytes.join())}" }`,
  );
  return `{ ${files.join(", ")} }`;
}
