/** @import { Piece } from "../lib/malpan.js" */

/** @typedef {"en" | "ko"} Language */
/** @typedef {keyof typeof import("./en.js").en | keyof typeof import("./later-en.js").laterEn} Key */
/** @typedef {Partial<Record<Key, string>>} Messages */

/** Each is a file of its own, so that a player waits for only one. */
const FETCH = {
  en: async () => (await import("./en.js")).en,
  ko: async () => (await import("./ko.js")).ko,
};

export const LANGUAGES = /** @type {Language[]} */ (Object.keys(FETCH));

/** @type {Record<Language, Messages>} */
const catalogues = { en: {}, ko: {} };

/** @type {Language} */
let current = "en";

export const language = () => current;

export const isWorded = () => "title" in catalogues[current];

/**
 * The first of the tags that names a language of ours, or English.
 *
 * @param {(string | null | undefined)[]} tags
 * @returns {Language}
 */
export function chooseLanguage(tags) {
  const names = tags.map((tag) => tag?.toLowerCase().split(/[-_]/)[0] ?? "");
  return /** @type {Language} */ (names.find((name) => Object.hasOwn(catalogues, name)) ?? "en");
}

/**
 * @param {Key} key
 * @param {Record<string, string | number>} [values]
 */
export function t(key, values = {}) {
  const message = catalogues[current][key];
  if (message === undefined) throw new Error(`There is no message "${key}" in ${current}.`);
  return message.replace(/\{(\w+)\}/g, (_, name) => {
    const value = values[name];
    return typeof value === "number" ? value.toLocaleString("en") : value;
  });
}

/** @param {Piece} piece */
export const pieceName = ({ side, kind }) => t("piece", { side: t(side), kind: t(kind) });

/** @param {string} name A player's, from a PGN. There the computer's is always in English. */
export function shownName(name) {
  const [, level] = /^Malpan level (\d+)$/.exec(name) ?? [];
  return level ? t("malpanAt", { level }) : name;
}

/** @param {Language} next Nothing changes if its catalogue cannot be fetched. */
export async function setLanguage(next) {
  if (!("title" in catalogues[next])) Object.assign(catalogues[next], await FETCH[next]());
  current = next;
  document.documentElement.lang = next;
  document.title = t("title");
  wordPage();
}

/** Ahead of need, so that a change of language does not wait. */
export function fetchCatalogues() {
  for (const fetchOne of Object.values(FETCH)) fetchOne().catch(() => {});
}

/** @param {Record<Language, Messages>} messages Those that come with the later part of the page. */
export function addMessages({ en, ko }) {
  Object.assign(catalogues.en, en);
  Object.assign(catalogues.ko, ko);
  wordPage((key) => key in en);
}

/**
 * Rewrites the elements that name their words with `data-text`, `data-label` or `data-placeholder`.
 *
 * @param {(key: string) => boolean} [isWanted]
 */
function wordPage(isWanted = (key) => key in catalogues[current]) {
  /** @type {(attribute: string, apply: (element: Element, text: string) => void) => void} */
  const translate = (attribute, apply) => {
    for (const element of document.querySelectorAll(`[${attribute}]`)) {
      const key = /** @type {Key} */ (element.getAttribute(attribute));
      if (isWanted(key)) apply(element, t(key));
    }
  };
  translate("data-text", (element, text) => element.replaceChildren(text));
  translate("data-placeholder", (element, text) => element.setAttribute("placeholder", text));
  translate("data-label", (element, text) => {
    element.setAttribute("aria-label", text);
    if (element instanceof HTMLButtonElement) element.setAttribute("title", text);
  });
}
