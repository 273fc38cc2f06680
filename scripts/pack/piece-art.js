import { readText } from "./notices.js";

const SOURCE = "node_modules/cm-chessboard/assets/pieces/standard.svg";
/** The side of a piece's cell. */
const CELL = 40;

/** @type {(text: string, places: number) => string} */
const round = (text, places) =>
  text.replace(/\d+\.\d{3,}/g, (number) => String(Number(Number(number).toFixed(places))));

/** @param {string} svg It has comments, and far more digits than a screen can show. */
const lean = (svg) =>
  round(svg, 4)
    .replace(/ d="[^"]*"/g, (outline) => round(outline, 2))
    .replace(/<\?.*?\?>|<!--.*?-->|<(title|desc)>.*?<\/\1>| id="[A-Z][^"]*"|<\/svg>/gs, "")
    .replace(/\s+/g, " ")
    .replaceAll("> <", "><")
    .trim();

/** The pieces side by side, where web/ui/pieces.css looks for them. */
export async function readPieceArt() {
  const [, ...groups] = lean(await readText(SOURCE)).split(/(?=<g id="[wb][kqrbnp]")/);
  const cells = groups.map((group) => {
    const [, side, kind] = /id="(.)(.)"/.exec(group) ?? [];
    const place = ["kqrbnp".indexOf(kind) * CELL, "wb".indexOf(side) * CELL];
    return `<g transform="translate(${place})">${group}</g>`;
  });
  const box = `0 0 ${6 * CELL} ${2 * CELL}`;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${box}">${cells.join("")}</svg>`;
}
