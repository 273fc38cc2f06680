/** @import { Files } from "./bundle.js" */
/** @import { Parts } from "./parts.js" */
import { readFile } from "node:fs/promises";
import { placeBoard } from "./board.js";
import { ENGINE_CATALOGUES } from "./board-words.js";
import { bundleOne, withHash } from "./bundle.js";
import { compileCatalogue } from "./catalogues.js";
import { declarations } from "./declarations.js";
import { FOR_TEXT, gatherNotices, IN_BOARD, IN_WASM, readText } from "./notices.js";

/**
 * The embedded board and its files. Their names change with them, since browsers keep them apart
 * from the script. The weights are the module's own.
 *
 * @param {Parts} parts
 */
async function boardFiles(parts) {
  /** @type {Files} */
  const plain = new Map(parts.board.files);
  for (const { name, bytes } of parts.wasms) plain.set(`${name}.wasm`, bytes);
  plain.set("detector.wasm", parts.detector);
  plain.set("worker.js", parts.worker);
  plain.set("pieces.svg", parts.pieces);
  for (const { tag, name } of ENGINE_CATALOGUES) {
    const path = `locales/${tag}/${name}.json`;
    plain.set(`${tag}-${name}.js`, compileCatalogue(path, await readText(path)));
  }
  const files = [...plain].map(([file, content]) => ({
    file,
    content,
    name: withHash(`board-${file}`, content),
  }));
  const names = {
    ...Object.fromEntries(files.map(({ file, name }) => [file, name])),
    "network.nnue": "malpan.nnue",
    "model.human": "malpan.human",
  };
  return {
    ...Object.fromEntries(files.map(({ name, content }) => [name, content])),
    "malpan-board.js": placeBoard(parts.board.script, names, "NOTICES"),
    "malpan-board.d.ts": await readText("web/embed/public.d.ts"),
  };
}

/**
 * dist/lib/
 *
 * @param {Parts} parts
 * @returns {Promise<Files>}
 */
export async function libraryFiles(parts) {
  return new Map(
    Object.entries({
      "malpan.js": await bundleOne("web/api/public.js", {
        minify: false,
        // Node's own decoders stray from the standard, and lack most syllables of CP949. So
        // `#encoding` here brings decoders of its own. `#engine` is the whole wasm's script.
        conditions: ["standalone"],
      }),
      "malpan.wasm": await readFile("build/wasm/malpan.wasm"),
      "malpan.nnue": parts.network,
      "malpan.human": parts.humanModel,
      "malpan.d.ts": await declarations(),
      ...(await boardFiles(parts)),
      LICENSE: await readFile("LICENSE"),
      NOTICES: await gatherNotices({ ...IN_WASM, ...FOR_TEXT, ...IN_BOARD }),
      // Without it, Node takes a copy of this folder for CommonJS.
      "package.json": '{ "type": "module" }\n',
    }),
  );
}
