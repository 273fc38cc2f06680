/** @import { Plugin } from "esbuild" */
import { readFile } from "node:fs/promises";

/**
 * What the page has no use for in Emscripten's script, and what stands in its place.
 *
 * @type {[RegExp, string][]}
 */
const UNUSED = [
  // web/api/ fetches and instantiates the wasm itself.
  [/if\(ENVIRONMENT_IS_WEB\|\|ENVIRONMENT_IS_WORKER\)\{if\(/g, "if(false){if("],
  [/instantiateAsync\(wasmBinary,[^;]*;/g, ""],
  // It also checks every argument, so only a fault of ours reaches these. dist/lib/ keeps their words.
  [/(throw\w+Error|new \w+Error)\((`[^`]*`|"[^"]*")(?=[,)])/g, '$1("embind"'],
];

/**
 * Takes a kilobyte and a half off the first download.
 *
 * @type {Plugin}
 */
export const leanGlue = {
  name: "lean-glue",
  setup(build) {
    build.onLoad({ filter: /[/\\]wasm[/\\]page\.js$/ }, async ({ path }) => ({
      contents: UNUSED.reduce(
        (script, [unused, rest]) => script.replace(unused, rest),
        await readFile(path, "utf8"),
      ),
    }));
  },
};
