// Which diagrams go on which page, and how large. All lengths are in millimetres, as in paper.css.

/** What fits within the margins of both A4 and Letter, with some to spare for other printers. */
const PAGE = { width: 180, height: 245 };
const FOOTER = 9;
/** Between columns, and what a row has around its parts. */
const GAP = { column: 6, row: 3 };
const TITLE = { size: 5.5, line: 7 };
const PROMPT = { size: 3.2, line: 4.2 };
/** Under the title: the pupil's name, and the words about the QR code. */
const [NAME_LINE, QR_WORDS] = [11, 6];
const WRITING_LINE = 8;
/** A module is five dots of a cheap printer. */
const QR = { module: 0.4233, least: 24 };

/** By the diagrams on a page. `least` and `most` bound a diagram's side. */
export const LAYOUTS = {
  4: { columns: 2, rows: 2, writingLines: 2, least: 48, most: 76 },
  6: { columns: 2, rows: 3, writingLines: 1, least: 38, most: 56 },
  9: { columns: 3, rows: 3, writingLines: 1, least: 38, most: 48 },
};

/** @typedef {keyof typeof LAYOUTS} PerPage */

/** @param {string} character In ems, in the widest of the fonts that the page may get. */
function widthOf(character) {
  if (/\p{Extended_Pictographic}/u.test(character)) return 1.3;
  if (character >= "\u1100" || /[MWmw@%&]/.test(character)) return 1;
  if (/[fijlrtI.,:;!' ]/.test(character)) return 0.4;
  return /\p{Lu}/u.test(character) ? 0.78 : 0.64;
}

/**
 * The preview may be laid out for a phone, so the text's height on paper cannot be measured there.
 *
 * @param {string} text
 * @param {number} ems The width of a line.
 */
export function countLines(text, ems) {
  let [lines, used] = [1, 0];
  for (const word of text.split(" ")) {
    const width = [...word].reduce((sum, character) => sum + widthOf(character), 0);
    if (used > 0 && used + width > ems) [lines, used] = [lines + 1, 0];
    // A word that is longer than a line is broken, and a whole character may not fit at each end.
    const breaks = width > ems ? Math.floor(width / (ems - 1)) : 0;
    lines += breaks;
    used += width - breaks * (ems - 1) + widthOf(" ");
  }
  return lines;
}

/** @param {number} modules */
export const qrSide = (modules) => Math.max(QR.least, modules * QR.module);

/** @type {(title: string, qr: number) => number} */
function headerHeight(title, qr) {
  // Bold is wider.
  const ems = (PAGE.width - (qr && qr + GAP.column)) / TITLE.size / 1.15;
  const words = countLines(title, ems) * TITLE.line + NAME_LINE + (qr && QR_WORDS);
  return Math.max(words, qr) + GAP.row;
}

/**
 * Long prompts make a page's diagrams smaller, and then move its last row to the next page.
 *
 * @param {object} sheet
 * @param {string} sheet.title
 * @param {string[]} sheet.prompts
 * @param {number} sheet.qr The side of the first page's QR code, or zero.
 * @param {PerPage} perPage
 * @returns {{ from: number, to: number, diagram: number }[]} `to` is one past a page's last.
 */
export function paginate({ title, prompts, qr }, perPage) {
  const { columns, rows, writingLines, least, most } = LAYOUTS[perPage];
  const ems = (PAGE.width - (columns - 1) * GAP.column) / columns / PROMPT.size;
  /** Each row's height without its diagrams. */
  const heights = Array.from({ length: Math.ceil(prompts.length / columns) }, (_, row) => {
    const inRow = prompts.slice(row * columns, (row + 1) * columns);
    const lines = Math.max(...inRow.map((prompt) => countLines(prompt, ems)));
    return lines * PROMPT.line + writingLines * WRITING_LINE + GAP.row;
  });
  const pages = [];
  for (let row = 0; row < heights.length; ) {
    const room = PAGE.height - FOOTER - headerHeight(title, row === 0 ? qr : 0);
    /** @param {number} count */
    const sideWith = (count) =>
      heights.slice(row, row + count).reduce((left, height) => left - height, room) / count;
    let count = Math.min(rows, heights.length - row);
    while (count > 1 && sideWith(count) < least) count--;
    const to = Math.min(prompts.length, (row + count) * columns);
    pages.push({ from: row * columns, to, diagram: Math.min(most, Math.floor(sideWith(count))) });
    row += count;
  }
  return pages;
}
