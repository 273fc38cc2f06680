// The characters' faces, on a square of 48. All are robots, so that none is taken for a person.

/** @import { Opponent } from "../../services/games/opponent.js" */
import { svg } from "lit-html";

const INK = "#29241d";
const WHITE = "#fffdf9";

/** @typedef {[path: string, fill?: string]} Stroke An outline, which is empty if it has no fill. */

/** @type {(x: number, y: number, radius: number) => string} */
const disc = (x, y, radius) =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0z`;

/** @type {(x: number, y: number, width: number, height: number, corner: number) => string} */
const box = (x, y, width, height, corner) => {
  const [across, down, arc] = [
    width - 2 * corner,
    height - 2 * corner,
    `a${corner} ${corner} 0 0 1`,
  ];
  return `M${x + corner} ${y}h${across}${arc} ${corner} ${corner}v${down}${arc} ${-corner} ${corner}h${-across}${arc} ${-corner} ${-corner}v${-down}${arc} ${corner} ${-corner}z`;
};

/** @type {(y: number, radius: number, fill?: string, apart?: number) => Stroke} */
const eyes = (y, radius, fill = INK, apart = 6) => [
  disc(24 - apart, y, radius) + disc(24 + apart, y, radius),
  fill,
];

/** @type {Record<string, [ground: string, ...strokes: Stroke[]]>} */
// biome-ignore format: a drawing to a line or two
const FACES = {
  pip: ["#e3f3d2", ["M24 16v-6"], ["M24 11c0-5 5-6 9-6 0 4-3 7-9 6z", "#6fb54a"], [disc(24, 29, 14), "#c2e58f"],
    eyes(27, 4.5, WHITE), eyes(28, 1.2, INK, 5), [disc(24, 37, 1.8), INK]],
  dash: ["#fde6cf", ["M2 24h5M1 30h6M3 36h4"], ["M15 17l-2-10 6 4 5-7 5 7 6-4-2 10z", "#ffd54a"], [box(10, 17, 29, 25, 8), "#f79a4b"],
    [disc(19, 27, 1.8), INK], ["M27 28q3-3 6 0"], ["M18 33h13q-2 6-7 6t-6-6z", WHITE]],
  chomp: ["#fbdcda", [box(7, 14, 34, 28, 6), "#e8665a"], eyes(14, 5, WHITE, 8), eyes(15, 1.3, INK, 7),
    [box(12, 25, 24, 12, 3), INK], ["M13 25l3.7 6 3.6-6 3.7 6 3.7-6 3.6 6 3.7-6z", WHITE]],
  hopper: ["#e9e0f7", ["M16 19l-3-3 5-2-5-3 4-2M32 19l3-3-5-2 5-3-4-2"], eyes(6, 2.5, "#ffd54a", 8), [box(9, 19, 30, 23, 11), "#b49be6"],
    eyes(28, 1.8, INK, 7), [box(21, 34, 6, 4.5, 1), WHITE], ["M18 33q6 2 12 0"]],
  shell: ["#d8efe9", [box(11, 20, 26, 22, 7), "#a9dcc9"], ["M5 25a19 18 0 0 1 38 0z", "#3f9b82"], ["M19 8l-3 8 4 9M29 8l3 8-4 9M16 16H8M32 16h8"],
    ["M15 30q3 3 6 0M27 30q3 3 6 0M21 37h6"]],
  spark: ["#fdf3c4", ["M27 2l-9 10h6l-2 7 10-11h-6z", "#f79a4b"], [box(5, 26, 38, 8, 2), "#8d8576"], [box(9, 17, 30, 26, 5), "#ffd54a"],
    ["M15 23l5 3-5 3M33 23l-5 3 5 3"], ["M16 33h16a8 6 0 0 1-16 0z", WHITE]],
  cog: ["#dfe9f5", [box(20, 4, 8, 40, 1.5) + box(4, 20, 40, 8, 1.5), "#6d93c4"], ["M7 13l6-6 28 28-6 6zM35 7l6 6-28 28-6-6z", "#6d93c4"],
    [disc(24, 24, 15), "#a8c4e8"], eyes(21, 1.8), ["M18 29q6 5 12 0"]],
  drift: ["#d6f0f7", ["M4 19q5-14 15-7t25-5q-1 13-12 13z", WHITE], [box(9, 16, 30, 27, 12), "#6cc5dd"], [box(11, 23, 26, 8, 4), INK],
    ["M16 25h6l-2 4h-6z", WHITE], ["M21 37q5 1 8-2"]],
  anvil: ["#e6e4e0", ["M12 20h24l3 23H9z", "#aab0b8"], ["M3 9h40v7l-7 4H14Q5 17 3 9z", "#6b727c"], [box(15, 25, 6, 4, 1) + box(27, 25, 6, 4, 1), "#ffd54a"],
    [box(16, 34, 16, 5, 1), WHITE], ["M21 34v5M27 34v5"]],
  blaze: ["#fde0d0", ["M10 24Q6 13 14 7q0 6 4 6 0-8 8-11-1 8 4 10 3-2 3-6 9 8 5 18z", "#ffb23e"], [box(9, 19, 30, 24, 8), "#e0533a"],
    ["M13 25l9 3q-2 4-6 3t-3-6zM35 25l-9 3q2 4 6 3t3-6z", "#ffe9a8"], ["M19 38q6 1 11-3"]],
  clamp: ["#e1e2f6", ["M1 26h46M3 19v14M45 19v14"], [box(12, 10, 24, 31, 3), "#8f95db"], [box(7, 15, 5, 22, 1) + box(36, 15, 5, 22, 1), "#555ca8"],
    [disc(24, 22, 6.5), WHITE], [disc(24, 23, 2), INK], ["M17 18h14M18 35h12"]],
  sage: ["#f1e7d3", [box(10, 13, 28, 24, 7), "#d9b36c"], ["M24 3l19 7-19 7-19-7z", "#4a4238"], ["M40 11v9"], eyes(24, 4.3, WHITE), eyes(24, 0.8),
    ["M22.5 24h3"], ["M15 33q9-4 18 0l-9 13z", WHITE]],
  rated: ["#e4dccd", ["M24 15V9"], [disc(24, 7, 2.5), "#63c9b1"], [box(5, 24, 38, 9, 2), "#8d8576"], [box(9, 15, 30, 26, 6), WHITE],
    eyes(26, 1.8), ["M19 34h10"]],
  engine: ["#1a705f", ["M17 4v40M24 4v40M31 4v40M4 17h40M4 24h40M4 31h40"], [box(9, 9, 30, 30, 4), "#3b3732"],
    [box(14, 18, 8, 6, 1) + box(26, 18, 8, 6, 1), "#63f0cd"], [box(17, 29, 14, 4, 1), "#63f0cd"]],
};

/** @param {Opponent} opponent */
export function drawingOf({ character, level }) {
  const [ground, ...strokes] = FACES[character ?? (level ? "engine" : "rated")];
  return svg`<path d="M0 0h48v48H0z" fill=${ground} />
    <g stroke=${INK} stroke-width="1.6" stroke-linecap="round" stroke-linejoin="round">
      ${strokes.map(([path, fill = "none"]) => svg`<path d=${path} fill=${fill} />`)}
    </g>`;
}
