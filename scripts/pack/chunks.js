// The site's scripts: one for the first move, and one for each `import()`.

/** @import { Plugin } from "esbuild" */
import { createHash } from "node:crypto";
import { readdirSync } from "node:fs";
import { basename, dirname, join, relative } from "node:path";
import { minify } from "terser";
import { bundle, packedAs } from "./bundle.js";
import { CATALOGUE } from "./catalogues.js";

/** What the first move needs. */
const FIRST = ["web/screens/play/view.js", "web/app/main.js"];
const IMPORT_FIRST = FIRST.map((path) => `import "./${path}";`).join("");

/**
 * esbuild makes a file for each set of importers, which would cut the first download into thirty
 * that gzip badly. So everything that is loaded later is made to import all of the first.
 *
 * @type {Plugin}
 */
const oneFirstChunk = {
  name: "one-first-chunk",
  setup(build) {
    build.onResolve({ filter: /^\..*\.js$/ }, ({ path, resolveDir, kind }) =>
      kind === "dynamic-import" || kind === "entry-point"
        ? { path: relative(".", join(resolveDir, path)), namespace: "lazy" }
        : undefined,
    );
    build.onLoad({ filter: /./, namespace: "lazy" }, ({ path }) => ({
      resolveDir: ".",
      contents: `${IMPORT_FIRST} export * from "./${path}";`,
    }));
  },
};

/** It stands for the scripts' hash until that is known. */
const HASH = "SCRIPTS_HASH";

/**
 * esbuild would list every catalogue of every language in the first download.
 *
 * @type {Plugin}
 */
const cataloguesByName = {
  name: "catalogues-by-name",
  setup(build) {
    build.onLoad({ filter: /\/import-catalogue\.js$/, namespace: "file" }, () => ({
      contents: `export const importCatalogue = (tag, name) => import(["./" + tag, name, "${HASH}.js"].join("-"));`,
    }));
  },
};

/** The terminal's are never in a page, and the embedded board packs its own. */
const catalogueFiles = () =>
  readdirSync("locales", { recursive: true })
    .map((path) => `./locales/${path}`)
    .filter((path) => CATALOGUE.test(path) && !/(engine-program|embed)\.json$/.test(path))
    .sort();

/** @param {string} source A catalogue is named with its language, and a screen by its folder. */
function stemOf(source) {
  const [folder, name] = [basename(dirname(source)), basename(source).split(".")[0]];
  if (source.startsWith("locales/")) return `${folder}-${name}`;
  return name === "view" ? folder : name;
}

/** @param {Record<string, string>} packed */
export async function bundleApp(packed) {
  const { files, outputs } = await bundle({
    entryPoints: ["./web/app/main.js", ...catalogueFiles()],
    splitting: true,
    entryNames: "chunk-[hash]",
    chunkNames: "chunk-[hash]",
    plugins: [oneFirstChunk, cataloguesByName, packedAs(packed)],
  });
  const sourceOf = (/** @type {string} */ path) => outputs[path].entryPoint?.replace("lazy:", "");
  const paths = Object.keys(outputs);

  // The first download names them all, and one hash for all costs it a kilobyte less than one each.
  // Nearly all import it by its own name, so they change together anyway.
  const hash = createHash("sha256").update(paths.join()).digest("hex").slice(0, 8);
  const stems = new Map(paths.map((path) => [path, stemOf(sourceOf(path) ?? "chunk")]));
  /** @param {string} file */
  const rename = (file) => {
    const stem = stems.get(`dist/${file}`);
    const namesakes = paths.filter((path) => stems.get(path) === stem);
    const number = namesakes.indexOf(`dist/${file}`);
    return `${stem}${number > 0 ? number : ""}-${hash}.js`;
  };
  /** @param {string} text */
  const withNames = (text) => text.replace(/chunk-\w{8}\.js/g, rename).replace(HASH, hash);

  // Any language's common words lead to the code that all catalogues share.
  const shared = paths.filter((path) => sourceOf(path) === "locales/en/common.json");
  const roots = paths.filter((path) => FIRST.includes(sourceOf(path) ?? ""));
  const needed = new Set([...roots, ...shared]);
  for (const file of needed) {
    for (const { path, kind } of outputs[file].imports) {
      if (kind === "import-statement") needed.add(path);
    }
  }
  const first = [...needed].filter((path) => !shared.includes(path));
  // Terser leaves 4% less than esbuild, and is too slow for more than the first download.
  for (const name of first.map((path) => basename(path))) {
    const { code = "" } = await minify(String(files.get(name)), {
      module: true,
      ecma: 2020,
      compress: { passes: 3 },
    });
    // All that is still indented is the markup in templates.
    files.set(name, code.replace(/\n +/g, "\n"));
  }
  const names = first.map((path) => rename(basename(path)));
  return {
    files: new Map([...files].map(([name, text]) => [rename(name), withNames(text)])),
    hash,
    entry: names.find((name) => name.startsWith("main-")),
    preloads: names.filter((name) => !name.startsWith("main-")),
  };
}
