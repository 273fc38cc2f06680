import { piecesUrl } from "#packed-board";

/** @type {CSSStyleSheet[]} For every board's shadow root. The host's document gets none. */
export const sheets = [];

/** @param {string} text The packer turns each import of a style sheet into a call of this. */
export function adoptStyles(text) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(text.replace("pieces.svg", JSON.stringify(piecesUrl)));
  sheets.push(sheet);
}
