// A position as SVG that needs nothing outside itself: no style sheet, font file or link.

/** @import { Piece, Shape, Side } from "../../api/malpan.js" */
/** @import { PieceArt } from "./piece-art.js" */
import { svgElement } from "../../ui/dom.js";
import { pieceCode } from "../board/piece-picture.js";
import { drawShape } from "../board/shape-layer.js";
import { CELL, copyPiece, styleOf } from "./piece-art.js";

/**
 * @typedef {object} Pictured
 * @property {Partial<Record<string, Piece>>} pieces
 * @property {Side} bottom
 * @property {{ from: string, to: string } | null} [lastMove]
 * @property {Shape[]} [shapes]
 *
 * @typedef {object} Look
 * @property {[light: string, dark: string]} squares
 * @property {[onLight: string, onDark: string] | null} inks For coordinates on the squares. With
 *   none they stand outside a frame, where they can still be read on a small diagram.
 */

const FILES = "abcdefgh";
const SIDE = 8 * CELL;
/** The room for coordinates outside the frame, and for the frame's own line. */
const [MARGIN, EDGE] = [20, 2];

/** @type {Look} */
export const ON_PAPER = { squares: ["#fff", "#c8c8c8"], inks: null };

/** @returns {Look} The board's colours, as the player sees them now. */
export function playersLook() {
  /** @type {(suffix: string) => [string, string]} */
  const pair = (suffix) => [
    styleOf({}, `--light-square${suffix}`),
    styleOf({}, `--dark-square${suffix}`),
  ];
  return { squares: pair(""), inks: pair("-ink") };
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} children
 */
function node(tag, attributes, ...children) {
  const made = svgElement(tag, /** @type {Record<string, string>} */ (attributes));
  made.append(...children);
  return made;
}

/** @type {(square: string, bottom: Side) => { column: number, row: number }} */
function placeOf(square, bottom) {
  const [file, rank] = [FILES.indexOf(square[0]), Number(square[1]) - 1];
  return bottom === "white" ? { column: file, row: 7 - rank } : { column: 7 - file, row: rank };
}

/** @param {Look} look */
function squares({ squares: [light, dark] }) {
  const corners = Array.from({ length: 64 }, (_, index) => [index % 8, index >> 3])
    .filter(([column, row]) => (column + row) % 2)
    .map(([column, row]) => `M${column * CELL} ${row * CELL}h${CELL}v${CELL}h-${CELL}z`);
  return [
    node("rect", { width: SIDE, height: SIDE, fill: light }),
    node("path", { d: corners.join(""), fill: dark }),
  ];
}

/** @type {(bottom: Side, look: Look) => Element} */
function coordinates(bottom, { inks }) {
  const labels = [...FILES].flatMap((file, index) => {
    const rank = String(index + 1);
    const { column, row } = placeOf(file + rank, bottom);
    const [left, top] = [column * CELL, row * CELL];
    if (!inks) {
      return [
        node("text", { x: -11, y: top + 25 }, rank),
        node("text", { x: left + CELL / 2, y: SIDE + 16 }, file),
      ];
    }
    return [
      node("text", { x: 3.5, y: top + 7.5, fill: inks[row % 2] }, rank),
      node("text", { x: left + CELL - 3.5, y: SIDE - 2, fill: inks[(column + 1) % 2] }, file),
    ];
  });
  const font = { "font-size": inks ? 7 : 16, "font-weight": inks ? 700 : 400 };
  return node("g", { "font-family": "sans-serif", "text-anchor": "middle", ...font }, ...labels);
}

/** @type {Partial<Record<Shape["colour"], object>>} As on the board, pens differ in their line too. */
const LINES = {
  red: { "stroke-dasharray": "0.2 0.11" },
  yellow: { "stroke-dasharray": "0 0.13", "stroke-linecap": "round" },
};

/** @type {(shape: Shape, bottom: Side) => Element} */
function paintedShape(shape, bottom) {
  const { from, to, colour } = shape;
  const pen = styleOf({ "data-colour": colour }, "--pen");
  const ring = { fill: "none", stroke: pen, "stroke-width": colour === "blue" ? 0.1 : 0.07 };
  const edge = { stroke: "#000", "stroke-opacity": 0.6, "stroke-width": 0.05 };
  const paint = from === to ? ring : { fill: pen, ...(colour !== "green" && edge) };
  return node(
    "g",
    { "fill-opacity": 0.75, "stroke-opacity": 0.75, ...paint, ...LINES[colour] },
    drawShape(shape, placeOf(from, bottom), placeOf(to, bottom)),
  );
}

/**
 * @param {Pictured} position
 * @param {PieceArt} art
 * @param {Look} look
 */
export function drawPosition({ pieces, bottom, lastMove, shapes = [] }, art, look) {
  /** @type {(square: string, content: Element) => Element} */
  const on = (square, content) => {
    const { column, row } = placeOf(square, bottom);
    return node("g", { transform: `translate(${column * CELL} ${row * CELL})` }, content);
  };
  const tint = { width: CELL, height: CELL, fill: "#e9c92f", "fill-opacity": 0.5 };
  // A null move has no squares.
  const moved = lastMove?.from ? [lastMove.from, lastMove.to] : [];
  const frame = { width: SIDE, height: SIDE, fill: "none", stroke: "#000", "stroke-width": EDGE };
  const outer = SIDE + MARGIN + EDGE;
  return node(
    "svg",
    { viewBox: look.inks ? `0 0 ${SIDE} ${SIDE}` : `${-MARGIN} ${-EDGE} ${outer} ${outer}` },
    ...squares(look),
    ...moved.map((square) => on(square, node("rect", tint))),
    ...(look.inks ? [] : [node("rect", frame)]),
    coordinates(bottom, look),
    ...Object.entries(pieces).flatMap(([square, piece]) =>
      piece ? on(square, copyPiece(art, pieceCode(piece))) : [],
    ),
    node(
      "g",
      { transform: `scale(${CELL}) translate(0.5 0.5)` },
      ...shapes.map((shape) => paintedShape(shape, bottom)),
    ),
  );
}
