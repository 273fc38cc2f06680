// CSV as RFC 4180 has it, for a spreadsheet to open.

/** Without it, Excel reads the file in the system's old encoding. */
const BYTE_ORDER_MARK = "\uFEFF";

/**
 * Quotes do not stop a spreadsheet from reading "=A1", "007" or "May 5" as it likes. An apostrophe
 * does. Dates and numbers differ by country, so any digit earns one.
 *
 * @param {string} text
 */
export function asText(text) {
  const isPlain = /^\p{L}\P{N}*$/u.test(text) && !/^(true|false)$/i.test(text);
  return isPlain || text === "" ? text : `'${text}`;
}

/** @param {string | number} value */
const field = (value) =>
  typeof value === "number" || value === "" ? value : `"${value.replaceAll('"', '""')}"`;

/** @param {(string | number)[][]} rows */
export const writeCsv = (rows) =>
  BYTE_ORDER_MARK + rows.map((row) => `${row.map(field).join(",")}\r\n`).join("");
