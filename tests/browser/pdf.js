// What a page prints, read back from its PDF.

import { getDocument } from "pdfjs-dist/legacy/build/pdf.mjs";

/** Dots to a point, as on a cheap printer. */
const SCALE = 300 / 72;

/** @returns Each page's `text`, its `runs` of text with their places in dots, and `render()`. */
export async function printed(page, format) {
  const pdf = await getDocument({ data: new Uint8Array(await page.pdf({ format })) }).promise;
  const read = async (_, index) => {
    const sheet = await pdf.getPage(index + 1);
    const viewport = sheet.getViewport({ scale: SCALE });
    const runs = (await sheet.getTextContent()).items
      .filter(({ str }) => str.trim())
      .map(({ str, transform, width }) => {
        const [x, y] = viewport.convertToViewportPoint(transform[4] + width / 2, transform[5]);
        return { text: str, x, y };
      });
    const render = async () => {
      const { canvas, context } = pdf.canvasFactory.create(viewport.width, viewport.height);
      await sheet.render({ canvas, viewport }).promise;
      return context.getImageData(0, 0, canvas.width, canvas.height);
    };
    return { text: runs.map(({ text }) => text).join(" "), runs, render };
  };
  return Promise.all(Array.from({ length: pdf.numPages }, read));
}
