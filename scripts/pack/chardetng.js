/** @import { Plugin } from "esbuild" */
import { readFile } from "node:fs/promises";

const FOLDER = "node_modules/chardetng-wasm/dist";
const IMPORT = "import * as wasm from './chardetng_wasm_bg.wasm';";

// Its script has room for one instance, so every `load()` shares the first.
const INSTANTIATE = `let wasm;
export async function instantiate(bytes) {
  const imports = { "./chardetng_wasm_bg.js": { __wbindgen_throw } };
  const made = wasm ? null : await WebAssembly.instantiate(bytes, imports);
  wasm ??= made.instance.exports;
}`;

export const readDetector = () => readFile(`${FOLDER}/chardetng_wasm_bg.wasm`);

/**
 * Supplies `#chardetng`. The package imports its wasm as a module, which esbuild cannot do, and
 * which would leave the page no say in when it is fetched. See web/api/chardetng.d.ts.
 *
 * @type {Plugin}
 */
export const chardetng = {
  name: "chardetng",
  setup(build) {
    build.onResolve({ filter: /^#chardetng/ }, ({ path }) => ({ path, namespace: "chardetng" }));
    build.onLoad({ filter: /./, namespace: "chardetng" }, async ({ path }) => {
      if (path.endsWith("/wasm")) return { loader: "binary", contents: await readDetector() };
      const script = await readFile(`${FOLDER}/chardetng_wasm_bg.js`, "utf8");
      if (!script.includes(IMPORT)) throw new Error("chardetng-wasm loads its wasm another way.");
      // What it falls back on without these would make other bundlers look for Node's modules.
      const contents = script
        .replace(IMPORT, INSTANTIATE)
        .replace(/typeof (Text\w+) === 'undefined' \? .*? : \1/g, "$1");
      return { contents };
    });
  },
};
