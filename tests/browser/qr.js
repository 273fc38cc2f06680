// Reads QR codes back, as a camera would.

import jsQR from "jsqr";
import { pixelsOf } from "./pixels.js";

/** The text of the QR code among the pixels, or null. It must be dark on light. */
export const decodeQr = ({ data, width, height }) =>
  jsQR(data, width, height, { inversionAttempts: "dontInvert" })?.data ?? null;

/** The text of the QR code in a screenshot of the element, or null. */
export async function readQr(locator) {
  return decodeQr(await pixelsOf(await locator.screenshot({ caret: "initial" })));
}
