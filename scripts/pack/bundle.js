// esbuild, set up for this project. Nothing here writes a file.

/** @import { BuildOptions, Plugin } from "esbuild" */
import { createHash } from "node:crypto";
import { basename, join, relative } from "node:path";
import { build } from "esbuild";
import { catalogues } from "./catalogues.js";
import { chardetng } from "./chardetng.js";
import { leanGlue } from "./glue.js";

/** @typedef {Map<string, string | Uint8Array>} Files Contents, by name. */

/** The oldest that web/app/boot/gate.js lets in. Newer syntax, such as nested CSS, is written out. */
const BROWSERS = ["chrome111", "firefox121", "safari16.4"];

/** @type {(content: string | Uint8Array, encoding: "hex" | "base64") => string} */
export const sha256 = (content, encoding) => createHash("sha256").update(content).digest(encoding);

/** @type {(name: string, content: string | Uint8Array) => string} */
export const withHash = (name, content) =>
  name.replace(".", `-${sha256(content, "hex").slice(0, 10)}.`);

/**
 * A script that imports a style sheet hands it to `adoptStyles`.
 *
 * @param {string} adopter The module that has that.
 * @param {(css: string) => string} [change]
 * @returns {Plugin}
 */
export const stylesBy = (adopter, change = (css) => css) => ({
  name: "adopted-styles",
  setup(build) {
    build.onResolve({ filter: /\.css$/ }, ({ path, resolveDir, kind }) =>
      kind === "import-statement"
        ? { path: relative(".", join(resolveDir, path)), namespace: "styles" }
        : undefined,
    );
    build.onLoad({ filter: /./, namespace: "styles" }, async ({ path }) => ({
      resolveDir: ".",
      contents: `import { adoptStyles } from "${adopter}";
        adoptStyles(${JSON.stringify(change(await bundleStyles(path)))});`,
    }));
  },
});

/**
 * Each is a module of its own, which keeps it out of the first download.
 *
 * @type {Partial<Record<string, string>>}
 */
const PACKED_APART = {
  puzzleUrls: "#packed-puzzles",
  ratingBookUrl: "#packed-book",
  ...Object.fromEntries(
    "release scriptUrl piecesUrl excerptUrls offlineWords importDecoding importWorker"
      .split(" ")
      .map((name) => [name, "#packed-board"]),
  ),
};

/**
 * Supplies `#packed`, through which the page finds its other files. See web/services/base/packed.d.ts.
 *
 * @param {Record<string, string>} expressions The JavaScript for each export.
 * @returns {Plugin}
 */
export const packedAs = (expressions) => ({
  name: "packed",
  setup(build) {
    build.onResolve({ filter: /^#packed/ }, ({ path }) => ({ path, namespace: "packed" }));
    build.onLoad({ filter: /./, namespace: "packed" }, ({ path }) => ({
      contents: Object.entries(expressions)
        .filter(([name]) => path === (PACKED_APART[name] ?? "#packed"))
        .map(([name, value]) => `export const ${name} = ${value};`)
        .join("\n"),
    }));
  },
});

/** A classic script runs in more places than a module: from disk, and in any worker. */
export const CLASSIC = /** @type {const} */ ({
  format: "iife",
  define: { "import.meta.url": '""' },
});

/** @param {BuildOptions} options */
export async function bundle(options) {
  const { outputFiles, metafile } = await build({
    bundle: true,
    format: "esm",
    target: ["es2022", ...BROWSERS],
    charset: "utf8",
    logLevel: "warning",
    minify: true,
    outdir: "dist",
    ...options,
    plugins: [
      ...(options.plugins ?? []),
      stylesBy("./web/ui/styles.js"),
      catalogues,
      chardetng,
      leanGlue,
    ],
    metafile: true,
    write: false,
  });
  const files = new Map(outputFiles.map(({ path, text }) => [basename(path), text]));
  return { files, outputs: metafile.outputs };
}

/**
 * @param {string} entry
 * @param {BuildOptions} [options]
 * @returns {Promise<string>}
 */
export async function bundleOne(entry, options) {
  const { files } = await bundle({ entryPoints: [entry], ...options });
  return [...files.values()][0];
}

/** @param {string} entry */
export const bundleStyles = async (entry) =>
  (await bundleOne(entry, { external: ["pieces.svg"] })).trim();
