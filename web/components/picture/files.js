// A picture as a file, with its words and the credit for its pieces.

import { withTexts } from "../../services/base/png.js";
import { paintPng } from "../../ui/canvas.js";
import { svgElement } from "../../ui/dom.js";
import { paintSvg } from "./paint.js";
import { ART_CREDIT } from "./piece-art.js";

/** @typedef {{ title: string, description: string }} Caption */

/** In pixels. A square is a whole number of them. */
const [SVG_SIZE, PNG_SIZE] = [480, 1280];

const { authors, source, licence } = ART_CREDIT;
const CREDIT = `Chess pieces by ${authors} (${source}). They and this picture are under CC BY-SA 3.0 (${licence}).`;

/** @type {(picture: SVGElement, caption: Caption) => string} */
export function svgFile(picture, { title, description }) {
  const copy = /** @type {SVGElement} */ (picture.cloneNode(true));
  const texts = { title, desc: description, metadata: CREDIT };
  copy.prepend(
    ...Object.entries(texts).map(([tag, textContent]) =>
      Object.assign(svgElement(tag, {}), { textContent }),
    ),
  );
  copy.setAttribute("role", "img");
  for (const side of ["width", "height"]) copy.setAttribute(side, String(SVG_SIZE));
  return `<?xml version="1.0" encoding="UTF-8"?>\n${new XMLSerializer().serializeToString(copy)}\n`;
}

/** @type {(picture: SVGElement, caption: Caption) => Promise<Blob>} */
export async function pngFile(picture, { title, description }) {
  const { x, y, width } = /** @type {SVGSVGElement} */ (picture).viewBox.baseVal;
  const png = await paintPng(PNG_SIZE, PNG_SIZE, (pen) => {
    pen.scale(PNG_SIZE / width, PNG_SIZE / width);
    pen.translate(-x, -y);
    paintSvg(pen, picture);
  });
  return withTexts(png, { Title: title, Description: description, Copyright: CREDIT });
}
