/**
 * @param {number} width
 * @param {number} height
 * @param {(pen: CanvasRenderingContext2D) => void} paint
 * @returns {Promise<Blob>}
 */
export async function paintPng(width, height, paint) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  paint(/** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d")));
  const png = await new Promise((resolve) => canvas.toBlob(resolve));
  if (!png) throw new Error("The canvas gave no picture.");
  return png;
}
