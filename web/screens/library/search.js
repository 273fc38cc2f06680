/** @import { Side } from "../../api/malpan.js" */
/** @import { Entry } from "../../services/storage/record.js" */
import { t } from "../../services/i18n/catalogue.js";
import { OwnSides } from "../../services/library/own-side.js";
import { playersOf } from "../../services/storage/titles.js";

/**
 * @typedef {object} Query
 * @property {string} text Words that must all be there, in any order.
 * @property {string} result A result, "playing", "won", "lost", or "" for any.
 * @property {string} from
 * @property {string} to
 */

/**
 * @param {Entry} entry
 * @param {Side | null} side The player's.
 */
export function fortuneOf({ result }, side) {
  if (side === null || result === "*") return null;
  if (result === "1/2-1/2") return "drawn";
  return (result === "1-0") === (side === "white") ? "won" : "lost";
}

/** @type {Query} */
export const NO_QUERY = { text: "", result: "", from: "", to: "" };
export const RESULT_FILTERS = /** @type {const} */ ([
  "",
  "playing",
  "won",
  "lost",
  "1-0",
  "0-1",
  "1/2-1/2",
]);

/**
 * @param {any} stored What the tab has kept, perhaps in another release.
 * @returns {Query}
 */
export function queryOf(stored) {
  const text = (/** @type {string} */ name) =>
    typeof stored?.[name] === "string" ? stored[name] : "";
  const result = RESULT_FILTERS.find((each) => each === stored?.result) ?? "";
  return { text: text("text"), result, from: text("from"), to: text("to") };
}

/** @param {Record<string, string>} table */
function replacerOf(table) {
  const pattern = new RegExp(Object.keys(table).join("|"), "g");
  return (/** @type {string} */ text) => text.replace(pattern, (each) => table[each]);
}

/** For what Unicode does not take apart. */
// biome-ignore format: a table
const toAscii = replacerOf({
  "ł": "l", "ø": "o", "đ": "d", "ð": "d", "ħ": "h", "ı": "i", "þ": "th", "ß": "ss", "æ": "a", "œ": "o",
  "ə": "a", "‐": "-", "–": "-", "—": "-", "½": "1/2", "’": "", "‘": "", "ʼ": "", "ʻ": "", "´": "",
});

/** For what differs from book to book. */
// biome-ignore format: a table
const toOneSpelling = replacerOf({
  "'": "", "`": "", ae: "a", oe: "o", ue: "u", defenc: "defens", centre: "center", manoeuvre: "maneuver",
});

/** @param {string} text "Grünfeld" and "gruenfeld" are one word, and so are "King’s" and "kings". */
function fold(text) {
  const lower = text.toLowerCase();
  if (!/[^ -~]/.test(lower)) return toOneSpelling(lower);
  return toOneSpelling(toAscii(lower.normalize("NFD").replace(/[\u0300-\u036f]/g, "")));
}

/** Finds games in a list. What is searched of each is worked out once. */
export class Finder {
  entries;
  sides;
  /** @type {string[] | null} */
  #texts = null;

  /**
   * @param {Entry[]} entries
   * @param {Entry[]} [games] Those that tell who the player is.
   */
  constructor(entries, games = entries) {
    this.entries = entries;
    this.sides = new OwnSides(games);
  }

  /** @param {Query} query */
  find({ text, result, from, to }) {
    const words = fold(text)
      .split(/[\s,]+|(?<=\p{L})-/u)
      .filter(Boolean)
      .map((word) =>
        word.replace(/^(\d{4})\.(\d\d)(?:\.(?=\d))?/, (date) => date.replaceAll(".", "-")),
      );
    if (words.length > 0) this.#texts ??= searchedTexts(this.entries);
    return this.entries.filter((entry, index) => {
      const outcome = entry.playing ? "playing" : entry.result;
      if (result && result !== outcome && result !== fortuneOf(entry, this.sides.sure(entry))) {
        return false;
      }
      // "2021-06" lies within any span that touches that month.
      const { date } = entry;
      if ((from || to) && (!date || date < from.slice(0, date.length) || date > (to || date))) {
        return false;
      }
      return words.every((word) => this.#texts?.[index].includes(word));
    });
  }
}

/** @param {Entry[]} entries Events and openings repeat, so each is folded once. */
function searchedTexts(entries) {
  /** @type {Map<string, string>} */
  const folded = new Map();
  const once = (/** @type {string} */ text) =>
    folded.get(text) ?? folded.set(text, fold(text)).get(text);
  return entries.map((entry) => {
    const { title, event, opening, date, result, rules, kind } = entry;
    const players = kind === "import" ? `${entry.white} ${entry.black}` : playersOf(entry);
    const variant = rules === "standard" ? "" : once(t(rules));
    const names = fold(`${title} ${players}`);
    return [names, once(event), once(opening), date, result, variant].join(" ");
  });
}
