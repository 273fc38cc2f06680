/** @import { Side, Speed } from "../../api/malpan.js" */
/** @import { Entry } from "../../services/storage/record.js" */
import { isWithin } from "../../services/base/days.js";
import { t } from "../../services/i18n/catalogue.js";
import { ownSideFinder } from "../../services/library/own-side.js";
import { playersOf } from "../../services/storage/titles.js";
import { isInCollection } from "./collection-choices.js";
import { sorted } from "./sorting.js";

/** @import { Query } from "./query.js" */

/**
 * @param {Entry} entry
 * @param {Side | null} side The player's.
 */
export function fortuneOf({ result }, side) {
  if (side === null || result === "*") return null;
  if (result === "1/2-1/2") return "drawn";
  return (result === "1-0") === (side === "white") ? "won" : "lost";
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
  sideOf = ownSideFinder();
  /** @type {string[] | null} */
  #texts = null;

  /** @param {Entry[]} entries */
  constructor(entries) {
    this.entries = entries;
  }

  /**
   * @param {Query} query
   * @param {(entry: Entry) => Speed | undefined} [speedOf] It needs the coach.
   * @param {(entry: Entry) => boolean} [fits] A further condition.
   */
  find(query, speedOf, fits = () => true) {
    const { text, result, whose, speed, reviewed, collection } = query;
    const words = fold(text)
      .split(/[\s,]+|(?<=\p{L})-/u)
      .filter(Boolean)
      .map((word) =>
        word.replace(/^(\d{4})\.(\d\d)(?:\.(?=\d))?/, (date) => date.replaceAll(".", "-")),
      );
    if (words.length > 0) this.#texts ??= searchedTexts(this.entries);
    const found = this.entries.filter((entry, index) => {
      if (!fits(entry)) return false;
      const outcome = entry.playing ? "playing" : entry.result;
      const side = (result || whose) && this.sideOf(entry);
      const isMine = Boolean(side) || entry.kind === "person";
      return (
        (!result || result === outcome || result === fortuneOf(entry, side || null)) &&
        (!whose || whose === side || whose === (isMine ? "mine" : "others")) &&
        (!speed || speed === speedOf?.(entry)) &&
        (!reviewed || entry.reviewed === (reviewed === "reviewed")) &&
        (!collection || isInCollection(entry, collection)) &&
        isWithin(entry.date, query) &&
        words.every((word) => this.#texts?.[index].includes(word))
      );
    });
    return sorted(found, query.sort);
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
