// Result links within any text: a chat's export, or mails with quoting and folded lines.

/** @import { Result } from "../storage/class-results.js" */
import { LinkError, readLink } from "../links/codec.js";
import { readResultLink } from "./result-link.js";
import { tidyLine } from "./set.js";

/**
 * @typedef {object} Refusal
 * @property {number} line Of the text, from 1.
 * @property {string} near The words before the link, which in a chat name its sender.
 * @property {LinkError["key"]} cause
 */

export const LONGEST_TEXT = 20_000_000;
export const MOST_LINKS = 2_000;
/** More than the longest result takes, with its folds. */
const REACH = 80_000;
/** One fold in 64 falls after a "z", where a link may end. */
const MOST_ENDINGS = 32;
const LONGEST_NEAR = 50;

/** What mail puts within a long word: a line break, perhaps after "=" and before marks of quoting. */
const FOLD = String.raw`(?:(?:=(?=[\r\n]))?\s[\s>|]{0,40})`;
const START = ["v", String.raw`\d{1,3}`, ..."-result-"].join(`${FOLD}?`);

/** @param {string} text Links as a mail filter wraps them, and a file in UTF-16, come out plain. */
const unescaped = (text) =>
  text
    .replaceAll("\0", "")
    .replace(/%(2D|5F)/gi, decodeURIComponent)
    .replaceAll("\\_", "_");

/** @param {string} text */
export const hasResultLink = (text) => new RegExp(START).test(unescaped(text));

/**
 * Nothing says whether a line goes on with the link or with a sentence. The checksum will.
 *
 * @param {string} text From after the link's kind.
 * @returns {string[]} What its data may be, the shortest first.
 */
function endingsOf(text) {
  const piece = new RegExp(`${FOLD}?([\\w-]+)`, "y");
  const [own] = text.split(/(?:https?|file):/, 1);
  const endings = [];
  let data = "";
  for (let found = piece.exec(own); found; found = piece.exec(own)) {
    // A chat's marks of emphasis may follow.
    const last = found[1].search(/z[_-]{0,3}$/);
    if (last >= 0) endings.push(data + found[1].slice(0, last + 1));
    if (endings.length === MOST_ENDINGS) break;
    data += found[1];
  }
  return endings;
}

/** @type {(start: string, rest: string) => Promise<Result | Refusal["cause"]>} */
async function read(start, rest) {
  const head = start.replace(/[^\w-]/g, "");
  // With no ending it is still read, for it may be of a later version.
  for (const data of [...endingsOf(rest), ""]) {
    try {
      return readResultLink((await readLink(head + data)).content);
    } catch (error) {
      if (!(error instanceof LinkError)) throw error;
      if (error.key !== "linkMangled") return error.key;
    }
  }
  return "linkMangled";
}

/** @param {string} before */
function wordsBefore(before) {
  const words = before
    .replace(/(?:https?|file):\S*|[\uFFFD\p{Bidi_Control}]/gu, "")
    .split("\n")
    .map((line) => line.replace(/^[\s>|]+/, ""));
  // A link that stands alone may have its sender on the line above.
  return tidyLine((words.at(-1) || words.at(-2) || "").slice(-LONGEST_NEAR), LONGEST_NEAR);
}

/**
 * @param {string} given
 * @returns {Promise<{ results: Result[], refusals: Refusal[] } | null>} Null if it is past the limits.
 */
export async function findResults(given) {
  if (given.length > LONGEST_TEXT) return null;
  const text = unescaped(given);
  const starts = [];
  for (const start of text.matchAll(new RegExp(START, "g")))
    if (starts.push(start) > MOST_LINKS) return null;

  const results = [];
  const refusals = [];
  let line = 1;
  let lineEnd = text.indexOf("\n");
  for (const [place, { 0: start, index }] of starts.entries()) {
    for (; lineEnd >= 0 && lineEnd < index; line++) lineEnd = text.indexOf("\n", lineEnd + 1);
    const end = Math.min(starts[place + 1]?.index ?? text.length, index + REACH);
    const found = await read(start, text.slice(index + start.length, end));
    if (typeof found !== "string") results.push(found);
    else {
      const before = text.slice(Math.max(0, index - 10 * LONGEST_NEAR), index);
      refusals.push({ line, near: wordsBefore(before), cause: found });
    }
  }
  return { results, refusals };
}
