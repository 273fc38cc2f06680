/** @import { Files } from "./bundle.js" */
/** @import { Parts } from "./parts.js" */
import { readFile } from "node:fs/promises";
import { bundleOne } from "./bundle.js";
import { declarations } from "./declarations.js";
import { FOR_TEXT, gatherNotices, IN_WASM } from "./notices.js";

/**
 * dist/lib/
 *
 * @param {Parts} parts
 * @returns {Promise<Files>}
 */
export async function libraryFiles({ network, humanModel }) {
  return new Map(
    Object.entries({
      "malpan.js": await bundleOne("web/api/public.js", {
        minify: false,
        // Node's own decoders stray from the standard, and lack most syllables of CP949. So
        // `#encoding` here brings decoders of its own. `#engine` is the whole wasm's script.
        conditions: ["standalone"],
      }),
      "malpan.wasm": await readFile("build/wasm/malpan.wasm"),
      "malpan.nnue": network,
      "malpan.human": humanModel,
      "malpan.d.ts": await declarations(),
      LICENSE: await readFile("LICENSE"),
      NOTICES: await gatherNotices({ ...IN_WASM, ...FOR_TEXT }),
      // Without it, Node takes a copy of this folder for CommonJS.
      "package.json": '{ "type": "module" }\n',
    }),
  );
}
