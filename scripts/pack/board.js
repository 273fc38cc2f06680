// malpan-board.js. It is bundled once, and then given the names of dist/lib's files or of the site's.

/** @import { Wasm } from "./wasms.js" */
import { minify } from "terser";
import { boardCatalogues, offlineWords, wordFiles } from "./board-words.js";
import { bundleOne, CLASSIC, packedAs, sha256, stylesBy } from "./bundle.js";
import { readWasms, wasmFilesOf } from "./wasms.js";

// Each stands for what is only known later. No minifier touches a global.
const [FILE, SCRIPT_URL, RELEASE] = ["MALPAN_FILE", "MALPAN_SCRIPT_URL", "MALPAN_RELEASE"];

/** @param {string} file A host's bundler knows this form, and takes the file along. */
const urlOf = (file) => `new URL(${FILE}("${file}"), ${SCRIPT_URL}).href`;
/** @param {string} file */
const importOf = (file) => `() => import(${FILE}("${file}"))`;

/** @param {string} worker A host's bundler would stop at the import that only Node makes. */
const forBrowsers = (worker) => worker.replace('import("node:fs/promises")', "Promise.reject()");

/** @param {string} css The root's font size and any custom property would reach into a shadow root. */
const isolate = (css) =>
  css
    .replaceAll(":root", ".room")
    .replace(/([\d.]+)rem\b/g, (_, rems) => `${rems * 16}px`)
    .replace(/--(?!malpan-)(?=[a-z])/g, "--_m-");

/**
 * @param {Wasm[]} wasms
 * @param {string} worker Its script.
 */
export async function bundleBoard(wasms, worker) {
  const excerpts = await readWasms(["search-excerpt", "coach-excerpt"]);
  const packed = packedAs({
    wasmFiles: wasmFilesOf(wasms, ({ name }) => urlOf(`${name}.wasm`)),
    networkUrl: urlOf("network.nnue"),
    humanModelUrl: urlOf("model.human"),
    detectorUrl: urlOf("detector.wasm"),
    workerUrl: urlOf("worker.js"),
    release: RELEASE,
    scriptUrl: SCRIPT_URL,
    piecesUrl: urlOf("pieces.svg"),
    excerptUrls: `[${excerpts.map(({ name }) => urlOf(`${name}.wasm`))}]`,
    offlineWords: await offlineWords(),
    importDecoding: importOf("decoding.js"),
    importWorker: importOf("unthreaded.js"),
  });
  const script = await bundleOne("web/embed/malpan-board.js", {
    // Terser does it, and keeps the comments that a host's bundler needs.
    minify: false,
    legalComments: "none",
    // With `import.meta.url`, a host's bundler would look for the files that the module names.
    ...CLASSIC,
    globalName: "made",
    plugins: [stylesBy("./web/embed/styles.js", isolate), boardCatalogues(importOf), packed],
  });
  // The components need a DOM as they load, and define elements, which cannot be done twice.
  const guarded = `const canRun = globalThis.customElements && !customElements.get("malpan-moves");
    export const Embed = canRun ? (() => { ${script}; return made.Embed; })() : undefined;`;
  const { code = "" } = await minify(guarded, {
    module: true,
    ecma: 2020,
    compress: { passes: 2 },
    format: { comments: /webpackIgnore|@vite-ignore/ },
  });
  /** @type {[name: string, content: string | Uint8Array][]} Those that only a board needs. */
  const files = [
    ...(await wordFiles(script)),
    ["decoding.js", await bundleOne("web/embed/decoding.js")],
    [
      "unthreaded.js",
      `export default (addEventListener, postMessage) => {${forBrowsers(worker)}};\n`,
    ],
  ];
  for (const { name, bytes } of excerpts) files.push([`${name}.wasm`, bytes]);
  // All that is still indented is the markup in templates.
  return { script: code.replace(/\n +/g, "\n"), files };
}

/**
 * @param {string} script From `bundleBoard`.
 * @param {Record<string, string>} names What each of its files is called beside it.
 * @param {string} notices The name of the file with the licences.
 */
export function placeBoard(script, names, notices) {
  const placed = script
    .replaceAll(SCRIPT_URL, "import.meta.url")
    .replace(new RegExp(`${FILE}\\("(.+?)"\\)`, "g"), (_, file) => {
      if (!names[file]) throw new Error(`The board's ${file} is not packed.`);
      return `"./${names[file]}"`;
    });
  const release = sha256(placed, "hex").slice(0, 10);
  // An element's name cannot be defined twice, and two releases can meet on a page.
  const own = placed
    .replaceAll(RELEASE, `"${release}"`)
    .replace(/malpan-(chessboard|moves)\b/g, `$&-${release}`);
  return `/*! <malpan-board>, MIT licence. The pieces are CC BY-SA 3.0. See ${notices} beside this file. */\n${own}`;
}
