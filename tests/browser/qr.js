// Reads pictures back, as a camera would.

import jsQR from "jsqr";

/** The page decodes the PNG, which no Content-Security-Policy forbids. */
export function pixelsOf(page, png) {
  return page.evaluate(async (bytes) => {
    const image = await createImageBitmap(new Blob([bytes]));
    const { width, height } = image;
    const pen = new OffscreenCanvas(width, height).getContext("2d");
    pen.drawImage(image, 0, 0);
    return { width, height, data: pen.getImageData(0, 0, width, height).data };
  }, new Uint8Array(png));
}

/** The text of the QR code among the pixels, or null. It must be dark on light. */
export const decodeQr = ({ data, width, height }) =>
  jsQR(data, width, height, { inversionAttempts: "dontInvert" })?.data ?? null;

/** The text of the QR code in a screenshot of the element, or null. */
export async function readQr(locator) {
  return decodeQr(await pixelsOf(locator.page(), await locator.screenshot({ caret: "initial" })));
}
