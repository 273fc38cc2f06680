// Reads a board from a picture.

import { createCanvas, loadImage } from "@napi-rs/canvas";

export async function pixelsOf(png) {
  const image = await loadImage(png);
  const pen = createCanvas(image.width, image.height).getContext("2d");
  pen.drawImage(image, 0, 0);
  return pen.getImageData(0, 0, image.width, image.height);
}

/** Red, green and blue. */
export function colourAt({ data, width }, x, y) {
  const start = (Math.round(y) * width + Math.round(x)) * 4;
  return [...data.subarray(start, start + 3)];
}

/** The piece on the square with this centre: "w", "b", or "." for none. */
export function sideAt(pixels, x, y, square) {
  // In fortieths of a square. A white piece's lines are one and a half wide.
  const isInk = (across, down) =>
    Math.max(...colourAt(pixels, x + (across * square) / 40, y + (down * square) / 40)) < 90;
  let [ink, solid] = [0, 0];
  for (let down = -12; down <= 12; down++) {
    for (let across = -10; across <= 10; across++) {
      if (!isInk(across, down)) continue;
      ink++;
      const around = [-1.5, 0, 1.5];
      if (around.every((a) => around.every((d) => isInk(across + a, down + d)))) solid++;
    }
  }
  if (ink < 10) return ".";
  // The white knight has up to 20, and the black king from 38.
  return solid > 29 ? "b" : "w";
}

/** The same for each square of a FEN, from a8 to h1. */
export const sidesOf = (fen) =>
  fen
    .split(" ")[0]
    .replace(/[a-z]/g, "b")
    .replace(/[A-Z]/g, "w")
    .replace(/\d/g, (run) => ".".repeat(run))
    .replaceAll("/", "");

/**
 * In the page, with Share open on its picture, for browsers whose downloads cannot be reached.
 * Presses both buttons, and leaves the files in `window.saved`, as base64.
 */
export function savePictures() {
  const files = [];
  HTMLAnchorElement.prototype.click = () => {};
  URL.createObjectURL = (blob) => {
    const reader = new FileReader();
    reader.onload = () => {
      if (files.push(reader.result.split(",")[1]) === 2) window.saved = files.sort().join();
    };
    reader.readAsDataURL(blob);
    return "";
  };
  for (const button of document.querySelectorAll("dialog .answers button:not(:last-child)")) {
    button.click();
  }
}

/** The SVG's text and the PNG's top rank, from what `savePictures` leaves. */
export async function readPictures(saved) {
  const [svg, png] = saved.split(",").map((file) => Buffer.from(file, "base64"));
  const pixels = await pixelsOf(png);
  const square = pixels.width / 8;
  const sides = [0, 1, 2, 3, 4, 5, 6, 7].map((file) =>
    sideAt(pixels, (file + 0.5) * square, square / 2, square),
  );
  return { svg: String(svg), topRank: sides.join("") };
}
