// The embedded board's words: a file for each language, with only the messages that it uses.

/** @import { Plugin } from "esbuild" */
import LANGUAGES from "../../locales/languages.json" with { type: "json" };
import { bundleOne } from "./bundle.js";
import { CATALOGUE, compileCatalogue } from "./catalogues.js";
import { readText } from "./notices.js";

const TAGS = Object.keys(LANGUAGES);

/** These are files of their own, as they are for the page. */
export const ENGINE_CATALOGUES = TAGS.flatMap((tag) =>
  ["engine", "engine-coach"].map((name) => ({ tag, name })),
);

/** @param {string} path */
const readJson = async (path) => JSON.parse(await readText(path));

/**
 * Supplies `importCatalogue`.
 *
 * @param {(file: string) => string} importOf The JavaScript of a function that imports it.
 * @returns {Plugin}
 */
export const boardCatalogues = (importOf) => ({
  name: "board-catalogues",
  setup(build) {
    const files = [
      ...ENGINE_CATALOGUES.map(({ tag, name }) => `${tag}-${name}`),
      ...TAGS.map((tag) => `${tag}-words`),
    ];
    build.onLoad({ filter: /\/import-catalogue\.js$/, namespace: "file" }, () => ({
      contents: `const FILES = { ${files.map((file) => `"${file}": ${importOf(`${file}.js`)}`)} };
        export const importCatalogue = async (tag, name) =>
          FILES[tag + "-" + name]?.() ?? { default: (await FILES[tag + "-words"]())[name] };`,
    }));
  },
});

/** The JavaScript for `offlineWords` in `#packed-board`. */
export async function offlineWords() {
  const rows = TAGS.map(async (tag) => {
    const { cannotShow, filesMissing } = await readJson(`locales/${tag}/embed.json`);
    const { tryAgain } = await readJson(`locales/${tag}/common.json`);
    return [tag, [cannotShow, filesMissing, tryAgain]];
  });
  return JSON.stringify(Object.fromEntries(await Promise.all(rows)));
}

/**
 * @param {string} script The board's, not minified. A key that it never has in quotes is left out.
 * @returns {Promise<[name: string, content: string][]>}
 */
export function wordFiles(script) {
  const names = new Set([...script.matchAll(/ catalogue\("(.+?)"\)/g)].map(([, name]) => name));
  /** @type {Plugin} */
  const usedOnly = {
    name: "used-only",
    setup(build) {
      build.onLoad({ filter: CATALOGUE }, async ({ path }) => {
        const all = Object.entries(await readJson(path));
        const used = Object.fromEntries(all.filter(([key]) => script.includes(`"${key}"`)));
        const text = JSON.stringify(used);
        return { contents: compileCatalogue(path, text, { checksArguments: false }) };
      });
    },
  };
  return Promise.all(
    TAGS.map(async (tag) => {
      const lines = [...names].map(
        (name) => `export { default as "${name}" } from "./locales/${tag}/${name}.json";`,
      );
      const stdin = { contents: lines.join("\n"), resolveDir: "." };
      return [
        `${tag}-words.js`,
        await bundleOne("", { entryPoints: [], stdin, plugins: [usedOnly] }),
      ];
    }),
  );
}
