// esbuild, set up for this project. Nothing here writes a file.

/** @import { BuildOptions, Plugin } from "esbuild" */
import { readFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { build } from "esbuild";
import { chardetng } from "./chardetng.js";

/** @typedef {Map<string, string | Uint8Array>} Files Contents, by name. */

/**
 * The piece art has comments, and far more digits than a screen can show.
 *
 * @type {Plugin}
 */
const leanSvg = {
  name: "lean-svg",
  setup(build) {
    /** @type {(text: string, places: number) => string} */
    const round = (text, places) =>
      text.replace(/\d+\.\d{3,}/g, (number) => String(Number(Number(number).toFixed(places))));
    build.onLoad({ filter: /\.svg$/ }, async ({ path }) => ({
      loader: "text",
      contents: round(await readFile(path, "utf8"), 4)
        .replace(/ d="[^"]*"/g, (outline) => round(outline, 2))
        .replace(/<\?.*?\?>|<!--.*?-->|<(title|desc)>.*?<\/\1>| id="[A-Z][^"]*"/gs, "")
        .replace(/\s+/g, " ")
        .replaceAll("> <", "><")
        .trim(),
    }));
  },
};

/**
 * A script that imports a style sheet gets its text.
 *
 * @type {Plugin}
 */
const stylesAsText = {
  name: "styles-as-text",
  setup(build) {
    build.onResolve({ filter: /\.css$/ }, ({ path, resolveDir, kind }) =>
      kind === "import-statement"
        ? { path: basename(path), namespace: "styles", pluginData: join(resolveDir, path) }
        : undefined,
    );
    build.onLoad({ filter: /./, namespace: "styles" }, async ({ pluginData }) => ({
      loader: "text",
      contents: await bundleOne(pluginData),
    }));
  },
};

/**
 * Supplies `#packed`, through which the page finds its other files. See web/base/packed.d.ts.
 *
 * @param {Record<string, string>} expressions The JavaScript for each export.
 * @returns {Plugin}
 */
export const packedAs = (expressions) => ({
  name: "packed",
  setup(build) {
    build.onResolve({ filter: /^#packed$/ }, ({ path }) => ({ path, namespace: "packed" }));
    build.onLoad({ filter: /./, namespace: "packed" }, () => ({
      contents: Object.entries(expressions)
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
    target: "es2022",
    charset: "utf8",
    logLevel: "warning",
    minify: true,
    outdir: "dist",
    ...options,
    plugins: [leanSvg, stylesAsText, chardetng, ...(options.plugins ?? [])],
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
