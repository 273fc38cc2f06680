/** @import { Plugin } from "esbuild" */
import { readFile } from "node:fs/promises";

/** @type {(text: string, places: number) => string} */
const round = (text, places) =>
  text.replace(/\d+\.\d{3,}/g, (number) => String(Number(Number(number).toFixed(places))));

/** @param {string} sprite It has comments, and far more digits than a screen can show. */
const lean = (sprite) =>
  round(sprite, 4)
    .replace(/ d="[^"]*"/g, (outline) => round(outline, 2))
    .replace(/<\?.*?\?>|<!--.*?-->|<(title|desc)>.*?<\/\1>| id="[A-Z][^"]*"|<\/svg>/gs, "")
    .replace(/\s+/g, " ")
    .replaceAll("> <", "><")
    .trim();

/** @param {string} group One piece's. */
function ruleOf(group) {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 40">${group}</svg>`;
  const url = `data:image/svg+xml,${svg.replaceAll('"', "'").replaceAll("#", "%23")}`;
  return `.${/id="(..)"/.exec(group)?.[1]} { background-image: url("${url}") }`;
}

/**
 * A style sheet that imports the sprite gets a class for each piece, from `.wk` to `.bp`.
 *
 * @type {Plugin}
 */
export const pieceArt = {
  name: "piece-art",
  setup(build) {
    build.onLoad({ filter: /\.svg$/ }, async ({ path }) => {
      const [, ...groups] = lean(await readFile(path, "utf8")).split(/(?=<g id="[wb][kqrbnp]")/);
      return { loader: "css", contents: groups.map(ruleOf).join("\n") };
    });
  },
};
